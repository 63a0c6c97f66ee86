#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/yaml.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <set>
#include <sstream>

namespace fuseyard {
namespace {

/// Builds the tree from yaml-cpp's events. Its own tree would accept repeated keys and alias bombs.
class TreeBuilder : public YAML::EventHandler {
public:
    YamlNode takeRoot() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { add({Type::Nothing, mark.line + 1}); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        refuseLine(mark.line + 1, phrase("YAML aliases are not supported"), phrase("Write the value out"));
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& value) override {
        add({Type::Scalar, mark.line + 1, {}, value});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        open({Type::List, mark.line + 1});
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
        open({Type::Mapping, mark.line + 1});
    }
    void OnMapEnd() override { close(); }

private:
    using Type = YamlNode::Type;

    struct OpenNode {
        YamlNode node;
        std::set<QString> keys = {};
        QString key = {};
        int keyLine = 0; ///< 0 while a mapping waits for its next key.
    };

    void open(YamlNode node) {
        if (countOf(m_open) >= limits::nesting)
            node.refuse(phrase("values are nested deeper than the limit of %1", limits::nesting));
        if (!m_open.empty())
            node.name = m_open.back().node.type == Type::List ? m_open.back().node.name : m_open.back().key;
        m_open.push_back({std::move(node)});
    }

    void close() {
        YamlNode node = std::move(m_open.back().node);
        m_open.pop_back();
        add(std::move(node));
    }

    void add(YamlNode node) {
        if (++m_count > limits::yamlNodes)
            node.refuse(phrase("the file has more values than the limit of %1", limits::yamlNodes));
        if (m_open.empty()) {
            if (m_root.type == Type::Nothing)
                m_root = std::move(node);
            else if (node.type != Type::Nothing)
                node.refuse(phrase("a second YAML document begins here"), phrase("Keep one document in a file"));
            return;
        }
        OpenNode& parent = m_open.back();
        if (parent.node.type == Type::List) {
            node.name = parent.node.name;
        } else if (parent.keyLine == 0) {
            takeKey(parent, node);
            return;
        } else {
            node.name = parent.key;
            node.line = std::exchange(parent.keyLine, 0);
        }
        parent.node.children.push_back(std::move(node));
    }

    static void takeKey(OpenNode& mapping, const YamlNode& key) {
        if (key.type != Type::Scalar)
            key.refuse(phrase("a key must be a word"));
        mapping.key = key.text();
        mapping.keyLine = key.line;
        if (!mapping.keys.insert(mapping.key).second)
            key.refuse(phrase("the key \"%1\" appears twice", excerpt(mapping.key)), phrase("Keep one of them"));
    }

    YamlNode m_root{Type::Nothing, 1};
    std::vector<OpenNode> m_open;
    int m_count = 0;
};

} // namespace

YamlNode parseYaml(const QByteArray& bytes) {
    const QByteArray text = valueOrRefuse(normaliseText(bytes, StrayBytes::Refuse));
    // yaml-cpp lets an unclosed quote swallow the rest of a file, but not an end-of-document marker.
    std::istringstream stream(text.toStdString() + "\n...\n");
    TreeBuilder builder;
    try {
        YAML::Parser parser(stream);
        // yaml-cpp makes no progress at a stray comma, and reports empty documents for ever.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents)
            if (documents > 8)
                refuseLine(1, phrase("this is not valid YAML: it holds a stray comma or many documents"));
    } catch (const YAML::Exception& error) {
        const QList<QByteArray> lines = text.split('\n');
        const int line = std::clamp(error.mark.line + 1, 1, countOf(lines));
        if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR) {
            const qsizetype quote = std::max(text.lastIndexOf('"'), text.lastIndexOf('\''));
            refuseLine(static_cast<int>(text.left(quote).count('\n')) + 1, phrase("a quotation mark is never closed"));
        }
        const bool tabs = lines[line - 1].startsWith('\t') || lines[line - 1].contains(" \t");
        const QString remedy = text.contains("\u00a0")
                                   ? phrase("The file has non-breaking spaces: replace them with plain ones")
                                   : QString();
        refuseLine(line, phrase("this is not valid YAML: %1", QString::fromStdString(error.msg)),
                   tabs ? phrase("Indent with spaces, not tabs") : remedy);
    }
    return builder.takeRoot();
}

} // namespace fuseyard
