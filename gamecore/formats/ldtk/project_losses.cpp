#include "gamecore/formats/ldtk/project_losses.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/import/guessing.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/map/identity.h"

namespace fuseyard::ldtk {
namespace {

void loseAnswers(Export& prepared) {
    prepared.lose(phrase("the answers about solid layers and object types are not stored in the project"));
}

std::int64_t differingCells(const TileGrid& first, const TileGrid& second) {
    std::int64_t count = 0;
    first.forEachDifference(second, [&](Cell) { ++count; });
    return count;
}

/// The project holds the cells of the layers that came from it, apart from those that are drawn by rules.
void listLayerLosses(const Level& edited, const Level& saved, Export& prepared) {
    const QStringList editedIds = idsOf(edited.layers);
    const QStringList savedIds = idsOf(saved.layers);
    for (int index = 0; index < countOf(edited.layers); ++index) {
        const Layer& layer = at(edited.layers, index);
        const auto place = static_cast<int>(savedIds.indexOf(editedIds[index]));
        const bool holdsItsCells = layer.roundTripId != 0 && !layer.rules;
        if (place < 0) {
            if (!holdsItsCells)
                prepared.lose(phrase("the new layer \"%1\" is left out", excerpt(layer.name)),
                              1 + differingCells(layer.tiles, TileGrid(edited.size)));
            continue;
        }
        const Layer& before = at(saved.layers, place);
        if (roleOf(layer) != roleOf(before))
            loseAnswers(prepared);
        if (!holdsItsCells && layer.tiles != before.tiles)
            prepared.lose(
                phrase("what was painted on \"%1\" is left out, as LDtk draws that layer", excerpt(layer.name)),
                differingCells(layer.tiles, before.tiles));
        const auto settingsOf = [](const Layer& each) {
            return std::tuple(each.name, each.opacity, each.parallax, each.image,
                              each.rules.value_or(LayerRules()).seed);
        };
        if (settingsOf(layer) != settingsOf(before))
            prepared.lose(phrase("changes to the settings of the layer \"%1\" are left out", excerpt(layer.name)));
    }
    for (const Layer& before : saved.layers)
        if (std::ranges::count(edited.layers, before.roundTripId, &Layer::roundTripId) == 0)
            prepared.lose(phrase("the layer \"%1\" stays in the project", excerpt(before.name)));
}

/// Returns each kind of figure together with what its figures are.
std::set<std::pair<QString, QString>> choicesIn(const Map& map) {
    std::set<std::pair<QString, QString>> choices;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            if (!object.figure.shape.isEmpty())
                choices.emplace(object.figure.kind, choiceOf(object));
    return choices;
}

bool collidesAlike(const MapTileset& edited, const Map& saved) {
    const auto isSame = [&](const MapTileset& other) { return other.tileset->sameSource(*edited.tileset); };
    const auto before = std::ranges::find_if(saved.tilesets, isSame);
    return before == saved.tilesets.end() || before->tileset->tiles == edited.tileset->tiles;
}

} // namespace

void listProjectLosses(const Map& edited, const Map& saved, Export& prepared) {
    const auto settingsOfMap = [](const Map& map) {
        return std::tie(map.game, map.mode, map.settings, map.properties);
    };
    if (settingsOfMap(edited) != settingsOfMap(saved))
        prepared.lose(phrase("the map's game, mode, settings and properties are not stored in the project"));
    if (edited.ruleSets != saved.ruleSets)
        prepared.lose(phrase("changes to rules are left out, and the project's own rules draw its auto-layers"));
    const auto collidesAsSaved = [&](const MapTileset& entry) { return collidesAlike(entry, saved); };
    if (!std::ranges::includes(choicesIn(saved), choicesIn(edited)) ||
        !std::ranges::all_of(edited.tilesets, collidesAsSaved))
        loseAnswers(prepared);

    const QStringList editedIds = idsOf(edited.levels);
    const QStringList savedIds = idsOf(saved.levels);
    if (editedIds != savedIds)
        prepared.lose(phrase("the project keeps its own levels and their order, so new levels are left out"));
    for (int index = 0; index < countOf(edited.levels); ++index) {
        const auto place = static_cast<int>(savedIds.indexOf(editedIds[index]));
        if (place < 0)
            continue;
        const Level& level = at(edited.levels, index);
        const Level& before = at(saved.levels, place);
        const auto settingsOf = [](const Level& each) {
            return std::tie(each.name, each.backdrop, each.music, each.settings);
        };
        if (settingsOf(level) != settingsOf(before))
            prepared.lose(phrase("changes to the name, backdrop, music and settings of \"%1\" are left out",
                                 excerpt(level.name)));
        listLayerLosses(level, before, prepared);
    }
}

} // namespace fuseyard::ldtk
