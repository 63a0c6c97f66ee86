#include "gamecore/autotile/wang_tiles.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// A pattern asks up to three things of each place, and one of the whole tile. An offset's x is the place, and its y
/// the question.
enum Question : std::uint8_t { IsWanted, BordersOnWanted, IsFixed, HasRequired };
constexpr std::array questionCosts{1, 9, 100, 1000};

/// A tile is transposed first, and then mirrored.
WangTile turned(const WangTile& tile, TileValue flips) {
    WangTile result = tile;
    for (int side = 0; side < countOf(compass); ++side) {
        Cell place = at(compass, side);
        if ((flips & tile::flippedDiagonally) != 0)
            place = {place.y, place.x};
        place.x *= (flips & tile::flippedHorizontally) != 0 ? -1 : 1;
        place.y *= (flips & tile::flippedVertically) != 0 ? -1 : 1;
        result.setTerrain(static_cast<int>(std::ranges::find(compass, place) - compass.begin()), tile.terrainAt(side));
    }
    return result;
}

std::vector<TileValue> allowedFlipsOf(const WangSet& set) {
    constexpr TileValue h = tile::flippedHorizontally;
    constexpr TileValue v = tile::flippedVertically;
    constexpr TileValue d = tile::flippedDiagonally;
    if (set.rotate && (set.flipX || set.flipY))
        return {0, h, v, h | v, d, d | h, d | v, d | h | v};
    if (set.rotate)
        return {0, d | h, h | v, d | v};
    std::vector<TileValue> flips{0, h, v, h | v};
    std::erase_if(flips, [&](TileValue each) { return (each & ~((set.flipX ? h : 0) | (set.flipY ? v : 0))) != 0; });
    return flips;
}

} // namespace

WangTiles::WangTiles(const WangSet& set, TileValue firstId) : m_type(set.type) {
    std::vector<Pattern> patterns;
    for (WangTile tile : set.tiles) {
        KindSet shown;
        for (int side = 0; side < countOf(compass); ++side) {
            if (usesPlace(side))
                shown.set(static_cast<std::size_t>(tile.terrainAt(side)));
            else
                tile.setTerrain(side, 0);
        }
        for (std::size_t terrain = 0; terrain < shown.size(); ++terrain)
            if (shown[terrain])
                m_borders.at(terrain) |= shown;
        for (int corner = 1; corner < countOf(compass); corner += 2)
            if (const int terrain = tile.terrainAt(corner);
                terrain != tile.terrainAt(corner - 1) || terrain != tile.terrainAt((corner + 1) % countOf(compass)))
                m_blending.set(static_cast<std::size_t>(terrain));
        const TileValue id = firstId + static_cast<TileValue>(tile.number);
        m_byId[id] = tile;
        for (const TileValue flips : allowedFlipsOf(set)) {
            const WangTile terrains = m_choices.emplace_back(Choice{id | flips, turned(tile, flips)}).terrains;
            Pattern& pattern = patterns.emplace_back();
            for (int side = 0; side < countOf(compass); ++side)
                for (const Question question : {IsWanted, BordersOnWanted, IsFixed})
                    if (usesPlace(side))
                        pattern.tests.push_back({.offset = {side, question},
                                                 .kind = static_cast<std::size_t>(terrains.terrainAt(side)),
                                                 .cost = at(questionCosts, question)});
            // A tile fails this once for each terrain that is required and that it lacks.
            for (std::size_t terrain = 1; terrain <= set.terrains.size(); ++terrain)
                if (!shown[terrain])
                    pattern.tests.push_back({{0, HasRequired}, terrain, true, at(questionCosts, HasRequired)});
        }
    }
    m_matcher = PatternMatcher(std::move(patterns));
}

std::optional<WangTile> WangTiles::terrainsOf(TileValue value) const {
    const auto found = m_byId.find(value & tile::idMask);
    if (found == m_byId.end())
        return std::nullopt;
    return value == found->first ? found->second : turned(found->second, value);
}

const std::vector<WangTiles::Choice>& WangTiles::closest(const WangWish& wish) {
    const auto [entry, isNew] = m_closest.try_emplace(wish.key());
    std::vector<Choice>& best = entry->second;
    if (!isNew)
        return best;
    std::vector<KindSet> answers;
    for (const auto [side, question] : m_matcher.offsets()) {
        const auto wanted = static_cast<std::size_t>(wish.terrains.terrainAt(side));
        KindSet& accepted = answers.emplace_back();
        if (question == HasRequired)
            accepted.set(static_cast<std::size_t>(wish.required));
        else if (question == IsFixed && (wish.fixed >> side & 1) == 0)
            accepted.set();
        else if (question == BordersOnWanted)
            accepted = KindSet(m_borders.at(wanted)).set(wanted);
        else
            accepted.set(wanted);
    }
    for (const int pattern : m_matcher.closest(answers))
        best.push_back(at(m_choices, pattern));
    // A turned tile only stands in for one that the set lacks.
    const auto isTurned = [](const Choice& choice) { return (choice.value & ~tile::idMask) != 0; };
    if (!std::ranges::all_of(best, isTurned))
        std::erase_if(best, isTurned);
    return best;
}

} // namespace fuseyard
