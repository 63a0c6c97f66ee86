#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/formats/text/tree_limits.h"
#include "gamecore/formats/yaml/long_values.h"
#include "gamecore/formats/yaml/source_scanner.h"
#include "gamecore/formats/yaml/tree_builder.h"

#include <QRegularExpression>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <istream>

namespace fuseyard {
namespace {

/// Builds YamlNodes from yaml-cpp's events. The library's own tree would accept repeated keys and alias bombs.
class YamlEvents : public YAML::EventHandler {
public:
    explicit YamlEvents(LongValues& text) : source(text.shortened()), m_longValues(text) {}

    TreeBuilder tree;
    SourceScanner source;

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override {
        source.checkNodeStart(mark.pos, mark.line + 1);
        if (const QString key = tree.awaitedKey(); !key.isEmpty() && m_inBraces.back() && !source.colonFollows())
            refuseLoneKey(key);
        tree.add({.type = Type::Nothing, .line = mark.line + 1, .ambiguity = source.passNull(mark.pos)});
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
        throwAtLine(mark.line + 1, phrase("YAML aliases are not supported"), phrase("Write the value out"));
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& value) override {
        m_scalarLine = mark.line + 1;
        source.checkNodeStart(mark.pos, m_scalarLine);
        tree.add({.type = Type::Scalar,
                  .line = m_scalarLine,
                  .scalar = m_longValues.restore(value),
                  .ambiguity = source.passScalar(mark.pos, value)});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        source.checkNodeStart(mark.pos, mark.line + 1);
        tree.open({Type::List, mark.line + 1});
    }
    void OnSequenceEnd() override { tree.close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                    YAML::EmitterStyle::value style) override {
        source.checkNodeStart(mark.pos, mark.line + 1);
        tree.open({Type::Mapping, mark.line + 1});
        m_inBraces.push_back(style == YAML::EmitterStyle::Flow);
    }
    void OnMapEnd() override {
        m_inBraces.pop_back();
        tree.close();
    }

private:
    using Type = YamlNode::Type;

    /// Between braces a comma ends a value, so "{x: 12,5}" is read as "x: 12" and a key "5" that has no value.
    [[noreturn]] void refuseLoneKey(const QString& key) const {
        if (parseInteger(key))
            throwAtLine(m_scalarLine, phrase("\",%1\" looks like part of a number", excerpt(key)),
                        phrase("Write decimals with a point") + ". " + quotingAdvice());
        throwAtLine(m_scalarLine, phrase("between braces, YAML reads \"%1\" as a key that has no value", excerpt(key)),
                    phrase("Put a space after each colon, and single quotes around a value that has a comma"));
    }

    LongValues& m_longValues;
    std::vector<bool> m_inBraces; ///< Says for each open mapping whether it is written between braces.
    int m_scalarLine = 1;
};

/// Hands the text to yaml-cpp in pieces, and reports the progress before each.
class ProgressStreamBuffer final : public std::streambuf {
public:
    ProgressStreamBuffer(QByteArray text, Progress progress)
        : m_text(std::move(text)), m_progress(std::move(progress)) {
        m_progress.report(0, m_text.size());
    }

protected:
    int_type underflow() override {
        constexpr qsizetype pieceSize = 1 << 16;
        if (m_given == m_text.size())
            return traits_type::eof();
        // yaml-cpp reads the first piece in a constructor, which would leak if cancelled.
        if (m_given > 0)
            m_progress.report(m_given, m_text.size());
        char* next = m_text.data() + m_given;
        m_given = std::min(m_given + pieceSize, m_text.size());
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
        throwAtLine(static_cast<int>(QByteArrayView(text).first(marker + 1).count('\n')) + 1,
                    phrase("a merge conflict begins here"),
                    phrase("Keep one side in a text editor, and remove the markers"));
}

/// A "#" between braces hides the closing one, which the parser misses only some lines later.
void refuseCommentInBraces(const QList<QByteArray>& lines, int lastLine) {
    static const QRegularExpression hidden(R"(\A[^#]*[{[][^#]*\s#\S[^#]*[]}]\s*\z)");
    for (int line = lastLine; line >= std::max(1, lastLine - 10); --line)
        if (QString::fromUtf8(lines[line - 1].left(4096)).contains(hidden))
            throwAtLine(line, phrase("YAML reads # as the start of a comment, which hides the rest of this line"),
                        quotingAdvice());
}

[[noreturn]] void refuseSyntax(const QByteArray& text, const YAML::Exception& error) {
    const QList<QByteArray> lines = text.split('\n');
    const int line = std::clamp(error.mark.line + 1, 1, countOf(lines));
    if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR) {
        const qsizetype quote = std::max(text.lastIndexOf('"'), text.lastIndexOf('\''));
        throwAtLine(static_cast<int>(text.left(quote).count('\n')) + 1, phrase("a quotation mark is never closed"));
    }
    refuseCommentInBraces(lines, line);
    QString remedy = quotingAdvice();
    if (lines[line - 1].startsWith('\t') || lines[line - 1].contains(" \t"))
        remedy = phrase("Indent with spaces, not tabs");
    else if (text.contains("\u00a0"))
        remedy = phrase("The file has non-breaking spaces: replace them with plain ones");
    throwAtLine(line, phrase("this is not valid YAML: %1", QString::fromStdString(error.msg)), remedy);
}

} // namespace

YamlNode parseYaml(const QByteArray& bytes, const Progress& progress, std::vector<YamlComment>* comments) {
    LongValues longValues(valueOrThrow(normaliseText(bytes)));
    const QByteArray& text = longValues.shortened();
    refuseConflictMarkers(text);
    refuseHugeTree(text, Notation::Yaml);
    // yaml-cpp lets an unclosed quote swallow the rest of a file, but not an end-of-document marker.
    ProgressStreamBuffer feed(text + "\n...\n", progress);
    std::istream stream(&feed);
    stream.exceptions(std::ios::badbit);
    YamlEvents events(longValues);
    try {
        YAML::Parser parser(stream);
        // yaml-cpp makes no progress at a stray comma, and reports empty documents for ever.
        for (int documents = 0; parser.HandleNextDocument(events); ++documents)
            if (documents > 8)
                throwAtLine(1, phrase("this is not valid YAML: it holds a stray comma or many documents"));
    } catch (const YAML::Exception& error) {
        refuseSyntax(text, error);
    }
    if (comments)
        *comments = events.source.comments();
    return events.tree.takeRoot();
}

} // namespace fuseyard
