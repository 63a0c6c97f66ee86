#include "gamecore/formats/merge/merge.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/tile_rows.h"

#include <set>

namespace fuseyard {
namespace {

template <class T>
struct Three {
    const T& base;
    const T& ours;
    const T& theirs;

    template <class Member, class Owner>
    Three<Member> part(Member Owner::* member) const {
        return {base.*member, ours.*member, theirs.*member};
    }
};

/// Keys for the items of one list, the same for the same item on every side. A renamed one is told by its place.
template <class T, class Name>
QStringList keysOf(const std::vector<T>& items, const std::vector<T>& base, Name nameOf, bool renames) {
    const auto unique = [&](const std::vector<T>& list) {
        std::map<QString, int> seen;
        QStringList keys;
        for (const T& item : list)
            keys << nameOf(item) + u'\n' + QString::number(seen[nameOf(item)]++);
        return keys;
    };
    QStringList keys = unique(items);
    const QStringList old = renames ? unique(base) : QStringList();
    for (qsizetype index = 0; index < std::min(keys.size(), old.size()); ++index)
        if (!old.contains(keys[index]) && !keys.contains(old[index]))
            keys[index] = old[index];
    return keys;
}

/// `leading`, with each key that only `other` has after the one that it follows there.
QStringList interleaved(const QStringList& leading, const QStringList& other) {
    const std::set<QString> known(leading.begin(), leading.end());
    std::map<QString, QStringList> followers;
    QString previous;
    for (const QString& key : other)
        known.contains(key) ? void(previous = key) : void(followers[previous] << key);
    QStringList all = followers[{}];
    for (const QString& key : leading)
        all << key << followers[key];
    return all;
}

/// Where the old top left cell went when a level was resized, if its tiles tell that.
std::optional<Cell> offsetOfResize(const Level& before, const Level& after) {
    const Cell growth{after.size.width - before.size.width, after.size.height - before.size.height};
    std::optional<Cell> best;
    std::int64_t mostKept = -1;
    for (const Cell offset : {Cell{}, Cell{0, growth.y}, Cell{growth.x, 0}, growth}) {
        std::int64_t painted = 0;
        std::int64_t changed = 0;
        for (std::size_t index = 0; index < std::min(before.layers.size(), after.layers.size()); ++index) {
            const TileGrid& old = before.layers[index].tiles;
            old.forEachDifference(TileGrid(before.size), [&](Cell cell) {
                painted += int{after.size.contains(cell + offset)};
                changed += int{after.size.contains(cell + offset) &&
                               after.layers[index].tiles.at(cell + offset) != old.at(cell)};
            });
        }
        if (changed * 10 <= painted && painted - changed > mostKept) {
            best = offset;
            mostKept = painted - changed;
        }
    }
    return best;
}

class Merger {
public:
    Merger(bool favoursOurs, GridSize tilePixels) : m_favoursOurs(favoursOurs), m_tilePixels(tilePixels) {}

    QStringList conflicts;

    Map map(const Three<Map>& maps) {
        Map merged = maps.ours;
        const QString where = phrase("the map");
        members(merged, maps, where, std::pair(&Map::name, "name"), std::pair(&Map::game, "game"),
                std::pair(&Map::mode, "mode"), std::pair(&Map::dialect, "dialect"), std::pair(&Map::doors, "doors"),
                std::pair(&Map::tilePixels, "tile size"), std::pair(&Map::kept, "kept"),
                std::pair(&Map::settings, "settings"), std::pair(&Map::properties, "properties"),
                std::pair(&Map::files, "files"));
        const auto firstId = [](const MapTileset& entry) { return QString::number(entry.firstId); };
        merged.tilesets =
            list(maps.part(&Map::tilesets), phrase("tileset"), firstId, false,
                 [this](const Three<MapTileset>& entries, const QString& name) { return value(entries, name); });
        std::ranges::sort(merged.tilesets, {}, &MapTileset::firstId);
        merged.prefabs = list(
            maps.part(&Map::prefabs), phrase("prefab"), [](const Object& each) { return each.id; }, false,
            std::bind_front(&Merger::object, this));
        merged.levels = list(
            maps.part(&Map::levels), phrase("level"), [](const Level& each) { return each.name; }, true,
            std::bind_front(&Merger::level, this));
        if (merged.levels.empty())
            merged.levels = value(maps.part(&Map::levels), phrase("the map's levels"));
        return merged;
    }

private:
    template <class T>
    T value(const Three<T>& values, const QString& where) {
        if (values.theirs == values.base || values.theirs == values.ours)
            return values.ours;
        if (values.ours == values.base)
            return values.theirs;
        conflicts << phrase("%1: both sides changed it", where);
        return m_favoursOurs ? values.ours : values.theirs;
    }

