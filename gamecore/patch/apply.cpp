#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/patch/map_shape.h"
#include "gamecore/patch/members.h"

#include <QSet>

#include <list>

namespace fuseyard {
namespace {

/// Puts the item that a refusal is about in front of its cause.
template <typename Item>
tl::unexpected<Diagnostic> misfitIn(const ItemKey& key, const QString& cause) {
    if constexpr (std::is_same_v<Item, Level>)
        return failure(phrase("level \"%1\": %2", excerpt(key.id), cause));
    else if constexpr (std::is_same_v<Item, Layer>)
        return failure(phrase("layer \"%1\": %2", excerpt(key.id), cause));
    else if constexpr (std::is_same_v<Item, Object>)
        return failure(phrase("object \"%1\": %2", excerpt(key.id), cause));
    else
        return failure(phrase("tileset %1: %2", excerpt(key.id), cause));
}

/// Removes, moves and inserts the items of one list, in a time that is linear in the list and the patch.
template <typename Item>
class ListRearranger {
public:
    ListRearranger(std::vector<Item> items, const ItemKeys& keys) {
        for (int index = 0; index < countOf(items); ++index)
            m_positions.insert(keys.keyAt(index), m_items.insert(m_items.end(), std::move(at(items, index))));
    }

    Result<> remove(const ListEntry<Item>& entry) {
        if (!m_positions.contains(entry.key))
            return misfitIn<Item>(entry.key, phrase("it is missing"));
        const Position position = m_positions.take(entry.key);
        if (!entry.item)
            m_moving.insert(entry.key, std::move(*position));
        else if (*entry.item != *position)
            return misfitIn<Item>(entry.key, phrase("it has been changed, so it is not removed"));
        m_items.erase(position);
        return {};
    }

    Result<> insert(const ListEntry<Item>& entry) {
        if (m_positions.contains(entry.key))
            return misfitIn<Item>(entry.key, phrase("it exists already"));
        if (!entry.item && !m_moving.contains(entry.key))
            return misfitIn<Item>(entry.key, phrase("it is missing"));
        Item item = entry.item ? *entry.item : m_moving.take(entry.key);
        m_positions.insert(entry.key, m_items.insert(positionBehind(entry.follows), std::move(item)));
        return {};
    }

    Result<std::vector<Item>> finish() {
        if (!m_moving.isEmpty())
            return misfitIn<Item>(m_moving.cbegin().key(), phrase("the patch moves it but does not say where"));
        return std::vector<Item>(std::make_move_iterator(m_items.begin()), std::make_move_iterator(m_items.end()));
    }

private:
    using Position = typename std::list<Item>::iterator;

    Position positionBehind(const std::optional<ItemKey>& key) {
        if (!key)
            return m_items.begin();
        const auto found = m_positions.constFind(*key);
        return found == m_positions.cend() ? m_items.end() : std::next(*found);
    }

    std::list<Item> m_items;
    QHash<ItemKey, Position> m_positions;
    QHash<ItemKey, Item> m_moving; ///< The items that were taken out to be inserted elsewhere.
};

/// Has one `change` for each kind of patch. After a failure the value is half changed, so it works on a copy.
class Applier {
public:
    template <typename T>
    Result<> change(T& value, const ValuePatch<T>& patch) {
        if (!patch)
            return {};
        if (value != patch->before)
            return failure(phrase("one of its values has been changed"));
        value = patch->after;
        return {};
    }

    template <typename T>
    Result<> change(std::map<QString, T>& table, const TablePatch<T>& patch) {
        for (const auto& [key, entry] : patch) {
            const auto found = table.find(key);
            const bool fits = found == table.end() ? !entry.before : entry.before == found->second;
            if (!fits)
                return failure(phrase("\"%1\" has been changed", excerpt(key)));
            if (entry.after)
                table[key] = *entry.after;
            else
                table.erase(key);
        }
        return {};
    }

    Result<> change(TileGrid& grid, const GridPatch& patch) {
        // This is checked before the cells are allocated, so that a patch cannot ask for more memory than a map has.
        m_cells += static_cast<std::int64_t>(patch.sizeAfter.area());
        if (m_cells > limits::cells)
            return failure(phrase("the map would have more than %1 cells", limits::cells));
        return applyToGrid(patch, grid);
    }

    template <typename Item, typename ItemPatch>
    Result<> change(Shared<std::vector<Item>>& items, const ListPatch<Item, ItemPatch>& patch) {
        // An untouched list stays shared.
        return changesNothing(patch) ? Result<>() : change(items.edit(), patch);
    }

    template <typename Item, typename ItemPatch>
    Result<> change(std::vector<Item>& items, const ListPatch<Item, ItemPatch>& patch) {
        if (changesNothing(patch))
            return {};
        const ItemKeys keys(items);
        QSet<ItemKey> done;
        for (const ListEdit<ItemPatch>& edit : patch.edited) {
            const int index = keys.indexOf(edit.key);
            if (index < 0)
                return misfitIn<Item>(edit.key, phrase("it is missing"));
            if (done.contains(edit.key))
                return misfitIn<Item>(edit.key, phrase("the patch changes it twice"));
            done.insert(edit.key);
            if (const Result<> changed = change(at(items, index), edit.patch); !changed)
                return misfitIn<Item>(edit.key, changed.error().cause);
        }
        if (patch.removed.empty() && patch.inserted.empty())
            return {};

        ListRearranger<Item> list(std::move(items), keys);
        for (const ListEntry<Item>& entry : patch.removed)
            if (Result<> removed = list.remove(entry); !removed)
                return removed;
        for (const ListEntry<Item>& entry : patch.inserted)
            if (Result<> inserted = list.insert(entry); !inserted)
                return inserted;
        Result<std::vector<Item>> rearranged = list.finish();
        if (!rearranged)
            return failure(rearranged.error());
        items = std::move(*rearranged);
        return {};
    }

    template <patching::Record T, patching::Record Patch>
    Result<> change(T& record, const Patch& patch) {
        Result<> result;
        const auto changeMember = [&](auto& member, const auto& memberPatch) {
            if (result)
                result = this->change(member, memberPatch);
        };
        patching::forEachMember(changeMember, record, patch);
        return result;
    }

private:
    template <typename Item, typename ItemPatch>
    static bool changesNothing(const ListPatch<Item, ItemPatch>& patch) {
        return patch.removed.empty() && patch.inserted.empty() && patch.edited.empty();
    }

    std::int64_t m_cells = 0; ///< The area of all grids that were changed so far.
};

} // namespace

Result<> apply(const MapPatch& patch, Map& map) {
    Map changed = map;
    if (const Result<> applied = Applier().change(changed, patch); !applied)
        return failure(phrase("the change does not fit the map: %1", applied.error().cause));
    if (Result<> shape = checkMapShape(changed); !shape)
        return shape;
    map = std::move(changed);
    return {};
}

} // namespace fuseyard
