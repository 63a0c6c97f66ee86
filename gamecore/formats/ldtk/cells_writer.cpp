#include "gamecore/formats/ldtk/cells_writer.h"

#include "gamecore/autotile/rule_evaluator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/json/json_text.h"
#include "gamecore/formats/ldtk/auto_layers.h"

#include <ranges>

namespace fuseyard::ldtk {
namespace {

/// A tile as LDtk stores it.
struct StoredTile {
    int rule = 0; ///< The uid of the rule that placed it, or 0.
    int cell = 0; ///< The index of its cell, or of the cell that the rule matched.
    int x = 0;
    int y = 0;
    int number = 0;
    int flips = 0;
    double opacity = 1;

    auto key() const { return std::tuple(rule, cell, x, y, number, flips); }
    bool operator==(const StoredTile& other) const { return key() == other.key(); }
};

/// The tiles of each cell, from back to front.
using TileStacks = std::map<int, std::vector<StoredTile>>;

int flipBitsOf(TileValue value) {
    return ((value & tile::flippedHorizontally) != 0 ? 1 : 0) | ((value & tile::flippedVertically) != 0 ? 2 : 0);
}

/// Returns the value of an integer grid for each tile that stands for one.
std::map<TileValue, int> gridValuesByTile(const Layer& grid) {
    std::map<TileValue, int> values{{0, 0}};
    for (const auto& [key, text] : grid.properties)
        if (key.startsWith("tile-"))
            values[key.sliced(5).toUInt()] = text.section(u' ', 0, 0).toInt();
    return values;
}

/// Writes the cells of one level.
class CellsWriter {
public:
    CellsWriter(const Map& edited, const Map& saved, const LevelText& level, const Json& definitions, Export& prepared)
        : m_edited(edited), m_saved(saved), m_editedLevel(at(edited.levels, level.edited)),
          m_savedLevel(at(saved.levels, level.saved)), m_newLevel(m_savedLevel),
          m_instances(level.node["layerInstances"].items()), m_definitions(definitions), m_export(prepared) {}

    void write(QByteArrayList& layers) {
        for (int index = 0; index < countOf(m_instances); ++index) {
            const QString type = at(m_instances, index)["__type"].text();
            if (type == u"IntGrid")
                putGrid(at(m_instances, index), layers[index]);
            else if (type == u"Tiles")
                putTiles(at(m_instances, index), layers[index]);
        }
        for (int index = 0; index < countOf(m_instances) && !m_changedGrids.empty(); ++index)
            putAutoTiles(at(m_instances, index), layers[index]);
    }

private:
    Json definitionOf(const char* list, const Json& uid) const {
        for (const Json& definition : m_definitions[list].items())
            if (definition["uid"].text() == uid.text())
                return definition;
        uid.refuseType(phrase("the uid of a definition"));
    }

    Json layerDefinitionOf(const Json& instance) const { return definitionOf("layers", instance["layerDefUid"]); }

    /// Returns the index of the first layer that came from the instance, and has rules or has none. It may be -1.
    int layerOf(const Level& level, const Json& instance, bool hasRules) const {
        const int id = roundTripIdOf(layerDefinitionOf(instance));
        for (int index = 0; index < countOf(level.layers); ++index)
            if (at(level.layers, index).roundTripId == id && at(level.layers, index).rules.has_value() == hasRules)
                return index;
        return -1;
    }

