#include "gamecore/games/bombeirb/formats/rewriting.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/games/bombeirb/formats/layout.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace fuseyard::bombeirb {
namespace {

/// Holds a file's text with its own line ends, and can encode a changed text the way that the file was encoded.
class OriginalFile {
public:
    explicit OriginalFile(const QByteArray& bytes)
        : lines(catchDiagnostic({}, [&] { return linesOf(bytes); }).value_or(std::vector<TextLine>())) {
        const auto marked = QStringConverter::encodingForData(bytes);
        m_marked = marked.has_value();
        m_encoding = marked.value_or(QStringConverter::Utf8);
        m_decoded = normaliseText(bytes).map([](const QByteArray&) {});
        text = QStringDecoder(m_encoding).decode(bytes);
        for (qsizetype place = 0; place < text.size(); ++place)
            if (text[place] == u'\n' || (text[place] == u'\r' && !QStringView(text).sliced(place).startsWith(u"\r\n")))
                m_lineStarts.push_back(place + 1);
    }

    /// Returns where a trimmed line begins in `text`.
    qsizetype placeOf(const TextLine& line) const {
        return std::max<qsizetype>(
            0, text.indexOf(line.text, at(m_lineStarts, std::min(line.number, countOf(m_lineStarts)) - 1)));
    }
    /// Returns a line with the blanks around it.
    QString whole(const TextLine& line) const {
        static const QRegularExpression rest(R"([^\r\n]*)");
        return rest.match(text, at(m_lineStarts, std::min(line.number, countOf(m_lineStarts)) - 1)).captured();
    }
    QString lineEnd() const {
        if (text.contains("\r\n"))
            return "\r\n";
        return text.contains(u'\r') ? "\r" : "\n";
    }
    /// Refuses a text that still has bytes which were not understood, as those could not be written back.
    QByteArray encode(const QString& changed) const {
        if (!m_decoded && changed.contains(QChar::ReplacementCharacter))
            throw DiagnosticError(m_decoded.error());
        return QStringEncoder(m_encoding, m_marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)
            .encode(changed);
    }

    std::vector<TextLine> lines;
    QString text;

private:
    QStringConverter::Encoding m_encoding;
    bool m_marked = false;
    Result<> m_decoded;
    std::vector<qsizetype> m_lineStarts{0};
};

/// Replaces the runs of digits in `line` by `numbers`, in turn. A run whose value does not change keeps its leading
/// zeros.
QString withNumbers(QString line, std::initializer_list<int> numbers) {
    static const QRegularExpression digits("[0-9]+");
    qsizetype from = 0;
    for (const int number : numbers) {
        const auto match = digits.match(line, from);
        const QString digitsText = match.captured().toInt() == number ? match.captured() : QString::number(number);
        line.replace(match.capturedStart(), match.capturedLength(), digitsText);
        from = match.capturedStart() + digitsText.size();
    }
    return line;
}

/// Formats the value of a cell as one file does.
struct NumberStyle {
    int base = 10;
    int digits = 1;
    bool upperCase = false;

