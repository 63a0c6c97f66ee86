#include "gamecore/formats/tiled/csv_writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/large_buffer.h"

#include <QByteArrayList>

#include <charconv>
#include <cstring>

namespace fuseyard::tiled {
namespace {

/// A mark is the index of a grid between two of these. UTF-8 never has this byte, and no character
/// reference decodes to it.
constexpr char markByte = '\xc0';

constexpr std::size_t longestCell = 11;

/// The text of a small number with its comma, padded so that it can be copied with one instruction.
struct ShortCell {
    std::array<char, 7> text = {};
    std::uint8_t length = 0;
};

std::vector<ShortCell> makeShortCells() {
    constexpr int count = 4096;
    std::vector<ShortCell> cells(count);
    for (int number = 0; number < count; ++number) {
        const std::string text = std::to_string(number) + ',';
        std::ranges::copy(text, at(cells, number).text.begin());
        at(cells, number).length = static_cast<std::uint8_t>(text.size());
    }
    return cells;
}

/// It takes a copy, because the compiler must assume that writing characters changes whatever a reference refers to.
char* writeShortCell(ShortCell cell, char* next) {
    std::memcpy(next, &cell, sizeof cell);
    return next + cell.length;
}

/// Writes each cell with a comma after it, and returns the end. There must be room for `longestCell` bytes for each.
char* writeCsvRow(std::span<const TileValue> row, char* next) {
    static const std::vector<ShortCell> table = makeShortCells();
    const std::span shortCells = table;
    const TileValue* end = row.data() + row.size();
    for (const TileValue* cell = row.data(); cell < end;) {
        if (end - cell >= 4 && (cell[0] | cell[1] | cell[2] | cell[3]) == 0) {
            std::memcpy(next, "0,0,0,0,", 8); // NOLINT(bugprone-not-null-terminated-result): more text follows.
            next += 8;
            cell += 4;
            continue;
        }
        if (end - cell >= 4 && (cell[0] | cell[1] | cell[2] | cell[3]) < shortCells.size()) {
            next = writeShortCell(shortCells[cell[0]], next);
            next = writeShortCell(shortCells[cell[1]], next);
            next = writeShortCell(shortCells[cell[2]], next);
            next = writeShortCell(shortCells[cell[3]], next);
            cell += 4;
            continue;
        }
        for (const TileValue* stop = end - cell >= 4 ? cell + 4 : end; cell < stop; ++cell) {
            if (*cell < shortCells.size()) {
                next = writeShortCell(shortCells[*cell], next);
            } else {
                next = std::to_chars(next, next + longestCell, *cell).ptr;
                *next++ = ',';
            }
        }
    }
    return next;
}

/// Reads the rows of a grid from the top down. It copies a whole row of chunks at a time, because a single row takes
/// one cache line from each chunk, and would wait for the memory at every one.
class BandReader {
public:
    explicit BandReader(const TileGrid& grid)
        : m_stride((static_cast<std::size_t>(grid.size().width) + side - 1) / side * side), m_band(m_stride * side) {
        grid.forEachUnsharedChunk(TileGrid(),
                                  [this](Cell corner, const TileGrid::Chunk& chunk, const TileGrid::Chunk&) {
                                      m_chunks.emplace_back(corner, &chunk);
                                  });
    }

    void read(int y, std::span<TileValue> into) {
        const std::size_t row = static_cast<std::size_t>(y) % side;
        if (row == 0)
            copyBand(y);
        std::copy_n(&m_band[row * m_stride], into.size(), into.begin());
    }

private:
    static constexpr std::size_t side = TileGrid::chunkSide;

    void copyBand(int top) {
        std::memset(m_band.data(), 0, std::span(m_band).size_bytes());
        for (; m_next < m_chunks.size() && m_chunks[m_next].first.y == top; ++m_next) {
            const auto& [corner, chunk] = m_chunks[m_next];
            for (std::size_t row = 0; row < side; ++row)
                std::memcpy(&m_band[row * m_stride + static_cast<std::size_t>(corner.x)], &(*chunk)[row * side],
                            side * sizeof(TileValue));
        }
    }

    std::size_t m_stride;
    std::vector<TileValue> m_band;
    std::vector<std::pair<Cell, const TileGrid::Chunk*>> m_chunks; ///< In reading order, with their corners.
    std::size_t m_next = 0;
};

} // namespace

void appendCsv(QByteArray& text, GridSize size, const RowReader& read) {
    std::vector<TileValue> row(static_cast<std::size_t>(size.width));
    text += '\n';
    for (int y = 0; y < size.height; ++y) {
        read(y, row);
        const qsizetype start = text.size();
        text.resize(start + static_cast<qsizetype>(row.size() * longestCell + 1));
        char* next = writeCsvRow(row, text.data() + start);
        // No comma follows the last cell of the last row.
        if (y + 1 == size.height)
            --next;
        *next++ = '\n';
        text.resize(next - text.constData());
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
    QByteArray text = makeLargeBuffer(expectedSize);
    // The parts are XML and an index by turns.
    const QByteArrayList parts = xml.split(markByte);
    Q_ASSERT(parts.size() % 2 == 1);
    for (int index = 0; index < countOf(parts) / 2; ++index) {
        const TileGrid& grid = at(m_grids, at(parts, 2 * index + 1).toInt());
        const Progress ofGrid = progress.step(index, countOf(m_grids));
        text += at(parts, 2 * index);
        BandReader rows(grid);
        appendCsv(text, grid.size(), [&](int y, std::span<TileValue> row) {
            ofGrid.report(y, grid.size().height);
            rows.read(y, row);
        });
    }
    text += parts.back();
    return text;
}

} // namespace fuseyard::tiled
