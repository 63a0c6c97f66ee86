#include "editor/operations/layer_outline.h"

#include "editor/document/links.h"
#include "editor/document/objects.h"
#include "editor/games/game_editing.h"
#include "editor/operations/list_editing.h"
#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

/// Calls `visit` with the level's list for that kind of item.
template <typename AnyLevel, typename Visit>
auto visitLayerList(AnyLevel& level, LayerKind kind, Visit visit) {
    if (kind == LayerKind::Tiles)
        return visit(level.layers);
    return kind == LayerKind::Objects ? visit(level.objectLayers) : visit(level.groups);
}

QStringList layerIdsOf(const Level& level, LayerKind kind) {
    return visitLayerList(level, kind, [](const auto& list) { return idsOf(list); });
}

/// Where a node is in a tree: the list that holds it, and its index there. The list is null if it is not in the tree.
struct TreePlace {
    LayerTree* siblings = nullptr;
    int index = 0;
    const LayerNode* parent = nullptr;

    LayerNode& node() const { return at(*siblings, index); }
    void insert(int offset, LayerNode added) const {
        siblings->insert(siblings->begin() + index + offset, std::move(added));
    }
    LayerNode take() const {
        LayerNode taken = std::move(node());
        siblings->erase(siblings->begin() + index);
        return taken;
    }
};

TreePlace findInTree(LayerTree& tree, const LayerNode& wanted, const LayerNode* parent = nullptr) {
    for (int index = 0; index < countOf(tree); ++index) {
        LayerNode& node = at(tree, index);
        if (node.kind == wanted.kind && node.index == wanted.index)
            return {&tree, index, parent};
        if (const TreePlace inner = findInTree(node.children, wanted, &node); inner.siblings)
            return inner;
    }
    return {};
}

/// Lists the tile layers from back to front, and returns how deeply the groups are nested.
int collectTileLayers(const LayerTree& tree, std::vector<int>& indices) {
    int depth = 0;
    for (const LayerNode& node : tree) {
        if (node.kind == LayerKind::Tiles)
            indices.push_back(node.index);
        else if (node.kind == LayerKind::Group)
            depth = std::max(depth, 1 + collectTileLayers(node.children, indices));
    }
    return depth;
}

Result<LayerTree> checkedTree(const Document& document, const LayerTree& tree) {
    std::vector<int> tileLayers;
    if (collectTileLayers(tree, tileLayers) > limits::groupDepth)
        return failure(phrase("Groups can lie at most %1 deep.", limits::groupDepth));
    if (tileLayers.empty())
        return failure(phrase("A level needs at least one layer of tiles."));
    for (int index = 0; index < gameEditingFor(document.map().game).gameLayerCount(); ++index)
        if (!hasIndex(tileLayers, index) || at(tileLayers, index) != index)
            return failure(phrase("The game's cells always lie on the backmost layer."));
    return tree;
}

/// Arranges the level within a gesture. `chosen` is a node of `tree`, or of the level before, and becomes current.
void arrangeAndChoose(Document& document, const LayerTree& tree, const LayerNode& chosen) {
    const Level before = document.level();
    const LayerNode painted{LayerKind::Tiles, document.layerIndex()};
    document.changeLevel([&](Level& level) { arrangeLayers(level, tree); });
    for (const LayerNode& node : {painted, chosen}) {
        const QString id = layerIdsOf(before, node.kind)[node.index];
        if (const qsizetype index = layerIdsOf(document.level(), node.kind).indexOf(id); index >= 0)
            document.setCurrentLayerNode(node.kind, static_cast<int>(index));
    }
}

/// Appends an item under a new id and the first unused name, and returns its index.
template <typename Item>
int appendLayerItem(std::vector<Item>& list, Item item, const std::function<QString(int)>& nameOf) {
    item.name = unusedName(list, 1, nameOf);
    item.id = unusedId(list);
    item.roundTripId = 0;
    editKeepingIds(list, [&] { list.push_back(item); });
    return countOf(list) - 1;
}

