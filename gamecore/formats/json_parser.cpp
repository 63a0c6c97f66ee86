#include "gamecore/formats/rapidjson.h"
#include "gamecore/formats/text_encoding.h"
#include "gamecore/formats/tree_builder.h"

namespace fuseyard {
namespace {

/// Qt's own parser would tell no lines, accept repeated keys, and take 16 bytes for each cell.
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents> {
public:
    JsonEvents(QByteArrayView text, const rapidjson::StringStream& stream, const Progress& progress)
        : m_text(text), m_stream(stream), m_progress(progress) {}

    TreeBuilder tree;

    /// `place` must not be before that of an earlier call.
    int lineAt(std::size_t place) {
        const qsizetype end = std::clamp(static_cast<qsizetype>(place), m_counted, m_text.size());
        m_line += static_cast<int>(std::count(m_text.begin() + m_counted, m_text.begin() + end, '\n'));
        m_counted = end;
        return m_line;
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these by name.
    bool Null() { return add({Type::Nothing}); }
    bool Bool(bool value) { return add({Type::Scalar, 0, {}, value ? "true" : "false"}); }
    bool String(const char* text, rapidjson::SizeType length, bool) {
        return add({Type::Scalar, 0, {}, {text, length}, {}, true});
    }
    bool RawNumber(const char* text, rapidjson::SizeType length, bool) {
        if (!m_cells)
            return add({Type::Scalar, 0, {}, {text, length}});
        m_cells->scalar.append(text, length).push_back(',');
        if (++m_numbers % (1 << 16) == 0)
            m_progress.report(static_cast<std::int64_t>(m_stream.Tell()), m_text.size());
        return true;
    }
    bool StartObject() { return open(Type::Mapping); }
    bool EndObject(rapidjson::SizeType) {
        tree.close();
        return true;
    }
    bool StartArray() {
        if (m_cells || tree.awaitedKey().toLower() != "data")
            return open(Type::List);
        m_cells = YamlNode{Type::Scalar, line()};
        return true;
    }
    bool EndArray(rapidjson::SizeType) {
        if (auto cells = std::exchange(m_cells, std::nullopt))
            tree.add(*std::move(cells));
        else
            tree.close();
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    using Type = YamlNode::Type;

    int line() { return lineAt(m_stream.Tell()); }

    void refuseAmongCells() {
        if (m_cells)
            refuseLine(line(), phrase("\"data\" must be a flat list of numbers"));
    }

    bool add(YamlNode node) {
        refuseAmongCells();
        node.line = line();
        if (node.scalar.find('\0') != std::string::npos)
            node.refuse(phrase("a text holds the character \\u0000"));
        tree.add(std::move(node));
        return true;
    }

    bool open(Type type) {
        refuseAmongCells();
        tree.open({type, line()});
        return true;
    }

    QByteArrayView m_text;
    const rapidjson::StringStream& m_stream;
    const Progress& m_progress;
    std::optional<YamlNode> m_cells;
    qsizetype m_counted = 0;
    int m_line = 1;
    int m_numbers = 0;
};

} // namespace

YamlNode parseJson(const QByteArray& bytes, const Progress& progress) {
    const QByteArray text = valueOrRefuse(normaliseText(bytes));
    refuseHugeTree(text, Notation::Json);
    rapidjson::StringStream stream(text.constData());
    JsonEvents events(text, stream, progress);
    constexpr unsigned asTyped =
        rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    if (const auto result = rapidjson::Reader().Parse<asTyped>(stream, events); result.IsError())
        refuseLine(
            events.lineAt(result.Offset()),
            phrase("this is not valid JSON: %1", QString(rapidjson::GetParseError_En(result.Code())).chopped(1)));
    return events.tree.takeRoot();
}

} // namespace fuseyard