    void putGrid(const Json& instance, QByteArray& text) {
        const int index = layerOf(m_editedLevel, instance, false);
        if (index < 0)
            return;
        const Layer& grid = at(m_editedLevel.layers, index);
        Layer& newGrid = at(m_newLevel.layers, layerOf(m_newLevel, instance, false));
        const std::map<TileValue, int> editedValues = gridValuesByTile(grid);
        const std::map<TileValue, int> savedValues = gridValuesByTile(newGrid);
        const GridSize size{instance["__cWid"].integer(1, lastUid), instance["__cHei"].integer(1, lastUid)};
        const int side = m_saved.tilePixels.width;
        const int scale = std::max(1, layerDefinitionOf(instance)["gridSize"].integer(1, largestGrid) / side);
        const QPoint corner = (QPointF(offsetOfLayer(instance)) / side).toPoint();
        std::vector<int> values = gridValuesOf(instance);
        std::set<int> changed;
        const TileGrid before = newGrid.tiles;
        forEachCell(m_editedLevel.size, [&](Cell cell) {
            const auto wanted = editedValues.find(grid.tiles.at(cell) & tile::idMask);
            if (wanted != editedValues.end() && wanted->second == savedValues.at(before.at(cell)))
                return;
            const auto stored =
                wanted == editedValues.end()
                    ? savedValues.end()
                    : std::ranges::find(savedValues, wanted->second, &std::pair<const TileValue, int>::second);
            const Cell inGrid = cell - Cell{corner.x(), corner.y()};
            const Cell coarse{inGrid.x / scale, inGrid.y / scale};
            if (stored == savedValues.end() || inGrid.x < 0 || inGrid.y < 0 || !size.contains(coarse)) {
                m_export.lose(phrase("tiles on \"%1\" that are none of its values are left out", excerpt(grid.name)));
                return;
            }
            if (scale > 1)
                m_export.lose(phrase("edits of \"%1\" fill whole cells of its coarser grid", excerpt(grid.name)));
            values[size.indexOf(coarse)] = stored->second;
            changed.insert(static_cast<int>(size.indexOf(coarse)));
            newGrid.tiles.set(cell, stored->first);
        });
        if (changed.empty())
            return;
        m_changedGrids.insert(instance["layerDefUid"].integer(0, lastUid));
        putGridValues(instance, values, changed, text);
    }

    static void putGridValues(const Json& instance, const std::vector<int>& values, const std::set<int>& changed,
                              QByteArray& text) {
        if (const QByteArray list = json_text::member(text, "intGridCsv"); !list.isEmpty()) {
            QByteArrayList items = json_text::items(list);
            for (const int index : changed)
                items[index] = QByteArray::number(at(values, index));
            json_text::replaceMember(text, "intGridCsv", json_text::withItems(list, items));
        }
        // Until 1.0 a project may have both forms, or an empty list in place of the old one.
        const QByteArray list = json_text::member(text, "intGrid");
        if (list.isEmpty() || (instance["intGridCsv"].exists() && instance["intGrid"].items().empty()))
            return;
        std::map<int, QByteArray> cells;
        const QByteArrayList old = json_text::items(list);
        for (int index = 0; const Json& cell : instance["intGrid"].items()) {
            cells[cell["coordId"].integer(0, lastUid)] = old[index];
            ++index;
        }
        for (const int index : changed) {
            cells.erase(index);
            if (at(values, index) != 0)
                cells[index] = QString(R"({ "coordId": %1, "v": %2 })").arg(index).arg(at(values, index) - 1).toUtf8();
        }
        const auto texts = std::views::values(cells);
        json_text::replaceMember(text, "intGrid", json_text::withItems(list, {texts.begin(), texts.end()}));
    }

    /// Gathers the tiles of all layers that came from the instance, and undoes what `stackTiles` did to their places.
    TileStacks stacksOf(const Map& map, const Level& level, const Json& instance, const Json& tileset, Export& losses) {
        const Json definition = layerDefinitionOf(instance);
        const int grid = instance["__gridSize"].integer(1, largestGrid);
        const int side = tileset["tileGridSize"].integer(1, largestGrid);
        const int cellSide = map.tilePixels.width;
        const QPointF shift = shiftOfTiles(instance, definition, side);
        const GridSize size{instance["__cWid"].integerOr(1, lastUid, level.size.width * cellSide / grid + 1),
                            instance["__cHei"].integerOr(1, lastUid, level.size.height * cellSide / grid + 1)};
        const QString name = excerpt(instance["__identifier"].text());
        const QString label = tileset["identifier"].text();
        TileStacks stacks;
        for (const Layer& layer : level.layers) {
            if (layer.roundTripId != roundTripIdOf(definition))
                continue;
            const double opacity =
                std::min(1.0, layer.opacity / std::max(0.01, instance["__opacity"].numberOr(0, 1, 1)));
            layer.tiles.forEachDifference(TileGrid(level.size), [&](Cell cell) {
                const TileValue value = layer.tiles.at(cell);
                const TileRef found = map.tileOf(value);
                const QPointF corner(cell.x * cellSide + layer.offset.x,
                                     (cell.y + 1) * cellSide + layer.offset.y - side);
                const QPoint place = ((corner - shift) / grid).toPoint();
                if (!found.tileset || found.tileset->label != label || !size.contains({place.x(), place.y()})) {
                    losses.lose(phrase("tiles on \"%1\" that are not of its tileset or its area are left out", name));
                    return;
                }
                if ((value & tile::flippedDiagonally) != 0)
                    losses.lose(phrase("tiles on \"%1\" are not rotated, as LDtk can only flip them", name));
                if ((corner - shift).toPoint() != place * grid)
                    losses.lose(phrase("tiles on \"%1\" are moved onto its grid", name));
                const auto index = static_cast<int>(size.indexOf({place.x(), place.y()}));
                stacks[index].push_back(
                    {0, index, place.x() * grid, place.y() * grid, found.number, flipBitsOf(value), opacity});
            });
        }
        return stacks;
    }

