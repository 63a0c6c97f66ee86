#include "gamecore/formats/tiled/wang_sets_reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QStringList>

namespace fuseyard::tiled {
namespace {

double probabilityOf(Node node) {
    return std::clamp(numberOf(node, "probability", 1), 0.0, limits::tileProbability);
}

/// Builds one set. Tiled weighs a tile by its own probability and by that of the terrain in each of its places.
class WangSetReader {
public:
    WangSetReader(Node tileset, int count) : m_count(std::min(count, Tileset::mostDescribed)) {
        for (const Node tile : childrenOf(tileset, "tile"))
            if (tile.attribute("probability"))
                m_tileProbabilities[integerOf(tile, "id", 0, limits::firstTileId)] = probabilityOf(tile);
        const Node turns = tileset.child("transformations");
        m_blank = {.flipX = flagOf(turns, "hflip", false),
                   .flipY = flagOf(turns, "vflip", false),
                   .rotate = flagOf(turns, "rotate", false)};
    }

    WangSet readSet(Node node) {
        begin(textOf(node, "name"));
        addTerrains(node, "wangcolor");
        addTerrains(node, "wangedgecolor");
        const int cornersFrom = node.child("wangcornercolor") ? countOf(m_set.terrains) : 0;
        addTerrains(node, "wangcornercolor");
        for (const Node tile : childrenOf(node, "wangtile")) {
            std::array<int, compass.size()> terrains = placesOf(tile);
            for (int corner = 1; corner < countOf(terrains); corner += 2)
                at(terrains, corner) += at(terrains, corner) != 0 ? cornersFrom : 0;
            addTile(tile, integerOf(tile, "tileid", 0, limits::firstTileId), terrains);
        }
        const auto type = std::ranges::find(wangTypeNames, textOf(node, "type").trimmed().toLower(),
                                            [](const char* name) { return QString(name); });
        m_set.type = type == wangTypeNames.end() ? evidentType() : static_cast<WangType>(type - wangTypeNames.begin());
        return m_set;
    }

    /// The oldest form lists a tile's top left, top right, bottom left and bottom right terrain, counted from 0.
    WangSet readTerrainTypes(Node tileset) {
        constexpr std::array corners{7, 1, 5, 3};
        begin(phrase("Terrains"));
        addTerrains(tileset.child("terraintypes"), "terrain");
        for (const Node tile : childrenOf(tileset, "tile")) {
            if (!tile.attribute("terrain"))
                continue;
            const QStringList parts = textOf(tile, "terrain").split(u',');
            std::array<int, compass.size()> terrains{};
            for (int index = 0; index < countOf(corners); ++index)
                if (const QString part = parts.value(index).trimmed(); !part.isEmpty())
                    at(terrains, at(corners, index)) = numberIn(part, tile) + 1;
            addTile(tile, integerOf(tile, "id", 0, limits::firstTileId), terrains);
        }
        return m_set;
    }

private:
    void begin(const QString& name) {
        m_set = m_blank;
        m_set.name = name;
        m_terrainProbabilities = {1};
    }

    void addTerrains(Node owner, const char* tag) {
        for (const Node node : childrenOf(owner, tag)) {
            if (countOf(m_set.terrains) == limits::wangTerrains)
                refuse(node, phrase("there are more %1 than the limit of %2", "terrains", limits::wangTerrains));
            m_set.terrains.push_back(textOf(node, "name"));
            m_terrainProbabilities.push_back(probabilityOf(node));
        }
    }

    static int numberIn(const QString& text, Node node) {
        const auto number = parseInteger(text.trimmed());
        if (!number || *number < -1 || *number > limits::wangTerrains)
            refuse(node, phrase("\"%1\" is not the number of a terrain", excerpt(text)));
        return static_cast<int>(*number);
    }

    /// An id is eight numbers clockwise from the top, or one hexadecimal number with a digit for each from the last on.
    static std::array<int, compass.size()> placesOf(Node tile) {
        const QString id = textOf(tile, "wangid").trimmed();
        const QStringList parts = id.split(u',');
        bool isHexadecimal = false;
        const uint digits = id.toUInt(&isHexadecimal, 16);
        if (!isHexadecimal && parts.size() != countOf(compass))
            refuse(tile, phrase("\"wangid\" must have eight numbers"));
        std::array<int, compass.size()> terrains{};
        for (int side = 0; side < countOf(terrains); ++side)
            at(terrains, side) =
                isHexadecimal ? static_cast<int>(digits >> (4 * side) & 0xf) : numberIn(parts[side], tile);
        return terrains;
    }

    void addTile(Node node, int number, const std::array<int, compass.size()>& terrains) {
        const auto own = m_tileProbabilities.find(number);
        WangTile tile{.number = number, .probability = own == m_tileProbabilities.end() ? 1 : own->second};
        for (int side = 0; side < countOf(terrains); ++side) {
            const int terrain = at(terrains, side);
            if (!hasIndex(m_terrainProbabilities, terrain))
                refuse(node, phrase("the set has no terrain %1", terrain));
            tile.setTerrain(side, terrain);
            tile.probability =
                std::min(tile.probability * at(m_terrainProbabilities, terrain), limits::tileProbability);
        }
        if (number < m_count && tile.terrains != 0 && countOf(m_set.tiles) < Tileset::mostDescribed)
            m_set.tiles.push_back(tile);
    }

    WangType evidentType() const {
        constexpr std::uint64_t sideBytes = 0x00ff00ff00ff00ff;
        std::uint64_t used = 0;
        for (const WangTile& tile : m_set.tiles)
            used |= tile.terrains;
        if ((used & sideBytes) == 0)
            return WangType::Corner;
        return (used & ~sideBytes) == 0 ? WangType::Edge : WangType::Mixed;
    }

    int m_count;
    std::map<int, double> m_tileProbabilities;
    WangSet m_blank;
    WangSet m_set;
    std::vector<double> m_terrainProbabilities; ///< From "no terrain" on.
};

} // namespace

std::vector<WangSet> wangSetsOf(Node tileset, int count, Warnings& warnings) {
    std::vector<WangSet> sets;
    std::optional<WangSetReader> reader;
    const auto add = [&](Node node) {
        const Result<WangSet> set = catchDiagnostic({}, [&] {
            if (countOf(sets) == limits::wangSets)
                refuse(node, phrase("there are more %1 than the limit of %2", "wangsets", limits::wangSets));
            if (!reader)
                reader.emplace(tileset, count);
            return is(node, "wangset") ? reader->readSet(node) : reader->readTerrainTypes(tileset);
        });
        if (set)
            sets.push_back(*set);
        else
            warnings.push_back({.cause = phrase("the terrain set \"%1\" is kept, but cannot be painted with: %2",
                                                excerpt(textOf(node, "name")), set.error().cause),
                                .line = set.error().line});
    };
    std::ranges::for_each(childrenOf(tileset.child("wangsets"), "wangset"), add);
    if (const Node oldest = tileset.child("terraintypes"))
        add(oldest);
    return sets;
}

} // namespace fuseyard::tiled
