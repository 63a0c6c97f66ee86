#include "editor/operations/clips.h"

#include "editor/document/medium_layers.h"
#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/games/game_editing.h"
#include "editor/operations/clip_files.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/map/identity.h"

#include <QDir>
#include <QSet>

namespace fuseyard {
namespace {

void eraseCells(TileGrid& grid, const QRegion& cells) {
    forEachRun(cells, [&](Cell first, int length) { grid.fill(first, length, 0); });
}

/// Copies the painted ones among `cells`, shifted.
void copyPaintedCells(const TileGrid& from, const QRegion& cells, TileGrid& to, Cell shift) {
    forEachCell(cells, [&](Cell cell) {
        if (const TileValue value = from.at(cell); value != 0)
            to.set(cell + shift, value);
    });
}

/// Takes the selected tiles off a layer, and returns them as a grid the size of the cells' bounds.
TileGrid lift(TileGrid& grid, const QRegion& cells, const FloatingTiles* floating) {
    const QRect bounds = cells.boundingRect();
    TileGrid piece({bounds.width(), bounds.height()});
    forEachCell(cells, [&](Cell cell) {
        const TileValue value = grid.at(cell);
        const TileValue under = floating ? floating->under.at(cell - floating->corner) : 0;
        if (value == under && (!floating || floating->own.at(cell - floating->corner) == 0))
            return;
        piece.set(cell - toCell(bounds.topLeft()), value);
        grid.set(cell, under);
    });
    return piece;
}

} // namespace

std::vector<int> selectedLayers(const Document& document) {
    std::vector<int> indices;
    for (int index = 0; index < countOf(document.level().layers); ++index) {
        const LayerState layer = stateOf(document.level(), at(document.level().layers, index));
        if (!layer.locked && (document.selection().allLayers ? layer.visible : index == document.layerIndex()))
            indices.push_back(index);
    }
    return indices;
}

QRect selectedBounds(const Document& document) {
    QRect bounds = document.selection().cells.boundingRect();
    for (const Object& object : *document.level().objects)
        if (document.selection().objects.contains(object.id))
            bounds |= QRect(toPoint(cellOf(boundsOf(document, object).center())), QSize(1, 1));
    return bounds;
}

Map makeClip(const Map& map, Level level) {
    return {.name = {},
            .game = map.game,
            .gameOptions = map.gameOptions,
            .tilePixels = map.tilePixels,
            .tilesets = map.tilesets,
            .levels = {std::move(level)}};
}

Map copySelection(const Document& document) {
    const QRect bounds = selectedBounds(document);
    const Map& map = document.map();
    Level level{{},
                {std::clamp(bounds.width(), 1, limits::levelSide), std::clamp(bounds.height(), 1, limits::levelSide)}};
    for (const int index : selectedLayers(document)) {
        const Layer& layer = at(document.level().layers, index);
        Layer copy{.name = layer.name,
                   .tiles = TileGrid(level.size),
                   .solid = layer.solid,
                   .opacity = layer.opacity,
                   .parallax = layer.parallax,
                   .designerOnly = layer.designerOnly,
                   .front = layer.front,
                   .fades = layer.fades};
        if (mediumOf(layer))
            copy.properties[mediumProperty] = layer.properties.at(mediumProperty);
        copyPaintedCells(layer.tiles, document.selection().cells, copy.tiles, toCell(-bounds.topLeft()));
        level.layers.push_back(std::move(copy));
    }
    for (const Object& object : *document.level().objects)
        if (document.selection().objects.contains(object.id))
            level.objects.edit().push_back(movedObject(map, object, -bounds.topLeft() * unitsPerTile));
    Map clip = makeClip(map, level);
    if (std::ranges::any_of(*level.objects, [](const Object& object) { return !object.roundTrip.isEmpty(); }))
        clip.roundTrip = {map.roundTrip.format, {}, map.roundTrip.folder};
    for (const Object& model : map.prefabs)
        if (std::ranges::any_of(*level.objects, [&](const Object& object) {
                return prefabOfPart(object.prefab) == prefabOfPart(model.id);
            }))
            clip.prefabs.push_back(model);
    if (!document.selection().allLayers)
        clip.name = document.identity().toString();
    packFilesIntoClip(document, clip);
    // A cell may mean "a door to the next level", which has no meaning in a clip.
    return gameEditingFor(map.game).toPortableClip(clip, document.levelIndex());
}

void eraseSelection(Document& document, LinksToRemoved links) {
    const Selection selection = document.selection();
    const std::vector<int> layers = selectedLayers(document);
    document.changeLevel([&](Level& level) {
        for (const int index : layers)
            eraseCells(at(level.layers, index).tiles, selection.cells);
    });
    document.select({selection.objects, selection.cells, selection.allLayers});
    removeObjects(document, selection.objects, links);
}

FloatingTiles putDown(const TileGrid& piece, Level& level, int layer, Cell corner) {
    TileGrid& grid = at(level.layers, layer).tiles;
    const TileGrid under = grid.resized(piece.size(), Cell{} - corner);
    piece.forEachDifference(TileGrid(piece.size()), [&](Cell cell) { grid.set(cell + corner, piece.at(cell)); });
    return {idsOf(level.layers)[layer], corner, piece, under};
}

QByteArray clipText(const Map& clip) {
    return writeNative(clip, QDir::rootPath());
}

Result<Map> parseClip(const QByteArray& text) {
    Warnings ignored;
    return parseNative(text, ignored, QDir::rootPath());
}

SelectionMove::SelectionMove(Document& document)
    : m_document(document), m_selection(document.selection()), m_layers(selectedLayers(document)) {}

void SelectionMove::moveBy(QPointF shift) {
    QPoint cells = (shift / unitsPerTile).toPoint();
    if (const QRect bounds = m_selection.cells.boundingRect(); !bounds.isEmpty()) {
        const GridSize size = m_document.level().size;
        cells = {std::clamp(cells.x(), -bounds.left(), size.width - 1 - bounds.right()),
                 std::clamp(cells.y(), -bounds.top(), size.height - 1 - bounds.bottom())};
        shift = cells * unitsPerTile;
    }
    if (m_shift == shift)
        return;
    m_shift = shift;
    Selection moved{m_selection.objects, m_selection.cells.translated(cells), m_selection.allLayers};
    m_document.replaceGesture([&](Map& map) {
        Level& level = at(map.levels, m_document.levelIndex());
        for (const int index : m_selection.cells.isEmpty() ? std::vector<int>() : m_layers) {
            const auto found =
                std::ranges::find(m_selection.floating, idsOf(level.layers)[index], &FloatingTiles::layer);
            const bool floats = found != m_selection.floating.end();
            // The other layers only lie behind what was pasted.
            if (!floats && m_selection.allLayers && !m_selection.floating.empty())
                continue;
            const TileGrid piece = lift(at(level.layers, index).tiles, m_selection.cells, floats ? &*found : nullptr);
            moved.floating.push_back(putDown(piece, level, index, toCell(moved.cells.boundingRect().topLeft())));
        }
        const QSet<QString> ids(m_selection.objects.begin(), m_selection.objects.end());
        if (ids.isEmpty())
            return;
        for (Object& object : level.objects.edit())
            if (ids.contains(object.id))
                object = movedObject(map, object, shift);
    });
    m_document.select(moved);
}

} // namespace fuseyard