    void putTiles(const Json& instance, QByteArray& text) {
        const Json uid = tilesetUidOf(instance, layerDefinitionOf(instance));
        if (uid.isNull() || layerOf(m_editedLevel, instance, false) < 0)
            return;
        const Json tileset = definitionOf("tilesets", uid);
        Export ofEdits;
        Export ofOriginal;
        TileStacks wanted = stacksOf(m_edited, m_editedLevel, instance, tileset, ofEdits);
        TileStacks saved = stacksOf(m_saved, m_savedLevel, instance, tileset, ofOriginal);
        for (const Diagnostic& loss : ofEdits.losses)
            if (std::ranges::count(ofOriginal.losses, loss) == 0)
                m_export.lose(loss.cause);
        m_export.lostThings += std::max<std::int64_t>(0, ofEdits.lostThings - ofOriginal.lostThings);
        if (wanted == saved)
            return;

        // A cell's tiles stay as they are written unless the cell was edited.
        const QByteArray list = json_text::member(text, "gridTiles");
        const QByteArrayList old = json_text::items(list);
        const int grid = instance["__gridSize"].integer(1, largestGrid);
        std::map<std::pair<int, int>, int> cellsByPlace;
        for (const auto& [cell, stack] : saved)
            cellsByPlace[{stack.front().x, stack.front().y}] = cell;
        std::multimap<int, QByteArray> added;
        for (const auto& [cell, stack] : wanted)
            if (stack != saved[cell])
                for (const StoredTile& tile : stack)
                    added.emplace(cell, textOfTile(tile, tileset, instance));
        QByteArrayList items;
        for (int index = 0; const Json& tile : instance["gridTiles"].items()) {
            const QPoint place = (pointOf(tile["px"]) / grid).toPoint() * grid;
            const auto cell = cellsByPlace.find({place.x(), place.y()});
            for (; cell != cellsByPlace.end() && !added.empty() && added.begin()->first <= cell->second;
                 added.erase(added.begin()))
                items << added.begin()->second;
            if (cell == cellsByPlace.end() || wanted[cell->second] == saved[cell->second])
                items << old[index];
            ++index;
        }
        std::ranges::copy(std::views::values(added), std::back_inserter(items));
        json_text::replaceMember(text, "gridTiles", json_text::withItems(list, items));
    }

    std::vector<StoredTile> autoTilesOf(const Level& level, const LayerRules& rules) const {
        RuleEvaluator evaluator(m_saved, rules);
        std::vector<RuleMatch> matches;
        evaluator.evaluateAll(level.size, sourceGridsOf(level, rules), [&](const std::vector<RuleMatch>& found) {
            matches.insert(matches.end(), found.begin(), found.end());
            return true;
        });
        sortForDrawing(matches);
        const int side = m_saved.tilePixels.width;
        std::vector<StoredTile> tiles;
        for (const RuleMatch& match : matches) {
            std::vector<DerivedTile> derived;
            evaluator.appendTiles(match, derived);
            for (const auto& [cell, shift, value, opacity] : derived)
                tiles.push_back({at(evaluator.ruleSet().rules, match.rule).id,
                                 static_cast<int>(level.size.indexOf(match.cell)), cell.x * side + shift.x,
                                 cell.y * side + shift.y, m_saved.tileOf(value).number, flipBitsOf(value),
                                 opacity / 100.0});
        }
        return tiles;
    }

