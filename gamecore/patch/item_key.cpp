#include "gamecore/patch/item_key.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"

namespace fuseyard {

ItemKeys::ItemKeys(const std::vector<Level>& levels) {
    assign(idsOf(levels));
}

ItemKeys::ItemKeys(const std::vector<Layer>& layers) {
    assign(idsOf(layers));
}

ItemKeys::ItemKeys(const std::vector<Object>& objects) {
    QStringList ids;
    ids.reserve(countOf(objects));
    for (const Object& object : objects) {
        if (object.id.isEmpty())
            ids << object.prefab + u'@' + formatNumber(object.x) + u',' + formatNumber(object.y);
        else
            ids << object.id;
    }
    assign(ids);
}

ItemKeys::ItemKeys(const std::vector<MapTileset>& tilesets) {
    QStringList ids;
    for (const MapTileset& entry : tilesets)
        ids << QString::number(entry.firstId);
    assign(ids);
}

void ItemKeys::assign(const QStringList& ids) {
    m_keys.reserve(static_cast<std::size_t>(ids.size()));
    m_indices.reserve(ids.size());
    QHash<QString, int> repeats;
    for (const QString& id : ids) {
        ItemKey key{id};
        if (m_indices.contains(key))
            key.occurrence = ++repeats[id];
        m_indices.insert(key, countOf(m_keys));
        m_keys.push_back(std::move(key));
    }
}

const ItemKey& ItemKeys::keyAt(int index) const {
    return at(m_keys, index);
}

std::optional<ItemKey> ItemKeys::keyBefore(int index) const {
    if (index == 0)
        return std::nullopt;
    return keyAt(index - 1);
}

// Patience sorting. `ends[n]` is the index of the smallest number that ends a rising subsequence of length n + 1 so
// far. Those numbers rise with n, so a binary search finds the longest subsequence that the next number can extend.
std::vector<bool> longestRisingSubsequence(const std::vector<int>& numbers) {
    std::vector<int> ends;
    std::vector<int> previous(numbers.size(), -1);
    for (int index = 0; index < countOf(numbers); ++index) {
        if (at(numbers, index) < 0)
            continue;
        const auto slot =
            std::ranges::lower_bound(ends, at(numbers, index), {}, [&](int end) { return at(numbers, end); });
        if (slot != ends.begin())
            at(previous, index) = *std::prev(slot);
        if (slot == ends.end())
            ends.push_back(index);
        else
            *slot = index;
    }
    std::vector<bool> marked(numbers.size());
    for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = at(previous, index))
        marked[static_cast<std::size_t>(index)] = true;
    return marked;
}

} // namespace fuseyard
