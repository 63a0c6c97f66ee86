#include "gamecore/games/bombeirb/analysis/box_plan.h"

#include "gamecore/base/indexing.h"

#include <queue>
#include <unordered_set>

namespace fuseyard::bombeirb {
namespace {

Walks walksIn(const Yard& yard, Cell from) {
    return {yard.size, from, [&](Cell cell, int) { return yard[cell].walkable(); }};
}

/// Best first, and a state is made only when its turn has come.
class BoxSearch {
public:
    BoxSearch(const Rooms::Errand& errand, const BombeirbSettings& settings) : m_errand(errand), m_settings(settings) {}

    std::optional<std::deque<Step>> run(const Yard& yard, Cell from, const Bomber& bomber, std::int64_t budget) {
        std::optional<Step> last = open({yard, from, bomber.range, bomber.lives});
        for (; !last && !m_options.empty() && budget > 0; budget -= std::ssize(yard.values)) {
            const Option option = m_options.top();
            m_options.pop();
            if (auto node = carryOut(option))
                last = open(*std::move(node));
        }
        if (!last)
            return std::nullopt;
        std::deque<Step> steps{*last};
        for (const Node* node = &m_nodes.back(); node->parent >= 0; node = &at(m_nodes, node->parent))
            steps.push_front(node->step);
        return steps;
    }

private:
    static constexpr int forABomb = 14, forABonus = 300, forALife = 1000;

    struct Node {
        Yard yard;
        Cell cell;
        int range = 1;
        int lives = 1;
        int parent = -1;
        Step step = {};
        int spent = 0;

        void walk(const Walks& walks, Cell to) {
            std::vector<Cell> way;
            for (Cell each = to; each != cell; each = walks.before(each))
                way.push_back(each);
            std::ranges::reverse(way);
            for (const Cell each : way) {
                const Prize prize = std::exchange(yard[each], {}).prize;
                range = std::max(1, range + int{prize == Prize::RangeUp} - int{prize == Prize::RangeDown});
                lives += int{prize == Prize::Life};
            }
            cell = to;
        }
    };
    struct Option {
        int promise;
        int number;
        int node;
        Step step;
        int cost;

        bool operator<(const Option& other) const {
            return std::tie(promise, number) > std::tie(other.promise, other.number);
        }
    };

    void offer(int node, const Step& step, int cost, int left) {
        m_options.push({at(m_nodes, node).spent + cost + 2 * left, ++m_offered, node, step, cost});
    }

    std::vector<Cell> endsIn(const Yard& yard) const {
        std::vector<Cell> ends = m_errand.kind == Rooms::Errand::Key ? std::vector<Cell>() : m_errand.cells;
        if (m_errand.kind == Rooms::Errand::Key)
            forEachCell(yard.size, [&](Cell cell) {
                if (yard[cell].hasKey())
                    ends.push_back(cell);
            });
        return ends;
    }

    std::optional<Step> lastStep(const Yard& yard, const Walks& walks) const {
        for (const Cell cell : walks.cells) {
            if (m_errand.kind == Rooms::Errand::Key && yard[cell].kind == Kind::Key)
                return Step{cell};
            for (const Direction direction : allDirections)
                if (const Cell next = cell + offsetOf(direction);
                    !yard.at(next).clearable() && std::ranges::count(m_errand.cells, next) > 0)
                    return Step{cell, Step::Enter, direction};
        }
        return std::nullopt;
    }

