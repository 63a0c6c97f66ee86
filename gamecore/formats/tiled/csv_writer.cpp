#include "gamecore/formats/tiled/csv_writer.h"

#include "gamecore/base/indexing.h"

#include <charconv>

namespace fuseyard::tiled {
namespace {

/// A mark is the index of a grid between two of these. UTF-8 never has this byte, and no character
/// reference decodes to it.
constexpr char markByte = '\xc0';

} // namespace

void appendCsv(QByteArray& text, GridSize size, const RowReader& read) {
    constexpr std::size_t longestCell = 11;
    std::vector<TileValue> row(static_cast<std::size_t>(size.width));
    std::string line(row.size() * longestCell + 1, ' ');
    text += '\n';
    for (int y = 0; y < size.height; ++y) {
        read(y, row);
        char* next = line.data();
        for (const TileValue value : row) {
            if (value == 0)
                *next++ = '0';
            else
                next = std::to_chars(next, next + longestCell, value).ptr;
            *next++ = ',';
        }
        // No comma follows the last cell of the last row.
        if (y + 1 == size.height)
            --next;
        text.append(line.data(), next - line.data());
        text += '\n';
    }
}

void DeferredCsv::add(Node data, TileGrid grid) {
    data.text().set((markByte + std::to_string(m_grids.size()) + markByte).c_str());
    m_grids.push_back(std::move(grid));
}

QByteArray DeferredCsv::fillIn(const QByteArray& xml, const Progress& progress) const {
    constexpr qsizetype usualBytesForACell = 3;
    if (m_grids.empty())
        return xml;
    qsizetype expectedSize = xml.size();
    for (const TileGrid& grid : m_grids)
        expectedSize += static_cast<qsizetype>(grid.size().area()) * usualBytesForACell;
    QByteArray text;
    text.reserve(expectedSize);
    // The parts are XML and an index by turns.
    const QByteArrayList parts = xml.split(markByte);
    Q_ASSERT(parts.size() % 2 == 1);
    for (int index = 0; index < countOf(parts) / 2; ++index) {
        const TileGrid& grid = at(m_grids, at(parts, 2 * index + 1).toInt());
        const Progress ofGrid = progress.step(index, countOf(m_grids));
        text += at(parts, 2 * index);
        appendCsv(text, grid.size(), [&](int y, std::span<TileValue> row) {
            ofGrid.report(y, grid.size().height);
            grid.readRow(y, row);
        });
    }
    text += parts.back();
    return text;
}

} // namespace fuseyard::tiled
