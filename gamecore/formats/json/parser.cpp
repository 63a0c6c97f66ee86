#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/json/json.h"
#include "gamecore/formats/json/rapidjson.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/formats/text/tree_limits.h"

#include <cstring>
#include <set>

namespace fuseyard {

/// Counts lines as the parser advances. They cannot be counted afterwards, because parsing in place changes the text.
struct LineCountingStream : rapidjson::InsituStringStream {
    using rapidjson::InsituStringStream::InsituStringStream;

    char Take() {
        const char character = rapidjson::InsituStringStream::Take();
        if (character == '\n')
            ++line;
        return character;
    }

    int line = 1;
};

} // namespace fuseyard

/// RapidJSON 1.1 passes the right text of a number only if it may copy the stream.
template <>
struct rapidjson::StreamTraits<fuseyard::LineCountingStream> {
    enum { copyOptimization = 1 };
};

/// The general version copies the stream around every token, which would take a quarter of the time for a large file.
/// The text has been normalised, so it has no carriage returns.
template <>
inline void rapidjson::SkipWhitespace(fuseyard::LineCountingStream& is) {
    while (is.Peek() == ' ' || is.Peek() == '\n' || is.Peek() == '\t')
        is.Take();
}

namespace fuseyard {

namespace {

/// Turns RapidJSON's events into the flat list of a document's values. It implements `Mode::Large`.
class ValueCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueCollector> {
public:
    using Type = JsonValue::Type;

    ValueCollector(const LineCountingStream& stream, std::vector<JsonValue>& values)
        : m_stream(stream), m_values(values) {}

    // RapidJSON calls these by name.
    bool Null() { return add(Type::Null); }
    bool Bool(bool value) { return add(Type::Flag, 0, value ? 1 : 0); }
    bool RawNumber(const char* text, rapidjson::SizeType length, bool) {
        return add(Type::Number, offsetOf(text), length);
    }
    bool String(const char* text, rapidjson::SizeType length, bool) {
        return add(Type::String, offsetOf(text), length);
    }
    bool Key(const char* text, rapidjson::SizeType, bool) {
        m_keyOffset = offsetOf(text);
        m_keyLine = m_stream.line;
        return true;
    }
    bool StartObject() { return open(Type::Object); }
    bool EndObject(rapidjson::SizeType) { return close(); }
    bool StartArray() { return open(Type::List); }
    bool EndArray(rapidjson::SizeType) { return close(); }

    bool add(Type type, std::uint32_t textOffset = 0, std::uint32_t textLength = 0) {
        constexpr std::size_t mostValues = 1 << 24;
        if (m_values.size() == mostValues)
            throwAtLine(0, phrase("the file has more values than the limit of %1", mostValues));
        m_values.push_back({.type = type,
                            .line = awaitsMember() ? m_keyLine : m_stream.line,
                            .keyOffset = m_keyOffset,
                            .textOffset = textOffset,
                            .textLength = textLength});
        m_keyLine = 0;
        return true;
    }

    std::uint32_t offsetOf(const char* text) const { return static_cast<std::uint32_t>(text - m_stream.head_); }
    bool awaitsMember() const { return m_keyLine != 0; }
    int depth() const { return countOf(m_open); }
    int valueCount() const { return countOf(m_values); }

private:
    bool open(Type type) {
        m_open.push_back(m_values.size());
        return add(type);
    }

    bool close() {
        m_values[m_open.back()].span = static_cast<std::uint32_t>(m_values.size() - m_open.back());
        m_open.pop_back();
        return true;
    }

    const LineCountingStream& m_stream;
    std::vector<JsonValue>& m_values;
    std::vector<std::size_t> m_open; ///< The indexes of the lists and objects that have not ended yet.
    std::uint32_t m_keyOffset = 0;
    int m_keyLine = 0; ///< It is 0 unless a key is waiting for its value.
};

/// Stands between RapidJSON and a ValueCollector, and implements `Mode::CheckedWithCells`.
///
/// The numbers of a list of cells are moved together inside the text, each followed by a comma. The result begins one
/// byte before the first number, and the numbers had at least a comma between them. So it never overtakes the parser.
class CheckingCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, CheckingCollector> {
public:
    CheckingCollector(const LineCountingStream& stream, ValueCollector& collector, qsizetype textSize,
                      const Progress& progress)
        : m_stream(stream), m_collector(collector), m_textSize(textSize), m_progress(progress) {}

    // RapidJSON calls these by name.
    bool Null() {
        checkValue();
        return m_collector.Null();
    }

    bool Bool(bool value) {
        checkValue();
        return m_collector.Bool(value);
    }