    /// Returns the last step, if the errand can be done from there.
    std::optional<Step> open(Node fresh) {
        const Walks walks = walksIn(fresh.yard, fresh.cell);
        const Cell corner = std::ranges::min(walks.cells, {}, [&](Cell cell) { return fresh.yard.size.indexOf(cell); });
        const std::size_t cells = qHashBits(fresh.yard.values.data(), fresh.yard.values.size() * sizeof(Spot));
        if (!m_seen.insert(qHashMulti(cells, corner.x, corner.y, fresh.range, fresh.lives)).second)
            return std::nullopt;
        const int index = countOf(m_nodes);
        const Node& node = m_nodes.emplace_back(std::move(fresh));
        if (const auto last = lastStep(node.yard, walks))
            return last;
        const CellMap<int> effort = effortTo(node.yard, endsIn(node.yard));
        const auto leftAt = [&](Cell cell) { return std::min(effort[cell], 10'000); };
        for (const Cell cell : walks.cells) {
            for (const Direction direction : allDirections) {
                const Cell box = cell + offsetOf(direction);
                if (node.yard.at(box).kind == Kind::Box && node.yard.at(box + offsetOf(direction)).kind == Kind::Floor)
                    offer(index, {cell, Step::Enter, direction}, walks.steps[cell] + 2,
                          leftAt(box) + (node.yard[box].hasKey() ? forABomb : 0));
            }
            int least = noWay;
            node.yard.blast(cell, node.range, [&](Cell hit) {
                least = node.yard[hit].kind == Kind::Box ? std::min(least, leftAt(hit)) : least;
            });
            if (least != noWay && node.yard[cell].walkable())
                offer(index, {cell, Step::Bomb}, walks.steps[cell] + forABomb, least);
            if (node.yard[cell].kind == Kind::Bonus && node.yard[cell].isBoon())
                offer(index, {cell}, walks.steps[cell], forABonus);
        }
        return std::nullopt;
    }

    std::optional<Node> carryOut(const Option& option) {
        Node node = at(m_nodes, option.node);
        node.parent = option.node;
        node.step = option.step;
        node.spent += option.cost;
        node.walk(walksIn(node.yard, node.cell), option.step.cell);
        if (const Cell way = offsetOf(option.step.direction); option.step.deed == Step::Enter) {
            node.cell = node.cell + way;
            node.yard[node.cell + way] = std::exchange(node.yard[node.cell], {});
        }
        if (option.step.deed < Step::Bomb)
            return node;

        std::vector<Cell> hit;
        node.yard.blast(node.cell, node.range, [&](Cell cell) { hit.push_back(cell); });
        const Walks walks = walksIn(node.yard, node.cell);
        const auto shelter =
            std::ranges::find_if(walks.cells, [&](Cell cell) { return std::ranges::count(hit, cell) == 0; });
        if (option.step.deed == Step::BombAndBear) {
            --node.lives;
        } else if (shelter != walks.cells.end() &&
                   (walks.steps[*shelter] - 1) * m_settings.stepTicks + 2 <= m_settings.fuseTicks) {
            node.walk(walks, *shelter);
        } else {
            if (node.lives > 1)
                offer(option.node, {option.step.cell, Step::BombAndBear}, option.cost + forALife,
                      (option.promise - node.spent) / 2);
            return std::nullopt;
        }
        for (const Cell cell : hit) {
            Spot& spot = node.yard[cell];
            if (spot.kind == Kind::Bonus ||
                (spot.kind == Kind::Box && (spot.prize == Prize::None || spot.prize == Prize::Monster)))
                spot = {};
            else if (spot.kind == Kind::Box)
                spot = spot.hasKey() ? Spot{Kind::Key} : Spot{Kind::Bonus, spot.prize};
        }
        return node;
    }

    const Rooms::Errand& m_errand;
    const BombeirbSettings& m_settings;
    std::deque<Node> m_nodes;
    std::unordered_set<std::size_t> m_seen;
    std::priority_queue<Option> m_options;
    int m_offered = 0;
};

} // namespace

std::optional<std::deque<Step>> planSteps(const Yard& yard, Cell from, const Bomber& bomber,
                                          const Rooms::Errand& errand, const BombeirbSettings& settings,
                                          std::int64_t budget) {
    return BoxSearch(errand, settings).run(yard, from, bomber, budget);
}

} // namespace fuseyard::bombeirb