    QString operator()(TileValue value) const {
        const QString text = QString::number(value, base).rightJustified(digits, u'0');
        return upperCase ? text.toUpper() : text;
    }
};

NumberStyle numberStyleOf(const LevelLayout& layout) {
    qsizetype shortest = 3;
    bool padded = false;
    bool upperCase = false;
    for (const TextLine& row : layout.rows) {
        forEachWord(layout, row, [&](QStringView word, qlonglong) {
            shortest = std::min(shortest, word.size());
            padded |= word.size() > 1 && word.front() == u'0';
            upperCase |= std::ranges::any_of(word, [](QChar c) { return c.isUpper(); });
        });
    }
    return {layout.hexadecimal ? 16 : 10, padded || layout.hexadecimal ? static_cast<int>(shortest) : 1, upperCase};
}

/// Returns the old text, in which only the words of changed cells are replaced.
QString withChangedCells(const OriginalFile& old, const LevelLayout& layout, const TileGrid& cells) {
    const NumberStyle formatCell = numberStyleOf(layout);
    QString text;
    qsizetype copied = 0;
    int index = 0;
    for (const TextLine& row : layout.rows) {
        const qsizetype start = old.placeOf(row);
        forEachWord(layout, row, [&](QStringView word, qlonglong before) {
            const TileValue value = cells.at({index % cells.size().width, index / cells.size().width});
            ++index;
            if (value == before)
                return;
            const qsizetype place = start + (word.data() - row.text.constData());
            text += old.text.sliced(copied, place - copied) + formatCell(value);
            copied = place + word.size();
        });
    }
    return text + old.text.sliced(copied);
}

/// Returns a level of another size, with the header, the separators and the line ends of the old file.
QString rewrittenLevel(const OriginalFile& old, const LevelLayout& layout, const TileGrid& cells) {
    static const QRegularExpression rowShape(R"(\A[\s_]*[[:xdigit:]]+([\s_,]+)(?:[[:xdigit:]]|\z))");
    static const QRegularExpression rowEnd(R"([\s_,]\z)");
    const auto [width, height] = cells.size();
    QStringList lines;
    for (int index = 0; index < countOf(old.lines) - countOf(layout.rows); ++index)
        lines << old.whole(at(old.lines, index));
    if (layout.size && parseInteger(old.lines.front().text)) {
        lines[0] = withNumbers(lines[0], {width});
        lines[1] = withNumbers(lines[1], {height});
    } else if (layout.size) {
        lines.front() = withNumbers(lines.front(), {width, height});
    } else if (layout.rows.empty() || width < 3 || old.lines.front().text.startsWith(u'<')) {
        lines << QString("%1 x %2").arg(width).arg(height);
    }

    QString separator = " ";
    bool trailing = true;
    for (const TextLine& row : layout.rows) {
        if (const auto shape = rowShape.match(old.whole(row)); shape.hasMatch() && wordsIn(layout, row) > 1) {
            separator = shape.captured(1);
            trailing = old.whole(row).contains(rowEnd);
            break;
        }
    }
    if (layout.hexadecimal) {
        // Only its commas tell that a file is hexadecimal.
        separator = ",";
        trailing |= width == 1;
    } else if (separator.contains(u',')) {
        separator = " ";
    }
    const NumberStyle formatCell = numberStyleOf(layout);
    for (int y = 0; y < height; ++y) {
        QStringList words;
        for (int x = 0; x < width; ++x)
            words << formatCell(cells.at({x, y}));
        lines << words.join(separator) + (trailing ? separator : QString());
    }
    return lines.join(old.lineEnd()) + old.lineEnd();
}

} // namespace

QByteArray levelBytes(const TileGrid& cells, const QByteArray& old) {
    const OriginalFile file(old);
    const LevelLayout layout = layoutOf(file.lines);
    const auto before = catchDiagnostic({}, [&] { return readLevelFile(file.lines); });
    if (before && before->cells == cells)
        return old;
    return file.encode(before && before->cells.size() == cells.size() ? withChangedCells(file, layout, cells)
                                                                      : rewrittenLevel(file, layout, cells));
}

QByteArray campaignBytes(const CampaignFile& campaign, const QByteArray& old) {
    const Start start = campaign.start.value_or(Start());
    OriginalFile file(old);
    const auto before = catchDiagnostic(
        {}, [&] { return looksLikeCampaign(file.lines) ? readCampaignFile(file.lines) : CampaignFile(); });
    if (!before || before->levelCount == 0)
        return QString("%1\n%2:%3,%4\n%5\n")
            .arg(campaign.levelCount)
            .arg(start.level)
            .arg(start.cell.x)
            .arg(start.cell.y)
            .arg(campaign.prefix)
            .toUtf8();
    const auto change = [&](const TextLine& line, std::initializer_list<int> numbers) {
        file.text.replace(file.placeOf(line), line.text.size(), withNumbers(line.text, numbers));
    };
    if (before->start)
        change(file.lines[1], {start.level, start.cell.x, start.cell.y});
    change(file.lines[0], {campaign.levelCount});
    return file.encode(file.text);
}

} // namespace fuseyard::bombeirb
