#include "gamecore/base/indexing.h"
#include "gamecore/patch/members.h"

#include <bit>

namespace fuseyard {
namespace {

/// One `compare` for each kind of patch. Each fills in an empty patch, and returns whether the values differ.
/// They are members of a struct so that they can call each other in any order.
struct Differ {
    template <typename T>
    static bool compare(const T& before, const T& after, ValuePatch<T>& patch) {
        if (before != after)
            patch = Replacement<T>{before, after};
        return patch.has_value();
    }

    /// Tells 0 from -0, because a file does.
    static bool compare(double before, double after, ValuePatch<double>& patch) {
        if (std::bit_cast<std::uint64_t>(before) != std::bit_cast<std::uint64_t>(after))
            patch = Replacement<double>{before, after};
        return patch.has_value();
    }

    template <typename T>
    static bool compare(const std::map<QString, T>& before, const std::map<QString, T>& after, TablePatch<T>& patch) {
        for (const auto& [key, value] : before) {
            const auto found = after.find(key);
            if (found == after.end())
                patch[key] = {value, std::nullopt};
            else if (!isSame(value, found->second))
                patch[key] = {value, found->second};
        }
        for (const auto& [key, value] : after)
            if (!before.contains(key))
                patch[key] = {std::nullopt, value};
        return !patch.empty();
    }

    /// Does not read the texts or files that two maps share.
    template <typename Text>
    static bool isSame(const Text& first, const Text& second) {
        return (first.constData() == second.constData() && first.size() == second.size()) || first == second;
    }

    static bool isSame(const Shared<RuleSet>& first, const Shared<RuleSet>& second) { return first == second; }

    static bool compare(const TileGrid& before, const TileGrid& after, GridPatch& patch) {
        patch = diffGrids(before, after);
        return patch != GridPatch();
    }

    template <typename Item, typename ItemPatch>
    static bool compare(const Shared<std::vector<Item>>& before, const Shared<std::vector<Item>>& after,
                        ListPatch<Item, ItemPatch>& patch) {
        if (before.address() == after.address())
            return false;
        if (compareInPlace(*before, *after, patch))
            return !patch.edited.empty();
        patch = {};
        return compare(*before, *after, patch);
    }

    /// A shortcut for a few objects that were edited among many, which spares making a key for each. Returns false if
    /// the lists differ in any other way.
    template <typename ItemPatch>
    static bool compareInPlace(const std::vector<Object>& before, const std::vector<Object>& after,
                               ListPatch<Object, ItemPatch>& patch) {
        constexpr std::size_t mostEdits = 32;
        if (before.size() != after.size())
            return false;
        for (std::size_t index = 0; index < after.size(); ++index) {
            const QString& id = after[index].id;
            if (id.isEmpty() || !isSame(id, before[index].id) || patch.edited.size() > mostEdits)
                return false;
            ItemPatch changes;
            if (!compare(before[index], after[index], changes))
                continue;
            const auto namesakes = std::ranges::count(std::span(after).first(index), id, &Object::id);
            patch.edited.push_back({ItemKey{id, static_cast<int>(namesakes)}, std::move(changes)});
        }
        return true;
    }

    template <typename Item, typename ItemPatch>
    static bool compare(const std::vector<Item>& before, const std::vector<Item>& after,
                        ListPatch<Item, ItemPatch>& patch) {
        const ItemKeys oldKeys(before);
        const ItemKeys newKeys(after);
        std::vector<int> oldIndices;
        oldIndices.reserve(after.size());
        for (int index = 0; index < countOf(after); ++index)
            oldIndices.push_back(oldKeys.indexOf(newKeys.keyAt(index)));
        const std::vector<bool> stays = longestRisingSubsequence(oldIndices);

        for (int index = 0; index < countOf(before); ++index) {
            const int newIndex = newKeys.indexOf(oldKeys.keyAt(index));
            if (newIndex < 0)
                patch.removed.push_back({oldKeys.keyAt(index), oldKeys.keyBefore(index), at(before, index)});
            else if (!stays[static_cast<std::size_t>(newIndex)])
                patch.removed.push_back({oldKeys.keyAt(index), oldKeys.keyBefore(index)});
        }
        for (int index = 0; index < countOf(after); ++index) {
            const int oldIndex = at(oldIndices, index);
            if (oldIndex < 0) {
                patch.inserted.push_back({newKeys.keyAt(index), newKeys.keyBefore(index), at(after, index)});
                continue;
            }
            if (!stays[static_cast<std::size_t>(index)])
                patch.inserted.push_back({newKeys.keyAt(index), newKeys.keyBefore(index)});
            ItemPatch changes;
            if (compare(at(before, oldIndex), at(after, index), changes))
                patch.edited.push_back({newKeys.keyAt(index), std::move(changes)});
        }
        return !patch.removed.empty() || !patch.inserted.empty() || !patch.edited.empty();
    }

    template <patching::Record T, patching::Record Patch>
    static bool compare(const T& before, const T& after, Patch& patch) {
        bool differs = false;
        const auto compareMember = [&](const auto& oldValue, const auto& newValue, auto& memberPatch) {
            if (compare(oldValue, newValue, memberPatch))
                differs = true;
        };
        patching::forEachMember(compareMember, before, after, patch);
        return differs;
    }
};

} // namespace

MapPatch diff(const Map& before, const Map& after) {
    MapPatch patch;
    Differ::compare(before, after, patch);
    return patch;
}

bool MapPatch::isEmpty() const {
    return *this == MapPatch();
}

} // namespace fuseyard