    bool String(const char* text, rapidjson::SizeType length, bool copy) {
        checkValue();
        checkString(text, length);
        return m_collector.String(text, length, copy);
    }

    bool RawNumber(const char* text, rapidjson::SizeType length, bool copy) {
        if (m_inCells) {
            appendCell(m_collector.offsetOf(text), length);
            return true;
        }
        checkValue();
        return m_collector.RawNumber(text, length, copy);
    }

    bool Key(const char* text, rapidjson::SizeType length, bool copy) {
        checkString(text, length);
        if (!m_keys.back().emplace(text, length).second)
            throwAtLine(m_stream.line, phrase("the key \"%1\" appears twice", excerpt(QString::fromUtf8(text))),
                        phrase("Keep one of them"));
        m_lastKey = text;
        return m_collector.Key(text, length, copy);
    }

    bool StartObject() {
        checkContainer();
        m_keys.emplace_back();
        return m_collector.StartObject();
    }

    bool EndObject(rapidjson::SizeType count) {
        m_keys.pop_back();
        return m_collector.EndObject(count);
    }

    bool StartArray() {
        if (m_inCells || !m_collector.awaitsMember() || qstricmp(m_lastKey, "data") != 0) {
            checkContainer();
            return m_collector.StartArray();
        }
        checkValue();
        m_inCells = true;
        m_cellsLength = 0;
        // For a list that stays empty, the text is the zero byte that ends its key.
        m_cellsOffset = m_collector.offsetOf(m_lastKey + std::strlen(m_lastKey));
        return true;
    }

    bool EndArray(rapidjson::SizeType count) {
        if (!m_inCells)
            return m_collector.EndArray(count);
        m_inCells = false;
        m_stream.head_[m_cellsOffset + m_cellsLength] = '\0';
        return m_collector.add(JsonValue::Type::Cells, m_cellsOffset, m_cellsLength);
    }

private:
    void checkValue() const {
        if (m_inCells)
            throwAtLine(m_stream.line, phrase("\"data\" must be a flat list of numbers"));
        if (m_collector.valueCount() > limits::values)
            refuseTooManyValues(m_stream.line);
    }

    void checkContainer() const {
        checkValue();
        if (m_collector.depth() >= limits::nesting)
            refuseTooDeep(m_stream.line);
    }

    void checkString(const char* text, rapidjson::SizeType length) const {
        if (std::strlen(text) != length)
            throwAtLine(m_stream.line, phrase("a text holds the character \\u0000"));
    }

    void appendCell(std::uint32_t offset, std::uint32_t length) {
        constexpr int cellsPerReport = 1 << 16;
        if (m_cellsLength == 0)
            m_cellsOffset = offset - 1;
        char* end = m_stream.head_ + m_cellsOffset + m_cellsLength;
        std::memmove(end, m_stream.head_ + offset, length);
        end[length] = ',';
        m_cellsLength += length + 1;
        ++m_cellCount;
        if (m_cellCount % cellsPerReport == 0)
            m_progress.report(offset, m_textSize);
    }

    const LineCountingStream& m_stream;
    ValueCollector& m_collector;
    qsizetype m_textSize;
    const Progress& m_progress;
    std::vector<std::set<std::string_view>> m_keys; ///< The keys so far of each object that has not ended yet.
    const char* m_lastKey = "";
    bool m_inCells = false;
    std::uint32_t m_cellsOffset = 0;
    std::uint32_t m_cellsLength = 0;
    int m_cellCount = 0;
};

} // namespace

JsonDocument::JsonDocument(QByteArray bytes, Mode mode, const Progress& progress)
    : m_text(valueOrThrow(normaliseText(std::move(bytes)))) {
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    // Without a limit on the depth, the recursive parser could overflow the stack.
    constexpr unsigned iterativeFlags = flags | rapidjson::kParseIterativeFlag;

    LineCountingStream stream(m_text.data());
    ValueCollector collector(stream, m_values);
    rapidjson::ParseResult result;
    if (mode == Mode::Large) {
        result = rapidjson::Reader().Parse<iterativeFlags>(stream, collector);
    } else {
        refuseHugeTree(m_text, Notation::Json);
        CheckingCollector checking(stream, collector, m_text.size(), progress);
        result = rapidjson::Reader().Parse<flags>(stream, checking);
    }
    if (result.IsError()) {
        const QString sentence = rapidjson::GetParseError_En(result.Code());
        throwAtLine(stream.line, phrase("this is not valid JSON: %1", sentence.chopped(1)));
    }
}

} // namespace fuseyard
