#include "gamecore/autotile/tile_edges.h"

#include "gamecore/autotile/pattern_matcher.h"

#include <bit>

namespace fuseyard {
namespace {

/// Whether the kind is a surface that is laid over plain ground, which then shows no edge of its own.
bool coversGround(Collision kind) {
    return kind == Collision::SlopeUp || kind == Collision::SlopeDown || (isWall(kind) && kind != Collision::Solid);
}

/// One pattern for each frame, which tests whether the tile goes on at each of some sides.
class EdgeRules {
public:
    explicit EdgeRules(const std::vector<Cell>& sides) {
        std::vector<Pattern> patterns(std::size_t{1} << sides.size());
        for (std::size_t frame = 0; frame < patterns.size(); ++frame)
            for (std::size_t side = 0; side < sides.size(); ++side)
                patterns[frame].tests.push_back({.offset = sides[side], .negated = (frame >> side & 1) != 0});
        m_matcher = PatternMatcher(std::move(patterns));
        m_joined = m_matcher.symbolOf(KindSet().set(0));
        m_open = m_matcher.symbolOf({});
    }

    template <class Joins>
    int frameAt(Cell cell, Joins joins) const {
        std::array<PatternMatcher::Word, PatternMatcher::blockWords> matched{};
        m_matcher.match([&](std::size_t side) { return joins(cell + m_matcher.offsets()[side]) ? m_joined : m_open; },
                        matched);
        return std::countr_zero(matched[0]);
    }

private:
    PatternMatcher m_matcher;
    PatternMatcher::Symbol m_joined = 0;
    PatternMatcher::Symbol m_open = 0;
};

} // namespace

int edgeFrameCount(Joining joining) {
    if (joining == Joining::None)
        return 1;
    return joining == Joining::Sideways ? 4 : 16;
}

int edgeFrameOf(const Map& map, const TileGrid& grid, Cell cell, const Tile& tile, const JoinsElsewhere& elsewhere) {
    static const EdgeRules sideways({{-1, 0}, {1, 0}});
    static const EdgeRules allRound({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    const bool joinsAllRound = tile.joining == Joining::AllRound;
    const TileValue own = grid.at(cell);
    const auto joins = [&](Cell next) {
        const TileValue value = grid.at(next);
        if (value == own || !grid.size().contains(next))
            return true;
        const Tile* other = value != 0 ? map.tileOf(value).tile : nullptr;
        const bool isSurfacing = joinsAllRound && other != nullptr && coversGround(other->collision);
        return other == &tile || isSurfacing || (elsewhere && elsewhere(next));
    };
    return (tile.joining == Joining::Sideways ? sideways : allRound).frameAt(cell, joins);
}

} // namespace fuseyard
