#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/tree_builder.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <istream>

namespace fuseyard {
namespace {

/// yaml-cpp's own tree would accept repeated keys and alias bombs.
class YamlEvents : public YAML::EventHandler {
public:
    TreeBuilder tree;

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { tree.add({Type::Nothing, mark.line + 1}); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        refuseLine(mark.line + 1, phrase("YAML aliases are not supported"), phrase("Write the value out"));
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& value) override {
        tree.add({Type::Scalar, mark.line + 1, {}, value});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        tree.open({Type::List, mark.line + 1});
    }
    void OnSequenceEnd() override { tree.close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
        tree.open({Type::Mapping, mark.line + 1});
    }
    void OnMapEnd() override { tree.close(); }

private:
    using Type = YamlNode::Type;
};

/// Hands the text to yaml-cpp in pieces, and reports each.
class Feed final : public std::streambuf {
public:
    Feed(QByteArray text, Progress progress) : m_text(std::move(text)), m_progress(std::move(progress)) {
        m_progress.report(0, m_text.size());
    }

protected:
    int_type underflow() override {
        constexpr qsizetype piece = 1 << 16;
        if (m_given == m_text.size())
            return traits_type::eof();
        // yaml-cpp reads the first piece in a constructor, which would leak if cancelled.
        if (m_given > 0)
            m_progress.report(m_given, m_text.size());
        char* next = m_text.data() + m_given;
        m_given = std::min(m_given + piece, m_text.size());
        setg(m_text.data(), next, m_text.data() + m_given);
        return traits_type::to_int_type(*next);
    }

private:
    QByteArray m_text;
    Progress m_progress;
    qsizetype m_given = 0;
};

void refuseConflictMarkers(const QByteArray& text) {
    const qsizetype marker = text.startsWith("<<<<<<< ") ? 0 : text.indexOf("\n<<<<<<< ");
    if (marker >= 0)
        refuseLine(static_cast<int>(QByteArrayView(text).first(marker + 1).count('\n')) + 1,
                   phrase("a merge conflict begins here"),
                   phrase("Keep one side in a text editor, and remove the markers"));
}

} // namespace

YamlNode parseYaml(const QByteArray& bytes, const Progress& progress) {
    const QByteArray text = valueOrRefuse(normaliseText(bytes, StrayBytes::Refuse));
    refuseConflictMarkers(text);
    refuseHugeTree(text, Notation::Yaml);
    // yaml-cpp lets an unclosed quote swallow the rest of a file, but not an end-of-document marker.
    Feed feed(text + "\n...\n", progress);
    std::istream stream(&feed);
    stream.exceptions(std::ios::badbit);
    YamlEvents events;
    try {
        YAML::Parser parser(stream);
        // yaml-cpp makes no progress at a stray comma, and reports empty documents for ever.
        for (int documents = 0; parser.HandleNextDocument(events); ++documents)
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
    return events.tree.takeRoot();
}

} // namespace fuseyard
