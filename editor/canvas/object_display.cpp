#include "editor/canvas/object_display.h"

#include "editor/document/links.h"
#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/level_scene.h"

namespace fuseyard {

void ObjectDisplay::update(const Document& document, LevelScene& scene) {
    const Map& map = document.map();
    const Level& level = document.level();
    Inputs inputs{.objects = level.objects,
                  .tilePixels = map.tilePixels,
                  .levelSize = level.size,
                  .levelSettings = level.settings,
                  .prefabs = map.prefabs,
                  .nearby = map.nearby,
                  .mapProperties = map.properties};
    const bool isUnchanged = inputs == m_shown;
    // Equal inputs are taken too, so that the next comparison finds them shared and need not read them.
    m_shown = std::move(inputs);
    if (isUnchanged)
        return;
    scene.showObjects(document.prefabs());
    m_linkArrows.clear();
    for (const auto& [from, to] : linksOf(level))
        m_linkArrows.emplace_back(boundsOf(document, at(*level.objects, from)).center(),
                                  boundsOf(document, at(*level.objects, to)).center());
}

} // namespace fuseyard