    template <class T>
    std::map<QString, T> value(const Three<std::map<QString, T>>& tables, const QString& where) {
        std::map<QString, T> merged = tables.ours;
        merged.insert(tables.theirs.begin(), tables.theirs.end());
        for (const auto& entry : std::exchange(merged, {})) {
            const auto in = [&](const std::map<QString, T>& table) {
                return table.contains(entry.first) ? std::optional(table.at(entry.first)) : std::nullopt;
            };
            if (const auto chosen = value(Three<std::optional<T>>{in(tables.base), in(tables.ours), in(tables.theirs)},
                                          where + ", " + excerpt(entry.first)))
                merged[entry.first] = *chosen;
        }
        return merged;
    }

    template <class T, class... Named>
    void members(T& merged, const Three<T>& sides, const QString& where, Named... named) {
        ((merged.*named.first = value(sides.part(named.first), where + ", " + named.second)), ...);
    }

    /// `mergeItem` gets the items that all three sides have, and both changed.
    template <class T, class Name, class Merge>
    std::vector<T> list(const Three<std::vector<T>>& lists, const QString& noun, Name nameOf, bool renames,
                        Merge mergeItem) {
        std::array<QStringList, 3> keys;
        std::map<QString, std::array<std::optional<T>, 3>> items;
        for (int side = 0; const std::vector<T>* each : {&lists.base, &lists.ours, &lists.theirs}) {
            at(keys, side) = keysOf(*each, lists.base, nameOf, renames);
            for (int index = 0; index < countOf(*each); ++index)
                at(items[at(keys, side)[index]], side) = at(*each, index);
            ++side;
        }
        const auto common = [&](QStringList order) {
            order.removeIf(
                [&](const QString& key) { return !std::ranges::all_of(items[key], &std::optional<T>::has_value); });
            return order;
        };
        const bool oursLead = value(Three<QStringList>{common(keys[0]), common(keys[1]), common(keys[2])},
                                    phrase("the order of each %1", noun)) == common(keys[1]);
        std::vector<T> merged;
        for (const QString& key : oursLead ? interleaved(keys[1], keys[2]) : interleaved(keys[2], keys[1])) {
            const auto& [base, ours, theirs] = items[key];
            const QString where = noun + " \"" + excerpt(key.section(u'\n', 0, -2)) + '"';
            if (base && ours && theirs && ours != base && theirs != base)
                merged.push_back(mergeItem(Three<T>{*base, *ours, *theirs}, where));
            else if (const auto chosen = value(Three<std::optional<T>>{base, ours, theirs}, where))
                merged.push_back(*chosen);
        }
        return merged;
    }

    Layer layer(const Three<Layer>& layers, const QString& where) {
        Layer merged = layers.ours;
        members(merged, layers, where, std::pair(&Layer::name, "name"), std::pair(&Layer::solid, "solid"),
                std::pair(&Layer::visible, "visible"), std::pair(&Layer::locked, "locked"),
                std::pair(&Layer::opacity, "opacity"), std::pair(&Layer::parallax, "parallax"),
                std::pair(&Layer::designerOnly, "designer-only"), std::pair(&Layer::offset, "offset"),
                std::pair(&Layer::image, "image"), std::pair(&Layer::keptId, "kept-id"),
                std::pair(&Layer::properties, "properties"));
        layers.theirs.tiles.forEachDifference(layers.base.tiles, [&](Cell cell) {
            const TileValue ours = layers.ours.tiles.at(cell);
            const TileValue theirs = layers.theirs.tiles.at(cell);
            const bool conflict = ours != theirs && ours != layers.base.tiles.at(cell);
            if (conflict)
                conflicts << phrase("%1, cell %2,%3: ours is %4, theirs is %5", where, cell.x, cell.y, tileText(ours),
                                    tileText(theirs));
            merged.tiles.set(cell, conflict && m_favoursOurs ? ours : theirs);
        });
        return merged;
    }

