#include "editor/canvas/annotations.h"

#include "editor/document/objects.h"
#include "editor/document/paths.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"

namespace fuseyard {
namespace {

/// Returns the words for the objects of the current level that have any, by their ids.
std::map<QString, QString> destinationsOf(const Document& document) {
    const Map& map = document.map();
    const int level = document.levelIndex();
    const auto nameOf = [&](int index) { return excerpt(at(map.levels, index).name); };
    std::map<QString, QString> words;
    for (const auto& [object, link] : gameEditingFor(map.game).exits(document))
        if (object.level == level)
            words[object.id] =
                link.kind == LevelLink::Kind::WinningGoal ? phrase("The end") : phrase("To %1", nameOf(link.target));
    if (map.levels.size() == 1)
        return words;
    for (const ObjectLink& link : allLinks(map)) {
        if (link.source.level == level && link.target.level != level)
            words.try_emplace(link.source.id, phrase("Linked to %1", nameOf(link.target.level)));
        else if (link.source.level != level && link.target.level == level)
            words.try_emplace(link.target.id, phrase("From %1", nameOf(link.source.level)));
    }
    return words;
}

} // namespace

void Annotations::update(const Document& document) {
    const Map& map = document.map();
    Inputs inputs{.level = document.levelIndex(),
                  .levelNames = namesOf(map.levels),
                  .mode = map.mode,
                  .tilePixels = map.tilePixels,
                  .settings = map.settings,
                  .prefabs = map.prefabs,
                  .objectLayers = document.level().objectLayers,
                  .groups = document.level().groups};
    for (const Level& level : map.levels)
        inputs.objects.push_back(level.objects);
    const bool isUnchanged = inputs == m_inputs;
    // Equal inputs are taken too, so that the next comparison finds them shared and need not read them.
    m_inputs = std::move(inputs);
    if (isUnchanged)
        return;
    m_paths.clear();
    m_labels.clear();
    const std::map<QString, QString> destinations = destinationsOf(document);
    const ObjectLayerLookup layers(document.level());
    for (const Object& object : *document.level().objects) {
        if (!layers.stateOf(object).visible)
            continue;
        if (const std::optional<MoverRoute> route = moverRouteOf(document, object))
            m_paths.push_back(route->outline().translated(boundsOf(document, object).center()));
        if (!destinations.contains(object.id))
            continue;
        const QRectF box = boundsOf(document, object);
        m_labels.push_back({destinations.at(object.id), {box.center().x(), box.top() - 4}});
    }
}

} // namespace fuseyard
