#include "editor/operations/structure.h"

#include "editor/games/game_editing.h"
#include "editor/operations/list_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/map/identity.h"

namespace fuseyard {

void resizeCurrentLevel(Document& document, GridSize size, Cell offset) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::levelSide) {
        emit document.noticeRequested({phrase("A level can have from 1 to %1 cells on a side, so not %2 by %3.",
                                              limits::levelSide, size.width, size.height)});
        emit document.changeFinished();
        return;
    }
    document.edit(phrase("Resize"), [&](Map& map) { map.resizeLevel(document.levelIndex(), size, offset); });
}

void insertLayer(Level& level, int index, Layer layer) {
    Q_ASSERT(index >= 0 && index <= countOf(level.layers));
    layer.id = unusedId(level.layers);
    // A layer of no group would cut the group around it in two.
    if (layer.group.isEmpty() && index > 0 && index < countOf(level.layers) &&
        at(level.layers, index - 1).group == at(level.layers, index).group)
        layer.group = at(level.layers, index).group;
    editKeepingIds(level.layers, [&] { level.layers.insert(level.layers.begin() + index, layer); });
}

void addLayer(Document& document) {
    const int index = document.layerIndex() + 1;
    const bool solid = gameEditingFor(document.map().game).gameLayerCount() == 0;
    const QString name = unusedName(document.level().layers, countOf(document.level().layers) + 1,
                                    [](int number) { return phrase("Layer %1", number); });
    document.changeLevel([&](Level& level) {
        insertLayer(level, index,
                    {.name = name, .tiles = TileGrid(level.size), .solid = solid, .group = document.layer().group});
    });
    document.setLayerIndex(index);
    document.commit(phrase("Add a layer"));
}

void addImageLayer(Document& document, const QString& name, const ImageFile& image) {
    const GameEditing& game = gameEditingFor(document.map().game);
    const Level& level = document.level();
    int index = game.gameLayerCount();
    while (index < countOf(level.layers) && at(level.layers, index).image && !at(level.layers, index).front)
        ++index;
    const auto nameOf = [&](int number) { return number == 1 ? name : name + u' ' + QString::number(number); };
    Layer layer{.name = unusedName(level.layers, 1, nameOf), .tiles = TileGrid(level.size), .solid = false};
    layer.image = LayerImage{image};
    // Seen from the side, scenery stands on the level's floor.
    if (game.sideView())
        layer.offset.y = level.size.height * document.map().tilePixels.height - imageSizeOf(image.bytes).height;
    document.changeLevel([&](Level& edited) { insertLayer(edited, index, layer); });
    document.setLayerIndex(index);
    document.commit(phrase("Add an image layer"));
}

} // namespace fuseyard