/// Appends copies of a node's item and of all in it to the level, and returns the node of the copy. The copies of
/// objects go into `objects`.
LayerNode appendCopies(Level& level, const LayerNode& node, std::vector<Object>& objects) {
    const QString name = headingOf(level, node).name;
    const auto nameOf = [&](int number) {
        return number == 1 ? phrase("%1 copy", name) : phrase("%1 copy %2", name, number);
    };
    LayerNode copy{node.kind, visitLayerList(level, node.kind, [&](auto& list) {
                       return appendLayerItem(list, at(list, node.index), nameOf);
                   })};
    for (const LayerNode& child : node.children)
        copy.children.push_back(appendCopies(level, child, objects));
    if (node.kind != LayerKind::Objects)
        return copy;
    const QStringList ids = idsOf(level.objectLayers);
    for (const Object& object : *level.objects) {
        if (object.layer != ids[node.index])
            continue;
        objects.push_back(object);
        objects.back().layer = ids[copy.index];
    }
    return copy;
}

} // namespace

LayerHeading headingOf(const Level& level, const LayerNode& node) {
    return visitLayerList(level, node.kind, [&](const auto& list) {
        const auto& item = at(list, node.index);
        return LayerHeading{item.name, item.visible, item.locked};
    });
}

LayerState stateOfNode(const Level& level, const LayerNode& node) {
    return visitLayerList(level, node.kind, [&](const auto& list) { return stateOf(level, at(list, node.index)); });
}

void setHeading(Document& document, const QString& label, const LayerNode& node, const LayerHeading& heading) {
    document.editLevel(label, [&](Level& level) {
        visitLayerList(level, node.kind, [&](auto& list) {
            auto& item = at(list, node.index);
            if (item.name != heading.name)
                editKeepingIds(list, [&] { item.name = heading.name; });
            item.visible = heading.visible;
            item.locked = heading.locked;
        });
    });
}

Result<LayerTree> treeAfterStep(const Document& document, LayerStep step) {
    const bool isForward = step == LayerStep::Forward;
    LayerTree tree = layerTreeOf(document.level());
    const TreePlace place = findInTree(tree, document.currentLayerNode());
    const int next = place.index + (isForward ? 1 : -1);
    if (!place.siblings || (!hasIndex(*place.siblings, next) && !place.parent))
        return failure(isForward ? phrase("It is at the top already.") : phrase("It is at the bottom already."));
    if (!hasIndex(*place.siblings, next)) {
        const TreePlace group = findInTree(tree, *place.parent);
        group.insert(isForward ? 1 : 0, place.take());
    } else if (LayerNode& neighbour = at(*place.siblings, next); neighbour.kind == LayerKind::Group) {
        neighbour.children.insert(isForward ? neighbour.children.begin() : neighbour.children.end(), place.node());
        place.take();
    } else {
        std::swap(place.node(), neighbour);
    }
    return checkedTree(document, tree);
}

Result<LayerTree> treeAfterRemoving(const Document& document) {
    LayerTree tree = layerTreeOf(document.level());
    if (const TreePlace place = findInTree(tree, document.currentLayerNode()); place.siblings)
        place.take();
    return checkedTree(document, tree);
}

void rearrangeLayers(Document& document, const QString& label, const Result<LayerTree>& tree) {
    const Result<LayerTree> checked =
        tree.and_then([&](const LayerTree& wanted) { return checkedTree(document, wanted); });
    if (!checked) {
        emit document.noticeRequested({checked.error().cause});
        emit document.changeFinished();
        return;
    }
    arrangeAndChoose(document, *checked, document.currentLayerNode());
    document.commit(label);
}

void moveLayer(Document& document, LayerStep step) {
    rearrangeLayers(document, phrase("Move a layer"), treeAfterStep(document, step));
}

