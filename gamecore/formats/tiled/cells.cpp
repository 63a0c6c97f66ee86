#include "gamecore/formats/tiled/cells.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/tiled/compression.h"
#include "gamecore/formats/tiled/csv_writer.h"

#include <QtEndian>

#include <bit>
#include <cstring>

namespace fuseyard::tiled {
namespace {

using Row = std::span<TileValue>;
/// Fills as much of the row as there are cells left, and returns how much that is.
using RowSource = std::function<std::size_t(Row)>;

/// This bit turns a tile of a hexagonal map. Tiled may leave it set in any other, where it means nothing.
constexpr TileValue hexagonalRotation = 1U << 28;

QString encodingOf(Node data) {
    return textOf(data, "encoding").trimmed().toLower();
}

bool isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

[[noreturn]] void refuseCsv(Node region, const char* place) {
    const char* start = region.text().get();
    const char* end = place;
    while (*end != 0 && (end == place || *end != ',') && !isBlank(*end))
        ++end;
    throwAtLine(lineOf(region) + static_cast<int>(std::count(start, place, '\n')),
                phrase("\"%1\" is not a tile's number",
                       excerpt(QString::fromUtf8(place, std::min<qsizetype>(end - place, 100)))));
}

/// Reads one number with the blanks and the comma after it. Returns null if the text has ended.
const char* readCsvCell(Node region, const char* next, TileValue& cell) {
    while (isBlank(*next))
        ++next;
    if (*next == 0)
        return nullptr;
    const char* start = next;
    std::uint64_t value = 0;
    for (; *next >= '0' && *next <= '9' && value >> 32 == 0; ++next)
        value = value * 10 + static_cast<unsigned>(*next - '0');
    if (next == start || value >> 32 != 0 || (*next != ',' && *next != 0 && !isBlank(*next)))
        refuseCsv(region, start);
    while (isBlank(*next))
        ++next;
    cell = static_cast<TileValue>(value) & ~hexagonalRotation;
    return next + int{*next == ','};
}

/// Returns the number whose digits are the lowest `bits` of the word, one to a byte and the first one lowest.
TileValue numberOfDigits(std::uint64_t digits, int bits) {
    // Each step joins neighbouring digits, and then neighbouring pairs and fours.
    digits <<= 64 - bits;
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
    return static_cast<TileValue>(digits * 10000 + (digits >> 32));
}

/// Reads cells for as long as they are written in the commonest way: a few digits, and a comma directly after them.
/// It takes eight bytes at a time, which mostly hold two cells, and has no branch that depends on their lengths.
TileValue* readPlainCsvCells(const char*& place, const char* end, TileValue* cell, const TileValue* last) {
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    constexpr std::uint64_t fourEmptyCells = 0x2c302c302c302c30;
    const char* next = place;
    while (end - next > 8 && last - cell >= 4) {
        const auto word = qFromLittleEndian<std::uint64_t>(next);
        if (word == fourEmptyCells) {
            std::memset(cell, 0, 4 * sizeof(TileValue));
            cell += 4;
            next += 8;
            continue;
        }
        // A digit becomes its value. Adding 0x76 sets the top bit of any other byte that does not have it already.
        const std::uint64_t digits = word ^ '0' * eachByte;
        const std::uint64_t others = (digits | (digits + 0x76 * eachByte)) & 0x80 * eachByte;
        const int firstEnd = std::countr_zero(others) / 8;
        const int secondEnd = std::countr_zero(others & (others - 1)) / 8;
        if (firstEnd == 0 || firstEnd == 8 || next[firstEnd] != ',')
            break;
        *cell++ = numberOfDigits(digits, 8 * firstEnd);
        const int secondLength = secondEnd - firstEnd - 1;
        if (secondLength == 0 || secondEnd == 8 || next[secondEnd] != ',') {
            next += firstEnd + 1;
            continue;
        }
        *cell++ = numberOfDigits(digits >> 8 * (firstEnd + 1), 8 * secondLength);
        next += secondEnd + 1;
    }
    place = next;
    return cell;
}

RowSource csvSource(Node region) {
    const std::string_view text = region.text().get();
    return [region, place = text.data(), end = text.data() + text.size()](Row row) mutable {
        TileValue* cell = row.data();
        const TileValue* last = cell + row.size();
        while (cell < last) {
            cell = readPlainCsvCells(place, end, cell, last);
            const char* next = cell < last ? readCsvCell(region, place, *cell) : nullptr;
            if (!next)
                break;
            place = next;
            ++cell;
        }
        return static_cast<std::size_t>(cell - row.data());
    };
}

RowSource elementSource(Node region) {
    return [tile = region.child("tile")](Row row) mutable {
        std::size_t count = 0;
        for (; count < row.size() && tile; tile = tile.next_sibling("tile"))
            row[count++] = gidOf(tile);
        return count;
    };
}

RowSource base64Source(Node region, Node data) {
    QByteArray text(region.text().get());
    text.removeIf(isBlank);
    const auto decoded = QByteArray::fromBase64Encoding(std::move(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        refuse(region, phrase("the cells are not valid Base64"));
    return [region, decompress = makeDecompressor(*decoded, data)](Row row) {
        const std::size_t bytes = decompress({reinterpret_cast<char*>(row.data()), row.size_bytes()});
        if (bytes % sizeof(TileValue) != 0)
            refuse(region, phrase("the cells end in the middle of a number"));
        qFromLittleEndian<TileValue>(row.data(), countOf(row), row.data());
        for (TileValue& value : row)
            value &= ~hexagonalRotation;
        return bytes / sizeof(TileValue);
    };
}

RowSource sourceOf(Node region, Node data) {
    const QString encoding = encodingOf(data);
    if (encoding == "base64")
        return base64Source(region, data);
    if (!encoding.isEmpty() && encoding != "csv")
        refuse(data, phrase("the encoding \"%1\" is unknown", excerpt(encoding)),
               phrase("Save the map as CSV or Base64"));
    return encoding.isEmpty() ? elementSource(region) : csvSource(region);
}

void writeRegion(Node region, Node data, GridSize size, const RowReader& read) {
    if (encodingOf(data) == "csv") {
        QByteArray text;
        appendCsv(text, size, read);
        region.text().set(text.constData());
        return;
    }
    std::vector<TileValue> cells(size.area());
    for (int y = 0; y < size.height; ++y)
        read(y, Row(cells).subspan(size.indexOf({0, y}), static_cast<std::size_t>(size.width)));
    if (encodingOf(data).isEmpty()) {
        for (const TileValue value : cells)
            setUnless(region.append_child("tile"), "gid", value, 0);
        return;
    }
    qToLittleEndian<TileValue>(cells.data(), countOf(cells), cells.data());
    const QByteArrayView bytes(reinterpret_cast<const char*>(cells.data()),
                               static_cast<qsizetype>(std::span(cells).size_bytes()));
    region.text().set(('\n' + compressCells(bytes, data).toBase64() + '\n').constData());
}

GridSize chunkSizeOf(Node map) {
    const Node settings = map.child("editorsettings").child("chunksize");
    const auto side = [&](const char* name) {
        constexpr int usual = 16;
        constexpr int smallest = 4;
        constexpr int largest = 1024;
        const int stated = settings.attribute(name).as_int();
        return stated > 0 ? std::clamp(stated, smallest, largest) : usual;
    };
    return {side("width"), side("height")};
}

} // namespace

TileValue gidOf(Node node) {
    const auto value = node.attribute("gid") ? parseInteger(textOf(node, "gid")) : 0;
    if (!value || *value < 0 || *value > std::numeric_limits<TileValue>::max())
        refuse(node, phrase("\"%1\" is not a tile's number", excerpt(textOf(node, "gid"))));
    return static_cast<TileValue>(*value) & ~hexagonalRotation;
}

std::vector<CellRegion> regionsOf(Node layer, GridSize fallback) {
    constexpr int farthest = 1'000'000;
    const Node data = layer.child("data");
    if (!data && std::ranges::all_of(childrenOf(layer), [](Node child) { return is(child, "properties"); }))
        return {};
    if (!data || data.next_sibling("data"))
        refuse(layer, phrase("the layer \"%1\" must have its cells in one \"data\"", excerpt(textOf(layer, "name"))));
    std::vector<CellRegion> regions;
    for (const Node node : childrenOf(data)) {
        if (is(node, "chunk"))
            regions.push_back(
                {node,
                 {integerOf(node, "x", -farthest, farthest), integerOf(node, "y", -farthest, farthest)},
                 {integerOf(node, "width", 1, limits::levelSide), integerOf(node, "height", 1, limits::levelSide)}});
        else if (!is(node, "tile") || !encodingOf(data).isEmpty())
            refuse(node, phrase("<%1> does not belong among a layer's cells", excerpt(QString(node.name()))));
    }
    const char* text = data.text().get();
    const bool filled = data.child("tile") || text[std::strspn(text, " \n\t\r")] != 0;
    if (filled && !regions.empty())
        refuse(data, phrase("the layer has both chunks and other cells"));
    if (filled || (regions.empty() && !flagOf(layer.root().child("map"), "infinite", false)))
        regions.push_back({data,
                           {},
                           {integerOf(layer, "width", 1, limits::levelSide, fallback.width),
                            integerOf(layer, "height", 1, limits::levelSide, fallback.height)}});
    return regions;
}

void readCells(Node layer, std::span<const CellRegion> regions, Cell origin, TileGrid& grid, const Progress& progress) {
    for (int index = 0; index < countOf(regions); ++index) {
        const auto& [node, corner, size] = at(regions, index);
        const Progress regionProgress = progress.step(index, countOf(regions));
        const RowSource source = sourceOf(node, layer.child("data"));
        std::vector<TileValue> row(static_cast<std::size_t>(size.width));
        const auto refuseCount = [&](const QString& found) {
            refuse(at(regions, index).node,
                   phrase("the layer \"%1\" has %2 cells where %3 x %4 are needed", excerpt(textOf(layer, "name")),
                          found, row.size(), at(regions, index).size.height));
        };
        for (int y = 0; y < size.height; ++y) {
            regionProgress.report(y, size.height);
            if (const std::size_t count = source(row); count < row.size())
                refuseCount(QString::number(size.indexOf({0, y}) + count));
            grid.writeRow(corner - origin + Cell{0, y}, row);
        }
        if (source(row) > 0)
            refuseCount(phrase("more than %1", size.area()));
    }
}

void writeCells(Node data, const TileGrid& grid, std::optional<Cell> origin, const Progress& progress) {
    if (!origin) {
        writeRegion(data, data, grid.size(), [&](int y, Row row) {
            progress.report(y, grid.size().height);
            grid.readRow(y, row);
        });
        return;
    }
    const GridSize chunk = chunkSizeOf(data.root().child("map"));
    // Chunks begin at multiples of their size, also below zero.
    const auto roundedDown = [](int place, int step) { return place - (place % step + step) % step; };
    const Cell first{roundedDown(origin->x, chunk.width), roundedDown(origin->y, chunk.height)};
    std::vector<TileValue> cells(chunk.area());
    for (int top = first.y; top < origin->y + grid.size().height; top += chunk.height) {
        progress.report(top - first.y, grid.size().height);
        for (int left = first.x; left < origin->x + grid.size().width; left += chunk.width) {
            forEachCell(chunk,
                        [&](Cell cell) { cells[chunk.indexOf(cell)] = grid.at(Cell{left, top} - *origin + cell); });
            if (std::ranges::count(cells, 0) == countOf(cells))
                continue;
            const Node node = data.append_child("chunk");
            for (const auto& [name, value] :
                 {std::pair("x", left), {"y", top}, {"width", chunk.width}, {"height", chunk.height}})
                set(node, name, value);
            writeRegion(node, data, chunk,
                        [&](int y, Row row) { std::copy_n(&cells[chunk.indexOf({0, y})], row.size(), row.begin()); });
        }
    }
}

} // namespace fuseyard::tiled
