#include "gamecore/games/topdown/generation/lane_graph.h"

#include "gamecore/generation/symmetry.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

/// The base is in the middle, or else has its back to an edge.
QRect placeBase(GridSize yards, Dice& dice) {
    constexpr int roomyArea = 24;
    const int width = 2 - yards.width % 2;
    const bool isRoomy = yards.width * yards.height >= roomyArea;
    QRect base((yards.width - width) / 2, (yards.height - 1) / 2, width, isRoomy ? 2 - yards.height % 2 : 1);
    if (dice.chance(50))
        return base;
    if (dice.chance(60)) {
        base.setHeight(1);
        base.moveTop(dice.chance(70) ? yards.height - 1 : 0);
    } else {
        base.setWidth(1);
        base.moveLeft(dice.chance(50) ? yards.width - 1 : 0);
    }
    return base;
}

/// Hands out the yards that are still free.
class LaneGrower {
public:
    LaneGrower(GridSize yards, Dice& dice)
        : m_dice(dice), m_free(CellSet(yards).inverted()), m_graph{placeBase(yards, dice)} {
        m_free.remove(m_graph.base);
    }

    /// Lanes leave the base on different sides as long as there are such sides.
    void beginLanes(int count) {
        std::vector<Cell> own;
        forEachCellIn(m_graph.base, [&](Cell yard) { own.push_back(yard); });
        std::array sides = allDirections;
        m_dice.shuffle(sides);
        for (int turn = 0; turn < 2 * countOf(sides) && countOf(m_graph.lanes) < count; ++turn) {
            const Cell step = offsetOf(at(sides, turn % countOf(sides)));
            m_dice.shuffle(own);
            const auto from = std::ranges::find_if(own, [&](Cell yard) { return m_free.contains(yard + step); });
            if (from != own.end())
                m_graph.lanes.push_back({*from, take(*from + step)});
        }
    }

    /// The lanes take turns, and mostly lead away from the base.
    void lengthenLanes(int length) {
        for (int step = 1; step < length; ++step) {
            for (std::vector<Cell>& lane : m_graph.lanes) {
                std::vector<Cell> choices = freeNeighbours(lane.back());
                if (m_dice.chance(60))
                    std::ranges::stable_sort(choices, {}, [&](Cell yard) { return -manhattan(yard, lane.front()); });
                if (!choices.empty())
                    lane.push_back(take(choices.front()));
            }
        }
        // A gate right in front of the base would give no time to defend it.
        const auto isTooShort = [](const std::vector<Cell>& lane) { return lane.size() <= 2; };
        for (const std::vector<Cell>& lane : m_graph.lanes)
            if (isTooShort(lane))
                m_free.add(squareAround(lane.back(), 0));
        std::erase_if(m_graph.lanes, isTooShort);
    }

    void addGardens() {
        std::vector<Cell> taken;
        for (const std::vector<Cell>& lane : m_graph.lanes)
            taken.insert(taken.end(), lane.begin() + 1, lane.end());
        m_dice.shuffle(taken);
        for (std::size_t done = 0; done < taken.size(); ++done) {
            for (const Cell yard : freeNeighbours(taken[done])) {
                m_graph.gardens.push_back({take(yard), taken[done]});
                taken.push_back(yard);
            }
        }
    }

    const LaneGraph& graph() const { return m_graph; }

private:
    Cell take(Cell yard) {
        m_free.remove(squareAround(yard, 0));
        return yard;
    }

    /// They come in a random order.
    std::vector<Cell> freeNeighbours(Cell yard) {
        std::vector<Cell> found;
        for (const Direction direction : allDirections)
            if (m_free.contains(yard + offsetOf(direction)))
                found.push_back(yard + offsetOf(direction));
        m_dice.shuffle(found);
        return found;
    }

    Dice& m_dice;
    CellSet m_free;
    LaneGraph m_graph;
};

} // namespace

std::optional<LaneGraph> growLanes(GridSize yards, int lanes, Dice& dice) {
    constexpr int longestLane = 7;
    LaneGrower grower(yards, dice);
    grower.beginLanes(lanes);
    grower.lengthenLanes(std::clamp(yards.width * yards.height * 2 / (3 * lanes), 2, longestLane));
    grower.addGardens();
    return grower.graph().lanes.size() >= 2 ? std::optional(grower.graph()) : std::nullopt;
}

} // namespace fuseyard::topdown
