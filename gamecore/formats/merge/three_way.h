#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

#include <QStringList>

#include <array>
#include <map>
#include <optional>
#include <set>

namespace fuseyard::merge {

/// The three versions of one thing: the one that both sides began with, and what each made of it.
template <typename T>
struct ThreeWay {
    T base;
    T ours;
    T theirs;

    /// Returns the three versions of one member.
    template <typename Member, typename Owner>
    ThreeWay<Member> part(Member Owner::* member) const {
        return {base.*member, ours.*member, theirs.*member};
    }

    template <typename Function>
    auto transformed(Function function) const -> ThreeWay<std::decay_t<decltype(function(base))>> {
        return {function(base), function(ours), function(theirs)};
    }
};

/// An element of a list, with a key that is the same for the same element in all three versions.
template <typename T>
struct Keyed {
    QString key;
    T item;

    bool operator==(const Keyed&) const = default;
};

template <typename T>
std::vector<Keyed<T>> withKeys(const std::vector<T>& items, const QStringList& keys) {
    Q_ASSERT(countOf(items) == keys.size());
    std::vector<Keyed<T>> keyed;
    keyed.reserve(items.size());
    for (int index = 0; index < countOf(items); ++index)
        keyed.push_back({keys[index], at(items, index)});
    return keyed;
}

template <typename T>
ThreeWay<std::vector<Keyed<T>>> withKeys(const ThreeWay<std::vector<T>>& lists, const ThreeWay<QStringList>& keys) {
    return {withKeys(lists.base, keys.base), withKeys(lists.ours, keys.ours), withKeys(lists.theirs, keys.theirs)};
}

template <typename T>
QStringList keysOf(const std::vector<Keyed<T>>& keyed) {
    QStringList keys;
    for (const Keyed<T>& each : keyed)
        keys << each.key;
    return keys;
}

template <typename T>
std::vector<T> itemsOf(const std::vector<Keyed<T>>& keyed) {
    std::vector<T> items;
    items.reserve(keyed.size());
    for (const Keyed<T>& each : keyed)
        items.push_back(each.item);
    return items;
}

/// Returns `leading` with the keys added that only `other` has. Each goes after the key that it follows in `other`.
QStringList interleaved(const QStringList& leading, const QStringList& other);

/// The two branches of a merge, as git names them.
enum class Side : std::uint8_t { Ours, Theirs };

/// Merges values, tables and lists. Where the sides conflict, it notes that and takes the side that it favours.
class Resolver {
public:
    explicit Resolver(Side favoured) : m_favoured(favoured) {}

    const QStringList& conflicts() const { return m_conflicts; }

    /// Records a conflict, and returns the favoured side's value.
    template <typename T>
    T conflict(const QString& description, const T& ours, const T& theirs) {
        m_conflicts << description;
        return m_favoured == Side::Ours ? ours : theirs;
    }

    /// Takes the version that changed. `cause` says why two changes cannot be combined.
    template <typename T>
    T whole(const ThreeWay<T>& values, const QString& where, const QString& cause) {
        if (values.theirs == values.base || values.theirs == values.ours)
            return values.ours;
        if (values.ours == values.base)
            return values.theirs;
        return conflict(where + ": " + cause, values.ours, values.theirs);
    }

    template <typename T>
    T value(const ThreeWay<T>& values, const QString& where) {
        return whole(values, where, phrase("both sides changed it"));
    }

    /// Merges a table key by key.
    template <typename T>
    std::map<QString, T> value(const ThreeWay<std::map<QString, T>>& tables, const QString& where) {
        std::map<QString, T> all = tables.ours;
        all.insert(tables.theirs.begin(), tables.theirs.end());
        std::map<QString, T> merged;
        for (const auto& entry : all) {
            const QString& key = entry.first;
            const auto versions = tables.transformed([&](const std::map<QString, T>& table) {
                return table.contains(key) ? std::optional(table.at(key)) : std::nullopt;
            });
            if (const auto chosen = value(versions, where + ", " + excerpt(key)))
                merged[key] = *chosen;
        }
        return merged;
    }

    /// Merges some members of a struct. Each of `named` is a pair of a pointer to a member and its name for messages.
    template <typename T, typename... Named>
    void members(T& merged, const ThreeWay<T>& versions, const QString& where, Named... named) {
        ((merged.*named.first = value(versions.part(named.first), where + ", " + named.second)), ...);
    }

    /// Merges a list item by item. `mergeItem` gets the items that all three versions have and that both sides changed.
    /// Removing an item whose key is among `needed` conflicts with the other side, which has begun to use it.
    template <typename T, typename Describe, typename Merge>
    std::vector<Keyed<T>> list(const ThreeWay<std::vector<Keyed<T>>>& lists, const QString& noun, Describe describe,
                               Merge mergeItem, const std::set<QString>& needed = {}) {
        std::map<QString, ThreeWay<std::optional<T>>> items;
        for (const Keyed<T>& each : lists.base)
            items[each.key].base = each.item;
        for (const Keyed<T>& each : lists.ours)
            items[each.key].ours = each.item;
        for (const Keyed<T>& each : lists.theirs)
            items[each.key].theirs = each.item;
        const auto isInAll = [&](const QString& key) {
            return items[key].base && items[key].ours && items[key].theirs;
        };
        std::vector<Keyed<T>> merged;
        for (const QString& key : order(lists.transformed(keysOf<T>), noun, isInAll)) {
            const auto& [base, ours, theirs] = items[key];
            const std::optional<T>& named = ours ? ours : theirs;
            if (!named)
                continue;
            const QString where = noun + " \"" + excerpt(describe(*named)) + '"';
            std::optional<T> chosen;
            if (base && ours && theirs && ours != base && theirs != base)
                chosen = mergeItem(ThreeWay<T>{*base, *ours, *theirs}, where);
            else if (ours && theirs)
                chosen = value(items[key], where);
            else if (needed.contains(key))
                chosen = conflict(phrase("%1: one side removed it, and the other uses it", where), ours, theirs);
            else
                chosen = whole(items[key], where, phrase("one side removed it, and the other changed it"));
            if (chosen)
                merged.push_back({key, *std::move(chosen)});
        }
        return merged;
    }

private:
    /// Returns the keys of both sides. If one side reordered the items that all three versions have, its order leads.
    template <typename Predicate>
    QStringList order(const ThreeWay<QStringList>& keys, const QString& noun, Predicate isInAll) {
        const ThreeWay<QStringList> common = keys.transformed([&](QStringList each) {
            each.removeIf([&](const QString& key) { return !isInAll(key); });
            return each;
        });
        const bool oursLead = value(common, phrase("the order of each %1", noun)) == common.ours;
        return oursLead ? interleaved(keys.ours, keys.theirs) : interleaved(keys.theirs, keys.ours);
    }

    Side m_favoured;
    QStringList m_conflicts;
};

} // namespace fuseyard::merge
