#pragma once

#include <QHashFunctions>

#include <algorithm>
#include <limits>
#include <memory>
#include <vector>

namespace fuseyard {

/// A map whose copies share all that they have not changed. Copying takes constant time, and changing a copy takes
/// logarithmic time, whereas a QHash would copy all its entries. Any number of threads may read or copy one.
///
/// It is a tree in which each level picks a child by the next few bits of the key's hash. The entries are in the
/// leaves, and a leaf that grows too large is split. A change copies the shared nodes on the path to its leaf.
template <typename Key, typename Value>
class HashTrie {
public:
    /// Returns null if there is no such key. The value lives until this trie is changed or destroyed.
    const Value* find(const Key& key) const {
        const std::size_t hash = hashOf(key);
        const Node* node = m_root.get();
        for (int depth = 0; node && !node->isLeaf(); ++depth)
            node = node->children[slotOf(hash, depth)].get();
        if (!node)
            return nullptr;
        const auto found = std::ranges::find(node->entries, key, &Entry::first);
        return found != node->entries.end() ? &found->second : nullptr;
    }

    /// Returns the key's value for changing it. A missing key is added with the default value.
    Value& edit(const Key& key) {
        std::vector<Entry>& entries = ownLeafFor(key).entries;
        const auto found = std::ranges::find(entries, key, &Entry::first);
        return found != entries.end() ? found->second : entries.emplace_back(key, Value()).second;
    }

    void remove(const Key& key) {
        if (find(key))
            std::erase_if(ownLeafFor(key).entries, [&](const Entry& entry) { return entry.first == key; });
    }

    /// Calls `visit` with each key and its value, in no particular order.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        visitBelow(m_root.get(), visit);
    }

private:
    using Entry = std::pair<Key, Value>;
    /// A leaf has only entries, and any other node only children, which may be null.
    struct Node {
        std::vector<Entry> entries;
        std::vector<std::shared_ptr<Node>> children;

        bool isLeaf() const { return children.empty(); }
    };

    static constexpr int bitsPerLevel = 4;
    static constexpr std::size_t childrenPerNode = std::size_t{1} << bitsPerLevel;
    static constexpr std::size_t entriesPerLeaf = 16;
    /// At this depth the hash is used up, so a leaf is not split any more.
    static constexpr int deepest = std::numeric_limits<std::size_t>::digits / bitsPerLevel;

    static std::size_t hashOf(const Key& key) { return qHash(key, QHashSeed::globalSeed()); }
    static std::size_t slotOf(std::size_t hash, int depth) {
        Q_ASSERT(depth < deepest);
        return (hash >> (depth * bitsPerLevel)) % childrenPerNode;
    }

    /// Returns the node, after making sure that it exists and that no other trie shares it.
    static Node& own(std::shared_ptr<Node>& node) {
        if (!node)
            node = std::make_shared<Node>();
        else if (node.use_count() > 1)
            node = std::make_shared<Node>(*node);
        return *node;
    }

    static void split(Node& leaf, int depth) {
        leaf.children.resize(childrenPerNode);
        for (Entry& entry : std::exchange(leaf.entries, {}))
            own(leaf.children[slotOf(hashOf(entry.first), depth)]).entries.push_back(std::move(entry));
    }

    Node& ownLeafFor(const Key& key) {
        const std::size_t hash = hashOf(key);
        Node* node = &own(m_root);
        for (int depth = 0; depth < deepest; ++depth) {
            if (node->entries.size() >= entriesPerLeaf)
                split(*node, depth);
            if (node->isLeaf())
                break;
            node = &own(node->children[slotOf(hash, depth)]);
        }
        return *node;
    }

    template <typename Visit>
    static void visitBelow(const Node* node, const Visit& visit) {
        if (!node)
            return;
        for (const auto& [key, value] : node->entries)
            visit(key, value);
        for (const std::shared_ptr<Node>& child : node->children)
            visitBelow(child.get(), visit);
    }

    std::shared_ptr<Node> m_root;
};

} // namespace fuseyard
