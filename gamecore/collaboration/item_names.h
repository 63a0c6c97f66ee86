#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"
#include "gamecore/patch/item_key.h"

/// Names the levels, layers, objects and tilesets in a list, for the program and for people.
namespace fuseyard::collab {

/// Returns an id for each item. They all differ.
template <typename Item>
QStringList idsInList(const std::vector<Item>& items) {
    if constexpr (std::is_same_v<Item, Object> || std::is_same_v<Item, MapTileset>) {
        const ItemKeys keys(items);
        QStringList ids;
        for (int index = 0; index < countOf(items); ++index) {
            const ItemKey& key = keys.keyAt(index);
            ids << (key.occurrence == 0 ? key.id : key.id + u'#' + QString::number(key.occurrence));
        }
        return ids;
    } else {
        return idsOf(items);
    }
}

inline QHash<QString, int> indicesOf(const QStringList& ids) {
    QHash<QString, int> indices;
    for (int index = 0; index < countOf(ids); ++index)
        indices.insert(ids[index], index);
    return indices;
}

/// Returns what a message calls the item.
template <typename Item>
QString wordsFor(const Item& item) {
    if constexpr (std::is_same_v<Item, Level>)
        return phrase("the level \"%1\"", excerpt(item.name));
    else if constexpr (std::is_same_v<Item, Object>)
        return phrase("the object \"%1\"", excerpt((item.prefab + u' ' + item.id).trimmed()));
    else if constexpr (std::is_same_v<Item, MapTileset>)
        return phrase("the tileset \"%1\"", excerpt(item.tileset->label));
    else
        return phrase("the layer \"%1\"", excerpt(item.name));
}

} // namespace fuseyard::collab
