#pragma once

#include "gamecore/base/random.h"

#include <QStringList>

#include <vector>

/// The ids by which a level or a layer is told from the others of its list, across renaming, moving and merging.
///
/// An item with an empty `id` is identified by its name. So a map that was written by hand, or before there were ids,
/// has the same ids on every branch without being changed. An id is stored only once the name no longer gives it.
namespace fuseyard {

/// Six letters and digits that spell no word.
QString randomId(Random& random);

/// `ids`, with each empty one derived from the name in the same place: "Ground", then "Ground#2" for a namesake.
QStringList completeIds(QStringList ids, const QStringList& names);

template <class Item>
QStringList namesOf(const std::vector<Item>& items) {
    QStringList names;
    for (const Item& item : items)
        names << item.name;
    return names;
}

/// The id of each level or layer, whether it is stored or derived.
template <class Item>
QStringList idsOf(const std::vector<Item>& items) {
    QStringList stored;
    for (const Item& item : items)
        stored << item.id;
    return completeIds(stored, namesOf(items));
}

/// Calls `edit`, which may rename, reorder, add and remove the items. Each of those that stay keeps its id.
template <class Item, class Edit>
void editKeepingIds(std::vector<Item>& items, Edit edit) {
    const QStringList namesBefore = namesOf(items);
    QStringList ids = idsOf(items);
    for (Item& item : items)
        item.id = ids.takeFirst();
    edit();
    const QStringList namesAfter = namesOf(items);
    for (Item& item : items)
        if (item.id == item.name && namesBefore.count(item.name) <= 1 && namesAfter.count(item.name) == 1)
            item.id.clear();
}

} // namespace fuseyard
