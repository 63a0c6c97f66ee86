#include "gamecore/formats/text/tree_limits.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"

namespace fuseyard {

namespace {

/// Returns the position of the quotation mark that closes the one at `start`, or `start` if its line has none.
qsizetype endOfQuote(QByteArrayView text, qsizetype start) {
    for (qsizetype position = start + 1; position < text.size() && text[position] != '\n'; ++position) {
        if (text[position] == '"')
            return position;
        if (text[position] == '\\')
            ++position;
    }
    return start;
}

/// If the bracket at `start` follows the key "data", returns the position of the last of the digits, commas and blanks
/// after it. Otherwise returns `start`.
qsizetype endOfCells(QByteArrayView text, qsizetype start) {
    const QByteArrayView before = text.first(start).trimmed();
    if (!before.endsWith(':') || !before.chopped(1).trimmed().endsWith("\"data\""))
        return start;
    const auto end = std::find_if(text.begin() + start + 1, text.end(), [](char c) { return c > '9' || c == '"'; });
    return end - text.begin() - 1;
}

int lineAtPosition(QByteArrayView text, qsizetype position) {
    return static_cast<int>(text.first(position).count('\n')) + 1;
}

} // namespace

void refuseTooManyValues(int line) {
    throwAtLine(line, phrase("the file has more values than the limit of %1", limits::values));
}

void refuseTooDeep(int line) {
    throwAtLine(line, phrase("values are nested deeper than the limit of %1", limits::nesting));
}

void refuseHugeTree(QByteArrayView text, Notation notation) {
    // Brackets may also be part of a text, so the exact depth is left to the parser. No real text has this many.
    constexpr int absurdDepth = 10'000;
    int values = 0;
    int depth = 0;
    // After an unclosed quotation mark, its line is not searched again. That would take quadratic time.
    qsizetype unquotedUntil = 0;
    for (qsizetype position = 0; position < text.size(); ++position) {
        const char c = text[position];
        if (c == '"' && position >= unquotedUntil) {
            const qsizetype end = endOfQuote(text, position);
            if (end == position)
                unquotedUntil = std::find(text.begin() + position, text.end(), '\n') - text.begin();
            position = end;
        } else if (c == '[' || c == '{') {
            ++depth;
            ++values;
            if (c == '[' && notation == Notation::Json)
                position = endOfCells(text, position);
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (c == ',' || c == ':' ||
                   ((c == '-' || c == '?') && position + 1 < text.size() && text[position + 1] <= ' ')) {
            ++values;
        }
        if (depth > absurdDepth)
            refuseTooDeep(lineAtPosition(text, position));
        if (values > limits::values)
            refuseTooManyValues(lineAtPosition(text, position));
    }
}

bool isHugeTree(QByteArrayView text, Notation notation) {
    try {
        refuseHugeTree(text, notation);
        return false;
    } catch (const DiagnosticError&) {
        return true;
    }
}

} // namespace fuseyard
