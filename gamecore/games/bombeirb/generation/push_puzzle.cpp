#include "gamecore/games/bombeirb/generation/push_puzzle.h"

#include <bit>

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// A bit for each cell of a room. Each row ends with a bit that is never set, so a shift by one cannot wrap around.
using RoomBits = std::uint64_t;

/// Finds a puzzle by hill climbing. It changes one cell at a time, and keeps each change after which the shortest
/// solution is no further from the wanted length. Then it takes away all that the puzzle does not need.
class PuzzleSearch {
public:
    PuzzleSearch(const QRect& room, Cell entry, Cell exit)
        : m_room(room), m_stride(room.width() + 1), m_entry(bitOf(entry)), m_exit(bitOf(exit)) {
        forEachCellIn(room, [&](Cell cell) {
            const QuarterPlace place(cell, room);
            const bool isEnd = cell == entry || cell == exit;
            if (!isEnd && place.x % 2 == 1 && place.y % 2 == 1)
                return;
            m_best.floor |= bitOf(cell);
            if (!isEnd)
                m_cells.push_back(cell);
        });
    }

    /// Returns the fewest pushes that solve the puzzle that it found.
    int run(int wanted, Dice& dice) {
        constexpr int mostChanges = 400;
        int pushes = 0;
        for (int change = 0; change < mostChanges && pushes != wanted; ++change) {
            const Puzzle changed = withChange(dice);
            const std::optional<int> needed = fewestPushes(changed);
            if (needed && std::abs(*needed - wanted) <= std::abs(pushes - wanted)) {
                m_best = changed;
                pushes = *needed;
            }
        }
        for (const Cell cell : m_cells) {
            const Puzzle simpler{m_best.floor | bitOf(cell), m_best.boxes & ~bitOf(cell)};
            if (fewestPushes(simpler) == pushes)
                m_best = simpler;
        }
        return pushes;
    }

    Kind kindAt(Cell cell) const {
        if ((m_best.floor & bitOf(cell)) == 0)
            return Kind::Stone;
        return (m_best.boxes & bitOf(cell)) != 0 ? Kind::Box : Kind::Floor;
    }

private:
    struct Puzzle {
        RoomBits floor = 0; ///< With the cells of the boxes.
        RoomBits boxes = 0;
    };

    RoomBits bitOf(Cell cell) const {
        return RoomBits{1} << ((cell.y - m_room.top()) * m_stride + cell.x - m_room.left());
    }

    static RoomBits shifted(RoomBits bits, int by) { return by > 0 ? bits << by : bits >> -by; }

    RoomBits reachFrom(RoomBits from, RoomBits free) const {
        for (RoomBits before = 0; before != from;) {
            before = from;
            from |= (from << 1 | from >> 1 | from << m_stride | from >> m_stride) & free;
        }
        return from;
    }

    Puzzle withChange(Dice& dice) const {
        constexpr int wallPercent = 25;
        const RoomBits bit = bitOf(dice.pick(m_cells));
        if (dice.chance(wallPercent))
            return {m_best.floor ^ bit, m_best.boxes & ~bit};
        return {m_best.floor | bit, m_best.boxes ^ bit};
    }

    /// A breadth-first search, in which a state is the boxes and the cells that the player can walk to. Returns nothing
    /// if walls cut off a part of the room, or if it finds no solution among its first states.
    std::optional<int> fewestPushes(const Puzzle& puzzle) const {
        constexpr std::size_t mostStates = 120;
        if (reachFrom(m_entry, puzzle.floor) != puzzle.floor)
            return std::nullopt;
        struct State {
            RoomBits boxes;
            RoomBits reach;
            int pushes;
        };
        std::vector<State> states{{puzzle.boxes, reachFrom(m_entry, puzzle.floor & ~puzzle.boxes), 0}};
        for (std::size_t done = 0; done < std::min(states.size(), mostStates); ++done) {
            const State state = states[done];
            if ((state.reach & m_exit) != 0)
                return state.pushes;
            const RoomBits targets = puzzle.floor & ~state.boxes & ~m_exit;
            for (const int step : {1, -1, m_stride, -m_stride}) {
                RoomBits movable = shifted(state.reach, step) & state.boxes & shifted(targets, -step);
                for (; movable != 0; movable &= movable - 1) {
                    const RoomBits box = RoomBits{1} << std::countr_zero(movable);
                    const RoomBits boxes = (state.boxes & ~box) | shifted(box, step);
                    const auto isSame = [&](const State& old) { return old.boxes == boxes && (old.reach & box) != 0; };
                    if (std::ranges::none_of(states, isSame))
                        states.push_back({boxes, reachFrom(box, puzzle.floor & ~boxes), state.pushes + 1});
                }
            }
        }
        return std::nullopt;
    }

    QRect m_room;
    int m_stride;
    RoomBits m_entry;
    RoomBits m_exit;
    std::vector<Cell> m_cells; ///< Those that may change.
    Puzzle m_best;
};

} // namespace

bool fitsPushPuzzle(const QRect& room) {
    constexpr int leastSide = 5;
    return std::min(room.width(), room.height()) >= leastSide &&
           (room.width() + 1) * room.height() <= std::numeric_limits<RoomBits>::digits;
}

bool drawPushPuzzle(BoardSketch& board, const QRect& room, Cell entry, Cell exit, int pushes, Dice& dice) {
    Q_ASSERT(fitsPushPuzzle(room) && room.contains(entry.x, entry.y) && room.contains(exit.x, exit.y));
    constexpr int leastPushes = 2;
    constexpr int mostSearches = 6;
    // A search may end in a room that is too full to improve, so it is repeated.
    std::optional<PuzzleSearch> best;
    int leastError = pushes;
    for (int count = 0; count < mostSearches && leastError > 0; ++count) {
        PuzzleSearch search(room, entry, exit);
        const int found = search.run(pushes, dice);
        if (found >= leastPushes && std::abs(found - pushes) < leastError) {
            leastError = std::abs(found - pushes);
            best = search;
        }
    }
    if (!best)
        return false;
    const PuzzleSearch& puzzle = *best;
    forEachCellIn(room, [&](Cell cell) {
        if (puzzle.kindAt(cell) != Kind::Floor)
            board.set(cell, {puzzle.kindAt(cell)});
    });
    return true;
}

} // namespace fuseyard::bombeirb
