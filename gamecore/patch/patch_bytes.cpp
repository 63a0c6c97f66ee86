#include "gamecore/patch/patch_bytes.h"

#include "gamecore/base/bytes.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/patch/members.h"

#include <bit>
#include <cmath>
#include <utility>

namespace fuseyard {
namespace {

/// The journals of shared maps store patches. When this rises, the reader must go on reading the earlier versions.
constexpr std::uint64_t patchVersion = 5;

/// Has one `write` for each type that a patch is made of.
class PatchWriter {
public:
    const QByteArray& bytes() const { return m_out.bytes(); }

    template <std::integral T>
    void write(T value) {
        if constexpr (std::is_signed_v<T>)
            m_out.signedNumber(value);
        else
            m_out.number(value);
    }

    template <typename T>
        requires std::is_enum_v<T>
    void write(T value) {
        m_out.number(static_cast<std::uint64_t>(value));
    }

    void write(double value) { m_out.number(std::bit_cast<std::uint64_t>(value)); }
    void write(const QString& text) { m_out.text(text); }
    void write(const TileGrid& grid) { write(diffGrids(TileGrid(), grid)); }

    /// Many tiles may be cut from one image, and a change to a tileset holds its image twice.
    void write(const QByteArray& bytes) {
        const int known = m_fileNumbers.value(bytes);
        m_out.number(static_cast<std::uint64_t>(known));
        if (known != 0)
            return;
        m_out.block(bytes);
        m_fileNumbers.insert(bytes, countOf(m_fileNumbers) + 1);
    }

    void write(QPointF point) {
        write(point.x());
        write(point.y());
    }

    template <typename T>
    void write(const Shared<T>& value) {
        write(*value);
    }

    template <typename T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value)
            write(*value);
    }

    template <typename Key, typename T>
    void write(const std::pair<Key, T>& entry) {
        write(entry.first);
        write(entry.second);
    }

    template <typename Container>
        requires std::ranges::range<Container>
    void write(const Container& elements) {
        m_out.number(elements.size());
        for (const auto& element : elements)
            write(element);
    }

    template <patching::Record T>
    void write(const T& record) {
        patching::forEachMember([this](const auto& member) { this->write(member); }, record);
    }

private:
    ByteWriter m_out;
    QHash<QByteArray, int> m_fileNumbers; ///< The files that were written so far, numbered from 1.
};