    Object object(const Three<Object>& objects, const QString& where) {
        Object merged = objects.ours;
        // Half of one move and half of another would be a place that neither side chose.
        const auto placeOf = [](const Object& each) { return Offset{each.x, each.y}; };
        const Offset place = value(Three<Offset>{placeOf(objects.base), placeOf(objects.ours), placeOf(objects.theirs)},
                                   where + ", " + phrase("place"));
        merged.x = place.x;
        merged.y = place.y;
        members(merged, objects, where, std::pair(&Object::prefab, "prefab"), std::pair(&Object::width, "width"),
                std::pair(&Object::height, "height"), std::pair(&Object::figure, "figure"),
                std::pair(&Object::kept, "kept"), std::pair(&Object::properties, "properties"));
        return merged;
    }

    Level resized(const Level& level, GridSize size, Cell offset) const {
        Map map{{}, {}, {}, {}, m_tilePixels, {}, {}, {}, {level}};
        map.resizeLevel(0, size, offset);
        return map.levels.front();
    }

    /// When one side resized the level, the others are resized as it was, unless that cuts off a change.
    Level levelOfTwoSizes(const Three<Level>& levels, const QString& where) {
        const bool oursGrew = levels.ours.size != levels.base.size;
        const Level& grown = oursGrew ? levels.ours : levels.theirs;
        const Level& other = oursGrew ? levels.theirs : levels.ours;
        const auto offset = offsetOfResize(levels.base, grown);
        const bool both = other.size != levels.base.size;
        if (offset && (!both || (other.size == grown.size && offsetOfResize(levels.base, other) == offset))) {
            bool cut = false;
            for (const Layer& each : both ? std::vector<Layer>() : other.layers) {
                const Layer* old = findNamed(levels.base.layers, each.name);
                each.tiles.forEachDifference(old ? old->tiles : TileGrid(other.size),
                                             [&](Cell cell) { cut |= !grown.size.contains(cell + *offset); });
            }
            const Level follower = both ? other : resized(other, grown.size, *offset);
            if (!cut)
                return level({resized(levels.base, grown.size, *offset), oursGrew ? grown : follower,
                              oursGrew ? follower : grown},
                             where);
        }
        conflicts << phrase("%1: one side resized it in a way that the other's changes do not fit", where);
        return m_favoursOurs ? levels.ours : levels.theirs;
    }

    Level level(const Three<Level>& levels, const QString& where) {
        if (levels.ours == levels.theirs)
            return levels.ours;
        if (levels.ours.size != levels.base.size || levels.theirs.size != levels.base.size)
            return levelOfTwoSizes(levels, where);
        Level merged = levels.ours;
        members(merged, levels, where, std::pair(&Level::name, "name"), std::pair(&Level::backdrop, "backdrop"),
                std::pair(&Level::music, "music"), std::pair(&Level::settings, "settings"),
                std::pair(&Level::properties, "properties"));
        merged.layers = list(
            levels.part(&Level::layers), where + ", " + phrase("layer"), [](const Layer& each) { return each.name; },
            true, std::bind_front(&Merger::layer, this));
        merged.objects.edit() = list(
            Three<std::vector<Object>>{*levels.base.objects, *levels.ours.objects, *levels.theirs.objects},
            where + ", " + phrase("object"), [](const Object& each) { return each.id; }, false,
            std::bind_front(&Merger::object, this));
        return merged;
    }

    bool m_favoursOurs;
    GridSize m_tilePixels;
};

} // namespace

Merged mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    Merger forOurs(true, ours.tilePixels);
    const Map merged = forOurs.map({base, ours, theirs});
    if (forOurs.conflicts.isEmpty())
        return {merged, merged, {}};
    return {merged, Merger(false, ours.tilePixels).map({base, ours, theirs}), forOurs.conflicts};
}

} // namespace fuseyard
