#pragma once

#include "editor/document/document.h"

namespace fuseyard {

/// Edits the tree of the current level's tile layers, object layers and groups. The functions act on
/// `Document::currentLayerNode`, and those that change the document are one undo step each.

/// What all three kinds of item have.
struct LayerHeading {
    QString name;
    bool visible = true;
    bool locked = false;
};

LayerHeading headingOf(const Level& level, const LayerNode& node);
/// Returns the item's state with those of the groups around it applied.
LayerState stateOfNode(const Level& level, const LayerNode& node);
void setHeading(Document& document, const QString& label, const LayerNode& node, const LayerHeading& heading);

enum class LayerStep : std::uint8_t { Back, Forward };
/// These return the tree as it would be afterwards, or why that cannot be. A step leads into a group that is next, and
/// out of a group at its end.
Result<LayerTree> treeAfterStep(const Document& document, LayerStep step);
Result<LayerTree> treeAfterRemoving(const Document& document);
/// Arranges the layers as in `tree`, and keeps the current ones current. Refuses, with a notice, a tree that the level
/// cannot have.
void rearrangeLayers(Document& document, const QString& label, const Result<LayerTree>& tree);

void moveLayer(Document& document, LayerStep step);
/// Removes a group with its members, and an object layer with its objects.
void removeLayer(Document& document);
/// Puts a copy in front of the item, with copies of its members or its objects.
void duplicateLayer(Document& document);
/// The new layer is drawn with the players. A level's first one takes all of its objects.
void addObjectLayer(Document& document);
/// Puts the item into a new group.
void groupLayer(Document& document);
/// The current item must be a group. Its members take its place.
void ungroupLayers(Document& document);
/// The level must have an object layer.
void moveSelectionToObjectLayer(Document& document);

} // namespace fuseyard
