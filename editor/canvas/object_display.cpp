#include "editor/canvas/object_display.h"

#include "editor/document/links.h"
#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "gamecore/scene/level_scene.h"

namespace fuseyard {

namespace {

/// The music is left out, as comparing it at each move of the mouse would be slow.
PackedFiles picturesOf(const Map& map) {
    PackedFiles pictures = map.files;
    pictures.insert(map.nearby.begin(), map.nearby.end());
    std::erase_if(pictures, [](const auto& file) { return !hasAnyEnding(file.first, pictureEndings); });
    return pictures;
}

QStringList stackingOf(const Level& level) {
    if (level.objectLayers.empty())
        return {};
    QStringList ids = idsOf(level.layers);
    for (int index = 0; index < countOf(ids); ++index)
        ids[index] += at(level.layers, index).front ? u'+' : u'-';
    return ids;
}

} // namespace

void ObjectDisplay::update(const Document& document, LevelScene& scene) {
    const Map& map = document.map();
    const Level& level = document.level();
    Inputs inputs{.objects = level.objects,
                  .tilePixels = map.tilePixels,
                  .levelSize = level.size,
                  .levelSettings = level.settings,
                  .prefabs = map.prefabs,
                  .pictures = picturesOf(map),
                  .mapProperties = map.properties,
                  .objectLayers = level.objectLayers,
                  .groups = level.groups,
                  .tileLayers = stackingOf(level),
                  .hasRules = !map.ruleSets.empty()};
    const bool isUnchanged = inputs == m_shown;
    // Equal inputs are taken too, so that the next comparison finds them shared and need not read them.
    m_shown = std::move(inputs);
    if (isUnchanged)
        return;
    scene.showObjects(document.prefabs());
    m_linkArrows.clear();
    const ObjectLayerLookup layers(level);
    for (const auto& [from, to] : linksOf(level)) {
        const Object& source = at(*level.objects, from);
        const Object& target = at(*level.objects, to);
        if (layers.stateOf(source).visible && layers.stateOf(target).visible)
            m_linkArrows.emplace_back(boundsOf(document, source).center(), boundsOf(document, target).center());
    }
}

} // namespace fuseyard
