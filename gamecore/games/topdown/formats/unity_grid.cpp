#include "gamecore/games/topdown/formats/unity_grid.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

#include <QRegularExpression>

namespace fuseyard::topdown {
namespace {

void readUnityHeader(const QByteArray& line, int number, GridSize& size, Properties& properties) {
    const QString key = QString(line.left(line.indexOf('='))).trimmed().toLower();
    const QString value = QString(line.mid(line.indexOf('=') + 1, 200)).trimmed();
    const auto side = parseInteger(value);
    if (key == "startpos" || key == "accuracy")
        properties[key] = value;
    else if (key != "height" && key != "wide")
        throwAtLine(number, phrase("\"%1\" is neither a row nor part of the header", excerpt(QString(line))),
                    phrase("The header has startpos, height, wide and accuracy, and a row is like {0,1,1,},"));
    else if (!side || *side < 1 || *side > limits::levelSide)
        throwAtLine(number,
                    phrase("%1 must be a number from 1 to %2, not \"%3\"", key, limits::levelSide, excerpt(value)));
    else if (key == "wide")
        size.width = static_cast<int>(*side);
    else
        size.height = static_cast<int>(*side);
}

void readUnityRow(const QByteArray& line, int number, movingai::Grid& grid) {
    if (grid.size.area() == 0)
        throwAtLine(number, phrase("a row comes before \"height\" and \"wide\""));
    const qsizetype end = line.indexOf('}');
    if (end < 0 || !line.mid(end + 1).replace(',', "").trimmed().isEmpty())
        throwAtLine(number, phrase("a row must end with }"));
    if (line.count(',') > grid.size.width + 4 || grid.passable.size() == grid.size.area())
        throwAtLine(number, phrase("the rows do not fit the size of %1 by %2", grid.size.width, grid.size.height));
    QByteArrayList cells = line.mid(1, end - 1).split(',');
    if (cells.back().trimmed().isEmpty())
        cells.removeLast();
    if (cells.size() != grid.size.width)
        throwAtLine(number, phrase("this row has %1 cells, and the header says %2", cells.size(), grid.size.width));
    for (const QByteArray& cell : cells) {
        if (cell.trimmed() != "0" && cell.trimmed() != "1")
            throwAtLine(number, phrase("a cell is 0 or 1, not \"%1\"", excerpt(QString(cell))));
        grid.passable.push_back(cell.trimmed() == "1");
    }
}

} // namespace

bool looksLikeUnityGrid(const QString& beginning) {
    static const QRegularExpression header(R"((?i)\A\s*(startpos|height|wide|accuracy)\s*=)");
    return beginning.contains(header);
}

movingai::Grid readUnityGrid(const QByteArray& bytes, Properties& properties) {
    movingai::Grid grid;
    movingai::forEachLine(bytes, [&](const QByteArray& line, int number) {
        if (line.startsWith('{'))
            readUnityRow(line, number, grid);
        else if (grid.passable.empty())
            readUnityHeader(line, number, grid.size, properties);
        else
            throwAtLine(number, phrase("a row must begin with {"));
    });
    if (grid.passable.empty() || grid.passable.size() < grid.size.area())
        throwAtLine(0, phrase("the grid ends before its last row"));
    return grid;
}

} // namespace fuseyard::topdown
