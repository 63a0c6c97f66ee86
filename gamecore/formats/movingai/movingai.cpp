#include "gamecore/formats/movingai/movingai.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/text/text_encoding.h"

#include <QRegularExpression>

namespace fuseyard::movingai {
namespace {

int numberIn(const QByteArray& word, int least, int most, int line, const char* what) {
    const auto value = parseInteger(QString::fromUtf8(word));
    if (!value || *value < least || *value > most)
        throwAtLine(line, phrase("%1 must be a number from %2 to %3, not \"%4\"", what, least, most,
                                 excerpt(QString::fromUtf8(word))));
    return static_cast<int>(*value);
}

/// Returns true for the line that ends the header.
bool readHeaderLine(const QByteArray& line, int number, GridSize& size) {
    const QByteArrayList words = line.left(100).simplified().toLower().split(' ');
    if (words.front() == "width")
        size.width = numberIn(words.value(1), 1, limits::levelSide, number, "width");
    else if (words.front() == "height")
        size.height = numberIn(words.value(1), 1, limits::levelSide, number, "height");
    else if (words != QByteArrayList{"type", "octile"} && words != QByteArrayList{"map"})
        throwAtLine(number, phrase("this is not the header of a Moving AI map"),
                    phrase("It has the lines \"type octile\", \"height H\", \"width W\" and \"map\""));
    if (words.front() == "map" && size.area() == 0)
        throwAtLine(number, phrase("the height or the width is missing"));
    return words.front() == "map";
}

} // namespace

void forEachLine(const QByteArray& bytes, const std::function<void(const QByteArray&, int)>& visit) {
    const QByteArray text = valueOrThrow(normaliseText(bytes, Undecodable::Replace));
    int number = 0;
    qsizetype end = 0;
    for (qsizetype start = 0; start < text.size(); start = end + 1) {
        end = text.indexOf('\n', start);
        if (end < 0)
            end = text.size();
        ++number;
        if (const QByteArray line = text.mid(start, end - start).trimmed(); !line.isEmpty())
            visit(line, number);
    }
}

bool looksLikeGrid(const QString& beginning) {
    static const QRegularExpression header(R"((?i)\A\s*(type\s+octile|height\s+\d|width\s+\d))");
    return beginning.contains(header);
}

Result<Grid> parseGrid(const QByteArray& bytes) {
    return catchDiagnostic({}, [&] {
        Grid grid;
        bool inRows = false;
        forEachLine(bytes, [&](const QByteArray& line, int number) {
            if (!inRows) {
                inRows = readHeaderLine(line, number, grid.size);
                return;
            }
            if (line.size() != grid.size.width || grid.passable.size() == grid.size.area())
                throwAtLine(number,
                            phrase("the rows do not fit the size of %1 by %2", grid.size.width, grid.size.height));
            for (const char letter : line.toUpper()) {
                if (std::string_view(".GS@OTW").find(letter) == std::string_view::npos)
                    throwAtLine(number,
                                phrase("\"%1\" is no kind of ground", excerpt(QString(QChar::fromLatin1(letter)))));
                grid.passable.push_back(letter == '.' || letter == 'G' || letter == 'S');
            }
        });
        if (!inRows || grid.passable.size() < grid.size.area())
            throwAtLine(0, phrase("the map ends before its last row"));
        return grid;
    });
}

Result<std::vector<Scenario>> parseScenarios(const QByteArray& bytes, GridSize size) {
    return catchDiagnostic({}, [&] {
        std::vector<Scenario> scenarios;
        bool hasLines = false;
        forEachLine(bytes, [&](const QByteArray& line, int number) {
            constexpr qsizetype numbers = 7;
            const QByteArrayList words = line.right(1000).simplified().split(' ');
            const bool isFirst = !hasLines;
            hasLines = true;
            if (isFirst && words.front().toLower() == "version")
                return;
            if (words.size() < numbers + 2)
                throwAtLine(number,
                            phrase("a problem needs nine fields: bucket, map, width, height, start, goal and length"));
            // The fields are counted from the end, because the map's path may have spaces.
            const auto field = [&](int index, int most, const char* what) {
                return numberIn(words[words.size() - numbers + index], 0, most, number, what);
            };
            if (GridSize{field(0, 1'000'000, "width"), field(1, 1'000'000, "height")} != size)
                throwAtLine(number,
                            phrase("this problem is for another map than one of %1 by %2", size.width, size.height));
            scenarios.push_back({{field(2, size.width - 1, "x"), field(3, size.height - 1, "y")},
                                 {field(4, size.width - 1, "x"), field(5, size.height - 1, "y")}});
        });
        if (!hasLines)
            throwAtLine(0, phrase("the file is empty"));
        return scenarios;
    });
}

} // namespace fuseyard::movingai