    void putAutoTiles(const Json& instance, QByteArray& text) {
        const Json definition = layerDefinitionOf(instance);
        const std::optional<int> source = AutoLayers::sourceOf(definition, instance);
        if (!source || !m_changedGrids.contains(*source))
            return;
        const int layer = layerOf(m_newLevel, instance, true);
        if (layer < 0) {
            m_export.lose(phrase("the tiles of \"%1\" do not follow its grid until its rules are applied in LDtk",
                                 excerpt(instance["__identifier"].text())));
            return;
        }
        const QByteArray list = json_text::member(text, "autoLayerTiles");
        const QByteArrayList old = json_text::items(list);
        std::map<decltype(StoredTile().key()), int> oldPlaces;
        for (int index = 0; const Json& tile : instance["autoLayerTiles"].items()) {
            const std::vector<Json> origin = tile["d"].items();
            const QPoint place = pointOf(tile["px"]).toPoint();
            const StoredTile stored{
                at(origin, 0).integer(0, lastUid),      at(origin, 1).integer(0, lastUid), place.x(), place.y(),
                numberOfTile(tile).integer(0, lastUid), tile["f"].integerOr(0, 3, 0)};
            oldPlaces.emplace(stored.key(), index);
            ++index;
        }
        // The rules are drawn in their order. Within each, the old tiles keep theirs, and new ones follow.
        const Json tileset = definitionOf("tilesets", tilesetUidOf(instance, definition));
        std::multimap<std::pair<int, int>, QByteArray> ordered;
        std::map<int, int> ranks;
        for (const StoredTile& tile :
             autoTilesOf(m_newLevel, at(m_newLevel.layers, layer).rules.value_or(LayerRules()))) {
            const int rank = ranks.try_emplace(tile.rule, countOf(ranks)).first->second;
            if (const auto known = oldPlaces.find(tile.key()); known != oldPlaces.end())
                ordered.emplace(std::pair(rank, known->second), old[known->second]);
            else
                ordered.emplace(std::pair(rank, countOf(old)), textOfTile(tile, tileset, instance));
        }
        const auto texts = std::views::values(ordered);
        json_text::replaceMember(text, "autoLayerTiles", json_text::withItems(list, {texts.begin(), texts.end()}));
    }

    static QByteArray textOfTile(const StoredTile& tile, const Json& tileset, const Json& instance) {
        constexpr int mostPixels = 1 << 16;
        const int padding = tileset["padding"].integerOr(0, mostPixels, 0);
        const int stride =
            tileset["tileGridSize"].integer(1, largestGrid) + tileset["spacing"].integerOr(0, mostPixels, 0);
        const int columns = std::max(1, (tileset["pxWid"].integer(0, mostPixels) - 2 * padding + stride - 1) / stride);
        QByteArrayList origin{QByteArray::number(tile.cell)};
        if (tile.rule != 0)
            origin.prepend(QByteArray::number(tile.rule));
        // A layer instance without this key is from before 0.6, which looks for the tile's number there.
        if (!instance["__tilesetDefUid"].exists())
            origin << QByteArray::number(tile.number);
        const QByteArray source =
            json_text::numbers({padding + tile.number % columns * stride, padding + tile.number / columns * stride});
        return R"({ "px": )" + json_text::numbers({tile.x, tile.y}) + R"(, "src": )" + source + R"(, "f": )" +
               QByteArray::number(tile.flips) + R"(, "t": )" + QByteArray::number(tile.number) + R"(, "d": [)" +
               origin.join(',') + R"(], "a": )" + QByteArray::number(tile.opacity, 'g', 3) + " }";
    }

    const Map& m_edited;
    const Map& m_saved;
    const Level& m_editedLevel;
    const Level& m_savedLevel;
    Level m_newLevel; ///< The saved level, with the values of the edited grids.
    std::vector<Json> m_instances;
    Json m_definitions;
    Export& m_export;
    std::set<int> m_changedGrids; ///< Their uids.
};

} // namespace

void putCells(const Map& edited, const Map& saved, const LevelText& level, const Json& definitions,
              QByteArrayList& layers, Export& prepared) {
    CellsWriter(edited, saved, level, definitions, prepared).write(layers);
}

} // namespace fuseyard::ldtk
