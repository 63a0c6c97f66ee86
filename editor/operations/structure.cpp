#include "editor/operations/structure.h"

#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/map/identity.h"

#include <QRandomGenerator>

#include <numeric>

namespace fuseyard {
namespace {

template <typename T>
void moveElement(std::vector<T>& list, int from, int to) {
    T element = std::move(at(list, from));
    list.erase(list.begin() + from);
    list.insert(list.begin() + to, std::move(element));
}

/// Returns the first name, counting from `number`, that no item of the list has.
template <typename T>
QString unusedName(const std::vector<T>& list, int number, const std::function<QString(int)>& nameOf) {
    for (int tries = countOf(list); tries > 0 && findNamed(list, nameOf(number)); --tries)
        ++number;
    return nameOf(number);
}

/// The id is random, so that a merge can tell apart what two branches have added under the same name.
template <typename T>
QString unusedId(const std::vector<T>& list) {
    Random random{QRandomGenerator::global()->generate()};
    const QStringList taken = idsOf(list);
    QString id = randomId(random);
    while (taken.contains(id))
        id = randomId(random);
    return id;
}

/// Returns the quoted names of the other levels that have a door to `target`.
QStringList levelsLeadingTo(const Map& map, int target) {
    QStringList names;
    for (int level = 0; level < countOf(map.levels); ++level)
        if (level != target &&
            std::ranges::count(gameEditingFor(map.game).links(map, level), target, &LevelLink::target) > 0)
            names << '"' + excerpt(at(map.levels, level).name) + '"';
    return names;
}

std::vector<int> currentOrder(const Map& map) {
    std::vector<int> order(map.levels.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// `order` lists the levels that stay, by their current numbers.
void rearrangeLevels(Map& map, const std::vector<int>& order) {
    std::vector<int> newNumbers(map.levels.size(), -1);
    for (int position = 0; position < countOf(order); ++position)
        at(newNumbers, at(order, position)) = position;
    gameEditingFor(map.game).renumberLevels(map, newNumbers);
    editKeepingIds(map.levels, [&] {
        const std::vector<Level> old = std::exchange(map.levels, {});
        for (const int number : order)
            map.levels.push_back(at(old, number));
    });
}

} // namespace

void addLevel(Document& document) {
    const Level& current = document.level();
    const QString name = unusedName(document.map().levels, countOf(document.map().levels),
                                    [](int number) { return phrase("Level %1", number); });
    Level level{.name = name,
                .size = current.size,
                .backdrop = current.backdrop,
                .music = current.music,
                .settings = current.settings};
    level.id = unusedId(document.map().levels);
    for (Layer layer : current.layers) {
        layer.tiles = TileGrid(current.size);
        layer.locked = false;
        layer.roundTripId = 0;
        level.layers.push_back(std::move(layer));
    }
    document.change([&](Map& map) { editKeepingIds(map.levels, [&] { map.levels.push_back(level); }); });
    document.setLevelIndex(countOf(document.map().levels) - 1);
    document.commit(phrase("Add a level"));
}

void removeLevel(Document& document) {
    std::vector<int> order = currentOrder(document.map());
    std::erase(order, document.levelIndex());
    if (order.empty())
        return;
    const QString name = excerpt(document.level().name);
    const QStringList leading = levelsLeadingTo(document.map(), document.levelIndex());
    document.edit(phrase("Remove a level"), [&](Map& map) { rearrangeLevels(map, order); });
    if (!leading.isEmpty())
        emit document.noticeRequested({phrase(
            "The level \"%1\" was removed, and so were the doors that led to it from %2. Undo brings them back.", name,
            leading.join(", "))});
}

void renameLevel(Document& document, int index, const QString& name) {
    if (at(document.map().levels, index).name != name)
        document.edit(phrase("Rename a level"),
                      [&](Map& map) { editKeepingIds(map.levels, [&] { at(map.levels, index).name = name; }); });
}

void moveLevel(Document& document, int to) {
    std::vector<int> order = currentOrder(document.map());
    if (!hasIndex(order, to))
        return;
    moveElement(order, document.levelIndex(), to);
    document.change([&](Map& map) { rearrangeLevels(map, order); });
    document.setLevelIndex(to);
    document.commit(phrase("Move a level"));
}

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
    editKeepingIds(level.layers, [&] { level.layers.insert(level.layers.begin() + index, layer); });
}

void addLayer(Document& document) {
    const int index = document.layerIndex() + 1;
    const bool solid = gameEditingFor(document.map().game).gameLayerCount() == 0;
    const QString name = unusedName(document.level().layers, countOf(document.level().layers) + 1,
                                    [](int number) { return phrase("Layer %1", number); });
    document.changeLevel([&](Level& level) {
        insertLayer(level, index, {.name = name, .tiles = TileGrid(level.size), .solid = solid});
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

void removeLayer(Document& document) {
    const int index = document.layerIndex();
    if (document.level().layers.size() > 1 && index >= gameEditingFor(document.map().game).gameLayerCount())
        document.editLevel(phrase("Remove a layer"), [&](Level& level) {
            editKeepingIds(level.layers, [&] { level.layers.erase(level.layers.begin() + index); });
        });
}

void moveLayer(Document& document, int to) {
    const int from = document.layerIndex();
    if (!hasIndex(document.level().layers, to) ||
        std::min(from, to) < gameEditingFor(document.map().game).gameLayerCount())
        return;
    document.changeLevel(
        [&](Level& level) { editKeepingIds(level.layers, [&] { moveElement(level.layers, from, to); }); });
    document.setLayerIndex(to);
    document.commit(phrase("Move a layer"));
}

} // namespace fuseyard
