#include "gamecore/formats/yaml/tree_builder.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/text/tree_limits.h"

namespace fuseyard {
void TreeBuilder::open(YamlNode node) {
    if (countOf(m_open) >= limits::nesting)
        refuseTooDeep(node.line);
    if (!m_open.empty())
        node.name = m_open.back().node.type == YamlNode::Type::List ? m_open.back().node.name : m_open.back().key;
    m_open.push_back({std::move(node)});
}

void TreeBuilder::close() {
    Q_ASSERT(!m_open.empty());
    YamlNode node = std::move(m_open.back().node);
    m_open.pop_back();
    add(std::move(node));
}

void TreeBuilder::add(YamlNode node) {
    if (m_open.empty()) {
        if (m_root.type == YamlNode::Type::Nothing)
            m_root = std::move(node);
        else if (node.type != YamlNode::Type::Nothing)
            node.refuse(phrase("a second YAML document begins here"), phrase("Keep one document in a file"));
        return;
    }
    OpenNode& parent = m_open.back();
    if (parent.node.type == YamlNode::Type::List) {
        node.name = parent.node.name;
    } else if (parent.keyLine == 0) {
        takeKey(parent, node);
        return;
    } else {
        node.name = parent.key;
        node.line = parent.keyLine;
        parent.keyLine = 0;
    }
    ++m_count;
    if (m_count > limits::values)
        refuseTooManyValues(node.line);
    parent.node.children.push_back(std::move(node));
}

QString TreeBuilder::awaitedKey() const {
    return !m_open.empty() && m_open.back().keyLine != 0 ? m_open.back().key : QString();
}

void TreeBuilder::takeKey(OpenNode& mapping, const YamlNode& key) {
    if (key.type != YamlNode::Type::Scalar)
        key.refuse(phrase("a key must be a word"));
    mapping.key = key.word();
    mapping.keyLine = key.line;
    if (!mapping.keys.insert(mapping.key).second)
        key.refuse(phrase("the key \"%1\" appears twice", excerpt(mapping.key)), phrase("Keep one of them"));
}

} // namespace fuseyard
