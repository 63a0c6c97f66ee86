#include "gamecore/scene/prefab_tiles.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/figures.h"
#include "gamecore/map/own_art.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/world/components/health.h"

namespace fuseyard {

std::optional<Offset> placeOfOwnTile(const Map& map, const Object& object, std::span<const Prefab> prefabs) {
    const Prefab* prefab = keepsItsTile(object) ? findNamed(prefabs, object.prefab) : nullptr;
    if (!prefab || map.properties.contains(prefabArtKey(prefab->name)))
        return std::nullopt;
    const Offset shift = prefabShift(map, object, prefab);
    return Offset{-shift.x, -shift.y};
}

void PrefabTiles::setLevel(const Content& content, int level) {
    *this = {};
    m_tilePixels = content.map.tilePixels;
    const std::vector<Object>& objects = *at(content.map.levels, level).objects;
    for (int index = 0; index < countOf(objects); ++index) {
        const Object& object = at(objects, index);
        const std::optional<Offset> place = placeOfOwnTile(content.map, object, content.prefabs);
        const Prefab* prefab = place ? findNamed(content.prefabs, object.prefab) : nullptr;
        if (!place || !prefab || prefab->components.contains(Spawn::info.name))
            continue;
        const Sprite sprite = spriteOf(content.map, content.prefabs, object);
        if (prefab->designerOnly || prefab->sheet.isEmpty())
            m_fixedPlaces[index] = *place;
        else
            m_byPrefabAndCorner.emplace(std::tuple(prefab->name, sprite.box.x(), sprite.box.y()),
                                        Placed{index, *place, sprite.box.topLeft(), sprite.art.animation});
    }
}

bool PrefabTiles::standsInFor(const Entity& entity, const Prefab& prefab, const Sprite& sprite) {
    if (m_byPrefabAndCorner.empty() || entity.has<Health>() || entity.getOrDefault<Appearance>().art != 0)
        return false;
    const Box box = entity.body().box();
    const auto [first, last] = m_byPrefabAndCorner.equal_range({prefab.name, box.x.toDouble(), box.y.toDouble()});
    const auto isFree = [this](const auto& entry) { return !m_places.contains(entry.second.index); };
    if (const auto free = std::find_if(first, last, isFree); free != last)
        m_byEntity.try_emplace(entity.id, free->second);
    const auto found = m_byEntity.find(entity.id);
    if (found == m_byEntity.end() || found->second.animation != sprite.art.animation)
        return false;
    const Placed& placed = found->second;
    const QPointF moved = (sprite.box.topLeft() - placed.corner) / unitsPerTile;
    const Offset place{placed.tilePlace.x + moved.x() * m_tilePixels.width,
                       placed.tilePlace.y + moved.y() * m_tilePixels.height};
    return m_places.try_emplace(placed.index, place).second;
}

} // namespace fuseyard
