#pragma once

#include "gamecore/formats/yaml/yaml.h"

#include <set>

namespace fuseyard {

/// Builds a tree from a parser's events, and refuses repeated keys. In a mapping, keys and values come in turn.
class TreeBuilder {
public:
    void open(YamlNode node);
    void close();
    void add(YamlNode node);
    /// Returns the key whose value comes next, or an empty text if there is none.
    QString awaitedKey() const;
    YamlNode takeRoot() { return std::move(m_root); }

private:
    /// A list or mapping that has not ended yet.
    struct OpenNode {
        YamlNode node;
        std::set<QString> keys = {};
        QString key = {};
        int keyLine = 0; ///< It is 0 while a mapping waits for its next key.
    };

    static void takeKey(OpenNode& mapping, const YamlNode& key);

    YamlNode m_root{YamlNode::Type::Nothing, 1};
    std::vector<OpenNode> m_open;
    int m_count = 0;
};

} // namespace fuseyard