bool isBetween(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

/// These refuse the values that other code would divide by, index with or allocate for.
template <typename T>
bool isInRange(const T&) {
    return true;
}

bool isInRange(const CellBlock& block) {
    constexpr int side = TileGrid::chunkSide;
    return block.x % side == 0 && block.columns != 0 && isBetween(block.height, 1, side - block.y % side);
}

bool isInRange(const GridPatch& patch) {
    const auto isSide = [](int length) { return isBetween(length, 0, limits::levelSide); };
    return isSide(patch.sizeBefore.width) && isSide(patch.sizeBefore.height) && isSide(patch.sizeAfter.width) &&
           isSide(patch.sizeAfter.height);
}

bool isInRange(const Tile& tile) {
    return tile.frameTicks >= 1 && std::ranges::all_of(tile.frames, [](int frame) { return frame >= 0; });
}

bool isInRange(const TileImage& image) {
    constexpr int mostPixels = 1 << 20;
    return isBetween(image.tile.width, 1, mostPixels) && isBetween(image.tile.height, 1, mostPixels) &&
           isBetween(image.margin, 0, mostPixels) && isBetween(image.spacing, 0, mostPixels);
}

bool isInRange(const Tileset& tileset) {
    return isBetween(tileset.columns, 1, limits::firstTileId) && isBetween(tileset.count, 0, limits::firstTileId);
}

bool isWithin(Cell offset, int least, int most) {
    return isBetween(offset.x, least, most) && isBetween(offset.y, least, most);
}

bool isInRange(const RuleCondition& condition) {
    return isWithin(condition.offset, -limits::stampReach, limits::stampReach);
}

bool isInRange(const RulePiece& piece) {
    return isWithin(piece.offset, -limits::stampReach, limits::stampReach);
}

bool isInRange(const RuleOutput& output) {
    return isBetween(output.weight, 1, limits::ruleWeight) &&
           isWithin(output.shift, -limits::ruleShift, limits::ruleShift);
}

bool isInRange(const TileRule& rule) {
    return countOf(rule.outputs) <= limits::ruleOutputs && isWithin(rule.jitter, 0, limits::ruleShift) &&
           isBetween(rule.noise.size, 0, limits::levelSide) && isBetween(rule.noise.cover, 0, 100) &&
           isWithin({rule.period.every.width, rule.period.every.height}, 1, limits::levelSide) &&
           isWithin(rule.period.first, -limits::levelSide, limits::levelSide);
}

bool isInRange(const RuleSet& set) {
    return countOf(set.kinds) <= limits::tileKinds && countOf(set.rules) <= limits::rules;
}

bool isInRange(const MapTileset& entry) {
    return isBetween(entry.firstId, 1, limits::firstTileId);
}

/// A tileset's first id is its key, so no diff changes it.
bool isInRange(const MapTilesetPatch& patch) {
    return !patch.firstId;
}

/// Has one `read` for each type that a patch is made of. No type contains itself, so the recursion is shallow.
/// After a fault it reads only zeros, so the caller checks once, at the end.
class PatchReader {
public:
    explicit PatchReader(ByteReader& in) : m_in(in) {}

    void read(bool& value) { value = m_in.upTo(1) == 1; }

    template <std::integral T>
    void read(T& value) {
        if constexpr (std::is_signed_v<T>)
            narrow(m_in.signedNumber(), value);
        else
            narrow(m_in.number(), value);
    }

    void read(double& value) {
        value = std::bit_cast<double>(m_in.number());
        require(std::isfinite(value));
    }

    void read(Collision& value) { value = static_cast<Collision>(m_in.upTo(countOf(collisionNames) - 1)); }
    void read(Joining& value) { value = static_cast<Joining>(m_in.upTo(countOf(joiningNames) - 1)); }
    void read(WangType& value) { value = static_cast<WangType>(m_in.upTo(countOf(wangTypeNames) - 1)); }
    void read(Outside& value) { value = static_cast<Outside>(m_in.upTo(static_cast<int>(Outside::Kind))); }
    void read(Stagger& value) { value = static_cast<Stagger>(m_in.upTo(countOf(staggerNames) - 1)); }
    void read(BlendMode& value) { value = static_cast<BlendMode>(m_in.upTo(countOf(blendModeNames) - 1)); }
    void read(RenderOrder& value) { value = static_cast<RenderOrder>(m_in.upTo(countOf(renderOrderNames) - 1)); }
    void read(Alignment& value) { value = static_cast<Alignment>(m_in.upTo(static_cast<int>(Alignment::Justified))); }
    void read(QString& text) { text = m_in.text(); }

    void read(QByteArray& bytes) {
        const int known = m_in.upTo(countOf(m_files));
        if (known == 0)
            m_files.push_back(m_in.block().toByteArray());
        bytes = known == 0 ? m_files.back() : at(m_files, known - 1);
    }

    void read(QPointF& point) {
        read(point.rx());
        read(point.ry());
    }

    void read(TileGrid& grid) {
        GridPatch painting;
        read(painting);
        // A grid is charged as if it were full, which also bounds the time to walk over an empty one.
        spend(painting.sizeAfter.area() * sizeof(TileValue));
        if (!m_in.failed())
            require(applyToGrid(painting, grid).has_value());
    }

    template <typename T>
    void read(Shared<T>& value) {
        spend(sizeof(T));
        read(value.edit());
    }

    template <typename T>
    void read(std::optional<T>& value) {
        bool isPresent = false;
        read(isPresent);
        if (isPresent) {
            value = T();
            read(*value);
        }
    }

    template <typename Key, typename T>
    void read(std::pair<Key, T>& entry) {
        read(entry.first);
        read(entry.second);
    }

    template <typename T>
    void read(std::vector<T>& list) {
        readElements<T>(list);
    }

    template <typename T>
    void read(std::set<T>& set) {
        readElements<T>(set);
    }

    template <typename Key, typename T>
    void read(std::map<Key, T>& table) {
        readElements<std::pair<Key, T>>(table);
    }

    template <patching::Record T>
    void read(T& record) {
        patching::forEachMember([this](auto& member) { this->read(member); }, record);
        require(isInRange(record));
    }

private:
    template <typename Element, typename Container>
    void readElements(Container& container) {
        const int count = m_in.count();
        spend(static_cast<std::size_t>(count) * sizeof(Element));
        for (int index = 0; index < count && !m_in.failed(); ++index) {
            Element element{};
            read(element);
            container.insert(container.end(), std::move(element));
        }
    }

    template <typename Wide, typename T>
    void narrow(Wide wide, T& value) {
        require(std::in_range<T>(wide));
        value = static_cast<T>(wide);
    }

    void require(bool condition) {
        if (!condition)
            m_in.fail();
    }

    /// A few bytes can stand for a large struct or grid, so the length of the input does not bound the memory.
    void spend(std::size_t bytes) {
        require(bytes <= m_memoryLeft);
        m_memoryLeft -= std::min(bytes, m_memoryLeft);
    }

    ByteReader& m_in;
    std::vector<QByteArray> m_files;
    /// This is enough to replace every cell of the largest map.
    std::size_t m_memoryLeft = 2 * std::size_t{limits::cells} * sizeof(TileValue) + std::size_t{maxPatchBytes};
};

} // namespace

QByteArray writePatch(const MapPatch& patch) {
    PatchWriter writer;
    writer.write(patchVersion);
    writer.write(patch);
    return writer.bytes();
}

Result<MapPatch> readPatch(QByteArrayView bytes) {
    if (bytes.size() > maxPatchBytes)
        return failure(phrase("the change is larger than %1 MiB", maxPatchBytes >> 20));
    ByteReader in(bytes);
    const std::uint64_t version = in.number();
    if (!in.failed() && version != patchVersion)
        return failure(phrase("the change was made by another version of Fuseyard"));
    MapPatch patch;
    PatchReader(in).read(patch);
    if (in.failed() || !in.atEnd())
        return failure(phrase("the change is damaged"));
    return patch;
}

} // namespace fuseyard
