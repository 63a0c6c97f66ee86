#include "gamecore/analysis/validation_report.h"

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/analysis/script_checks.h"
#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"

#include <QFileInfo>

/// The checks that hold for every game.
namespace fuseyard {
namespace {

void checkImages(Validator& validator) {
    const auto need = [&](const ImageFile& file, int level) {
        if (file.bytes.isEmpty())
            validator.add({Problem::Error, "missing-image",
                           phrase("The image %1 is missing, or is no picture.", QFileInfo(file.path).fileName()),
                           level});
    };
    const Map& map = validator.map();
    for (const MapTileset& entry : map.tilesets) {
        const Tileset& tileset = *entry.tileset;
        if (tileset.fileMissing)
            validator.add({Problem::Error, "missing-tileset",
                           phrase("The tileset %1 is missing.", QFileInfo(tileset.path).fileName())});
        else if (tileset.image && tileset.pictures.empty())
            need(tileset.image->file, 0);
        for (const auto& [number, picture] : tileset.pictures)
            need(picture.file, 0);
    }
    for (int index = 0; index < countOf(map.levels); ++index) {
        const Level& level = at(map.levels, index);
        for (const Layer& layer : level.layers)
            if (layer.image)
                need(layer.image->file, index);
        if (!level.backdrop.isEmpty() && !level.backdrop.startsWith(u'#') &&
            !builtin::backdropNames().contains(level.backdrop) && !builtin::floorNames().contains(level.backdrop))
            validator.add({Problem::Warning,
                           "unknown-backdrop",
                           phrase("There is no backdrop \"%1\".", excerpt(level.backdrop)),
                           index,
                           {},
                           {phrase("Use none"), [index](Map& edited) { at(edited.levels, index).backdrop.clear(); }}});
    }
}

void checkSettings(Validator& validator) {
    for (const auto& [key, value] : validator.map().settings) {
        Settings settings;
        Catalogue catalogue = *validator.content().catalogue;
        if (!applySettings({{key, value}}, settings, catalogue))
            validator.add({Problem::Warning,
                           "unknown-setting",
                           phrase("There is no setting \"%1\", so it has no effect.", excerpt(key)),
                           0,
                           {},
                           {phrase("Remove it"), [name = key](Map& edited) { edited.settings.erase(name); }}});
    }
}

void checkTiles(Validator& validator, int level, int layer) {
    const Map& map = validator.map();
    const TileGrid& grid = at(at(map.levels, level).layers, layer).tiles;
    std::map<TileValue, std::pair<Cell, int>> undefined;
    grid.forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue value) {
        if (value != 0 && !map.tileOf(value).tile)
            undefined.try_emplace(value, first, 0).first->second.second += length;
    });
    for (const auto& [value, use] : undefined)
        validator.add({Problem::Error, "missing-tile",
                       phrase("No tileset has a tile %1. Cells with it: %2.", value & tile::idMask, use.second), level,
                       boxOf(use.first), clearing(level, layer, value)});
}

void checkObjects(Validator& validator, int level) {
    const Content& content = validator.content();
    for (const Object& object : *at(validator.map().levels, level).objects) {
        const Prefab* prefab = findNamed(content.prefabs, object.prefab);
        const Box box = validator.map().boxOf(object, prefab);
        if (object.prefab.isEmpty() && !object.figure.shape.isEmpty())
            continue;
        if (!prefab || prefab->group.isEmpty()) {
            validator.add({Problem::Error, "missing-prefab",
                           phrase("There is no prefab \"%1\", so this object is left out.", excerpt(object.prefab)),
                           level, box, removal(level, object)});
            continue;
        }
        Entity entity = findNamed(*content.catalogue, object.prefab)->entity;
        for (const auto& [name, text] : object.properties)
            if (const auto set = entity.set(name, text); !set)
                validator.add({Problem::Warning, "bad-property", phrase("%1: %2.", prefab->label, set.error().cause),
                               level, box,
                               changing(phrase("Use the usual value"), level, object,
                                        [key = name](Object& edited) { edited.properties.erase(key); })});
    }
}

} // namespace

ValidationReport validateMap(const Map& map, const PlayOptions& options, const Progress& progress) {
    PlayOptions alone = options;
    alone.peaceful = true;
    const auto content = buildContent(map, alone);
    if (!content)
        return {{{Problem::Error, "unplayable", phrase("The map cannot be played: %1", content.error().toString())}}};
    const GameAnalysis& analysis = analysisOf(map.game);
    Validator validator(*content, options.peaceful);
    checkImages(validator);
    checkSettings(validator);
    checkScripts(validator);
    for (int level = 0; level < countOf(map.levels); ++level) {
        checkObjects(validator, level);
        for (int layer = analysis.layersOfItsOwn(); layer < countOf(at(map.levels, level).layers); ++layer) {
            progress.report(0, 1);
            checkTiles(validator, level, layer);
        }
    }
    analysis.validate(validator, progress);
    return validator.finish();
}

} // namespace fuseyard
