#include "gamecore/formats/merge/matching.h"

#include "gamecore/map/identity.h"

#include <QSet>

namespace fuseyard::merge {
namespace {

/// An item without an id that both sides lack may have been changed by each into one that seems new. Taking both of
/// those would make two items of one. An editor gives its new levels and layers ids, so those are known to be new.
template <typename Item>
bool mayBothHaveChangedOne(const ThreeWay<std::vector<Item>>& lists, const ThreeWay<QStringList>& keys) {
    const auto sets = keys.transformed([](const QStringList& each) { return QSet<QString>(each.begin(), each.end()); });
    bool vanished = false;
    for (int index = 0; index < countOf(lists.base); ++index)
        if (const QString& key = keys.base[index]; !sets.ours.contains(key) && !sets.theirs.contains(key))
            vanished = vanished || at(lists.base, index).id.isEmpty();
    const auto suspects = [&](const std::vector<Item>& side, const QStringList& sideKeys) {
        QSet<QString> found;
        for (int index = 0; index < countOf(side); ++index)
            if (!sets.base.contains(sideKeys[index]) && (std::is_same_v<Item, Object> || at(side, index).id.isEmpty()))
                found.insert(sideKeys[index]);
        return found;
    };
    return vanished && suspects(lists.ours, keys.ours) != suspects(lists.theirs, keys.theirs);
}

/// Groups the items that have no id by their names. Within a group, only their order tells them apart.
template <typename Item>
std::map<QString, std::vector<Item>> groupByName(const std::vector<Item>& items) {
    std::map<QString, std::vector<Item>> groups;
    for (const Item& item : items)
        if (item.id.isEmpty())
            groups[item.name].push_back(item);
    return groups;
}

/// Returns false if items of one name were added, removed or swapped, so that their order no longer says which is
/// which.
template <typename Item>
bool sameNamesStayInOrder(const std::vector<Item>& base, const std::vector<Item>& side) {
    const auto before = groupByName(base);
    for (const auto& [name, items] : groupByName(side)) {
        const auto old = before.find(name);
        if (old == before.end())
            continue;
        if (items.size() != old->second.size())
            return false;
        for (int index = 0; index < countOf(items); ++index)
            if (at(items, index) != at(old->second, index) && std::ranges::count(old->second, at(items, index)) > 0)
                return false;
    }
    return true;
}

template <typename Item>
bool differOnlyInName(Item first, const Item& second) {
    first.name = second.name;
    return first == second;
}

/// Returns the ids of a side's items. An item that was only renamed gets its id in the base, if that is unambiguous.
template <typename Item>
QStringList keysOfSide(const std::vector<Item>& base, const std::vector<Item>& side) {
    const QStringList baseKeys = idsOf(base);
    const QStringList ids = idsOf(side);
    std::vector<std::pair<int, int>> renames;
    for (int old = 0; old < countOf(base); ++old) {
        if (ids.contains(baseKeys[old]))
            continue;
        for (int index = 0; index < countOf(side); ++index)
            if (!baseKeys.contains(ids[index]) && differOnlyInName(at(base, old), at(side, index)))
                renames.emplace_back(old, index);
    }
    QStringList keys = ids;
    for (const auto& [old, index] : renames)
        if (std::ranges::count(renames, old, &std::pair<int, int>::first) == 1 &&
            std::ranges::count(renames, index, &std::pair<int, int>::second) == 1)
            keys[index] = baseKeys[old];
    return keys;
}

template <typename Item>
std::optional<ThreeWay<QStringList>> matchNamed(const ThreeWay<std::vector<Item>>& lists) {
    if (!sameNamesStayInOrder(lists.base, lists.ours) || !sameNamesStayInOrder(lists.base, lists.theirs))
        return std::nullopt;
    ThreeWay<QStringList> keys{idsOf(lists.base), keysOfSide(lists.base, lists.ours),
                               keysOfSide(lists.base, lists.theirs)};
    if (mayBothHaveChangedOne(lists, keys))
        return std::nullopt;
    return keys;
}

/// Returns a key that is made of everything but the object's id. It has line breaks, so it never equals an id.
QString contentOf(const Object& object) {
    const Figure& figure = object.figure;
    QStringList parts{QString(),   object.prefab, object.roundTrip, figure.shape,
                      figure.name, figure.kind,   figure.detail};
    for (const double number : {object.x, object.y, object.width, object.height, figure.rotation, figure.opacity,
                                static_cast<double>(figure.tile), static_cast<double>(figure.group)})
        parts << formatNumber(number);
    for (const auto& [name, value] : object.properties)
        parts << name << value;
    return parts.join(u'\n');
}

/// Equal objects are numbered in their order.
QStringList keysOfObjects(const std::vector<Object>& objects, const std::vector<Object>& base) {
    QSet<QString> baseIds;
    std::map<QString, int> unnamedInBase;
    for (const Object& object : base) {
        if (object.id.isEmpty())
            ++unnamedInBase[contentOf(object)];
        else
            baseIds.insert(object.id);
    }
    QStringList keys;
    std::map<QString, int> seen;
    for (const Object& object : objects) {
        const QString content = baseIds.contains(object.id) ? QString() : contentOf(object);
        // Saving gives an id to an object that had none.
        const bool byContent = object.id.isEmpty() || seen[content] < unnamedInBase[content];
        if (byContent) {
            keys << content + u'\n' + QString::number(seen[content]);
            ++seen[content];
        } else {
            keys << object.id;
        }
    }
    return keys;
}

} // namespace

std::optional<ThreeWay<QStringList>> match(const ThreeWay<std::vector<Level>>& levels) {
    return matchNamed(levels);
}

std::optional<ThreeWay<QStringList>> match(const ThreeWay<std::vector<Layer>>& layers) {
    return matchNamed(layers);
}

std::optional<ThreeWay<QStringList>> match(const ThreeWay<std::vector<Object>>& objects) {
    auto keys = objects.transformed([&](const std::vector<Object>& each) { return keysOfObjects(each, objects.base); });
    if (mayBothHaveChangedOne(objects, keys))
        return std::nullopt;
    return keys;
}

} // namespace fuseyard::merge