void removeLayer(Document& document) {
    const Result<LayerTree> tree = treeAfterRemoving(document);
    if (tree && !document.level().objectLayers.empty()) {
        // The objects are removed first, so that the links to them are cleared.
        Level after = document.level();
        arrangeLayers(after, *tree);
        QSet<QString> removed;
        for (const Object& object : *document.level().objects)
            removed.insert(object.id);
        for (const Object& object : *after.objects)
            removed.remove(object.id);
        removeObjects(document, removed.values());
    }
    rearrangeLayers(document, phrase("Remove a layer"), tree);
}

void duplicateLayer(Document& document) {
    const GameEditing& game = gameEditingFor(document.map().game);
    LayerTree tree = layerTreeOf(document.level());
    const TreePlace place = findInTree(tree, document.currentLayerNode());
    if (!place.siblings)
        return;
    std::vector<int> tileLayers;
    collectTileLayers({place.node()}, tileLayers);
    if (!tileLayers.empty() && tileLayers.front() < game.gameLayerCount()) {
        emit document.noticeRequested({phrase("A level has only one layer of the game's cells.")});
        return;
    }
    LayerNode copy;
    document.changeLevel([&](Level& level) {
        std::vector<Object> objects;
        copy = appendCopies(level, place.node(), objects);
        std::erase_if(objects, [&](const Object& object) { return game.isUnique(object.prefab); });
        addObjectsKeepingLinks(level, objects, [] {});
    });
    place.insert(1, copy);
    arrangeAndChoose(document, tree, copy);
    document.commit(phrase("Duplicate a layer"));
}

void addObjectLayer(Document& document) {
    int index = 0;
    document.changeLevel([&](Level& level) {
        const auto nameOf = [](int number) { return number == 1 ? phrase("Objects") : phrase("Objects %1", number); };
        const auto front = std::ranges::find_if(level.layers, &Layer::front);
        index = appendLayerItem(level.objectLayers,
                                ObjectLayer{.behind = idsOf(level.layers).value(front - level.layers.begin())}, nameOf);
        if (index == 0 && !level.objects->empty())
            for (Object& object : level.objects.edit())
                object.layer = level.objectLayers.front().id;
    });
    arrangeAndChoose(document, layerTreeOf(document.level()), {LayerKind::Objects, index});
    document.commit(phrase("Add an object layer"));
}

void groupLayer(Document& document) {
    LayerTree tree = layerTreeOf(document.level());
    const TreePlace place = findInTree(tree, document.currentLayerNode());
    if (!place.siblings)
        return;
    const LayerNode group{LayerKind::Group, countOf(document.level().groups), {place.node()}};
    place.node() = group;
    if (const Result<LayerTree> checked = checkedTree(document, tree); !checked) {
        emit document.noticeRequested({checked.error().cause});
        return;
    }
    document.changeLevel([](Level& level) {
        appendLayerItem(level.groups, LayerGroup(), [](int number) { return phrase("Group %1", number); });
    });
    arrangeAndChoose(document, tree, group);
    document.commit(phrase("Group a layer"));
}

void ungroupLayers(Document& document) {
    Q_ASSERT(document.currentLayerNode().kind == LayerKind::Group);
    LayerTree tree = layerTreeOf(document.level());
    if (const TreePlace place = findInTree(tree, document.currentLayerNode()); place.siblings) {
        const LayerTree members = place.take().children;
        place.siblings->insert(place.siblings->begin() + place.index, members.begin(), members.end());
    }
    rearrangeLayers(document, phrase("Ungroup layers"), tree);
}

void moveSelectionToObjectLayer(Document& document) {
    const QString layer = idsOf(document.level().objectLayers).at(document.objectLayerIndex());
    const QSet<QString> ids(document.selection().objects.begin(), document.selection().objects.end());
    document.editLevel(phrase("Move to a layer"), [&](Level& level) {
        for (Object& object : level.objects.edit())
            if (ids.contains(object.id))
                object.layer = layer;
    });
}

} // namespace fuseyard
