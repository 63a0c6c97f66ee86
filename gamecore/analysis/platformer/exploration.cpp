#include "gamecore/analysis/platformer/exploration.h"

#include "gamecore/analysis/platformer/keys.h"
#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// In ticks played. The first is for the plain moves; then each further search may take the second while an item or
/// a goal is missing, and all together the third for mere ground.
constexpr std::int64_t workForPlainMoves = 30'000'000;
constexpr std::int64_t workForFixtures = 3'000'000;
constexpr std::int64_t workForGround = 400'000;

} // namespace

/// What the bounds allow and no route has got to yet.
class Exploration::Wants {
public:
    Wants(const Exploration& exploration, const Bounds::Flood& flood, int character, bool goalOnly)
        : m_graph(exploration.graph()), m_character(character) {
        const Course& course = exploration.course();
        const PlatformerSettings& settings = course.settings();
        const int stretch = character == JumpGraph::anyCharacter ? 1 : 2;
        const Tick rise = riseTicks(settings, settings.jumpSpeed);
        m_range = {std::min(side, stretch * cellIndex(settings.runSpeed * rise * 2) + 3),
                   std::min(side, stretch * cellIndex(settings.jumpSpeed * rise / 2) + 3)};
        for (int fixture = 0; fixture < countOf(course.fixtures()); ++fixture) {
            const Entity& entity = at(course.fixtures(), fixture);
            if ((entity.has<Goal>() || !goalOnly) && exploration.bounds().mayTouch(flood, entity.body().box())) {
                add({cellAt(entity.body().box().centre()), fixture});
                m_fixtures.push_back(fixture);
            }
        }
        m_enough = goalOnly && !m_fixtures.empty() ? m_fixtures.size() - 1 : 0;
        for (int platform = 0; platform < countOf(course.platforms()); ++platform)
            for (const Box& sweep = at(course.platforms(), platform).sweep;
                 const Vec corner : {Vec{sweep.x, sweep.bottom()}, Vec{sweep.right(), sweep.bottom()}})
                add({cellAt(corner), -1, platform});
        forEachCell(course.size(), [&](Cell cell) {
            if (exploration.bounds().hasFloor(cell) && exploration.bounds().covers(flood, cell))
                add({cell});
        });
    }

    bool fixtureIsMissing() {
        std::erase_if(m_fixtures,
                      [this](int fixture) { return static_cast<bool>(m_graph.witnessOf(fixture, m_character)); });
        return m_fixtures.size() > m_enough;
    }

    bool anyNear(Cell cell, bool sprung) {
        for (int y = cell.y / side - 1; y <= cell.y / side + 1; ++y) {
            for (int x = cell.x / side - 1; x <= cell.x / side + 1; ++x) {
                std::vector<Want>& block = m_blocks[{x, y}];
                std::erase_if(block, [this](const Want& want) { return isMet(want); });
                const auto isNear = [&](const Want& want) {
                    return sprung || (std::abs(want.cell.x - cell.x) <= m_range.x &&
                                      std::abs(want.cell.y - cell.y) <= m_range.y + (want.cell.y > cell.y ? 6 : 0));
                };
                if (std::ranges::any_of(block, isNear))
                    return true;
            }
        }
        return false;
    }

private:
    static constexpr int side = 24;

    struct Want {
        Cell cell;
        int fixture = -1;
        int platform = -1;
    };

    bool isMet(const Want& want) const {
        if (want.fixture >= 0)
            return static_cast<bool>(m_graph.witnessOf(want.fixture, m_character));
        if (want.platform >= 0)
            return m_graph.hasRidden(want.platform);
        return m_graph.hasStood(want.cell, m_character);
    }

    void add(const Want& want) {
        if (!isMet(want))
            m_blocks[{want.cell.x / side, want.cell.y / side}].push_back(want);
    }

    const JumpGraph& m_graph;
    int m_character;
    Cell m_range;
    std::vector<int> m_fixtures;
    std::size_t m_enough = 0; ///< Of those that may stay missing: one goal will do.
    std::map<std::pair<int, int>, std::vector<Want>> m_blocks;
};

Exploration::Exploration(const ContentPtr& content, const World& world, std::vector<Runner> starts, const Aim& aim,
                         const Progress& progress)
    : m_course(content, world), m_bounds(m_course),
      m_starts(starts.empty() ? m_course.starts(*world.findPlayer(1)) : std::move(starts)), m_graph(m_course, m_starts),
      m_possible(m_course.fixtures().size()) {
    m_ranOut = !m_graph.settle(workForPlainMoves, progress);
    improve(JumpGraph::anyCharacter, aim, progress);
    for (const int character : aim.characters)
        improve(character, aim, progress);
}

const Special& Exploration::specialOf(int character) const {
    const auto characters = charactersOf(m_course.content());
    return findNamed(*m_course.content().catalogue, at(characters, character)->name)->entity.get<Special>();
}

void Exploration::improve(int character, const Aim& aim, const Progress& progress) {
    const bool plain = character == JumpGraph::anyCharacter;
    std::vector<Box> boxes;
    std::ranges::transform(m_starts, std::back_inserter(boxes),
                           [](const Runner& start) { return start.hero.body().box(); });
    const Bounds::Flood flood =
        m_bounds.flood(boxes, plain ? nullptr : &specialOf(character)).value_or(Bounds::Flood());
    for (std::size_t fixture = 0; fixture < m_possible.size(); ++fixture)
        m_possible[fixture] =
            m_possible[fixture] || m_bounds.mayTouch(flood, m_course.fixtures()[fixture].body().box());

    Wants wants(*this, flood, character, aim.goalOnly);
    const std::int64_t limit = m_graph.work() + workForFixtures;
    for (int index = 0; index < countOf(m_graph.nodes()) && !m_ranOut; ++index) {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        if ((node.character != JumpGraph::anyCharacter && node.character != character) ||
            !wants.anyNear(feetCell(node.runner.hero.body().box()), node.footing.airborne()))
            continue;
        if (!wants.fixtureIsMissing() && (aim.goalOnly || m_graph.work() > workForGround))
            return;
        if (node.character == character)
            m_graph.refine(index, Move::Fine, character);
        if (!plain)
            m_graph.refine(index, Move::WithSpecial, character);
        m_ranOut = !m_graph.settle(workForPlainMoves, progress);
        progress.report(m_graph.work(), limit);
        if (m_graph.work() > limit)
            break;
    }
    m_gaveUp = m_gaveUp || m_graph.work() > limit;
}

Distances::Index::Index(const Exploration& exploration)
    : edgesTo(exploration.graph().nodes().size()), touchesOf(exploration.course().fixtures().size()) {
    for (const JumpGraph::Edge& edge : exploration.graph().edges())
        at(edgesTo, edge.to).push_back(edge);
    for (const JumpGraph::Edge& touch : exploration.graph().touches())
        at(touchesOf, touch.to).push_back(touch);
}

void Distances::measure(const Index& index, std::span<const JumpGraph::Edge> ends) {
    m_ways.assign(index.edgesTo.size(), {});
    std::priority_queue<std::pair<Tick, int>, std::vector<std::pair<Tick, int>>, std::greater<>> open;
    const auto offer = [&](const JumpGraph::Edge& edge, Tick beyond) {
        if (Way& way = at(m_ways, edge.from); beyond + edge.ticks < way.ticks) {
            way = {beyond + edge.ticks, edge.move};
            open.emplace(way.ticks, edge.from);
        }
    };
    for (const JumpGraph::Edge& end : ends)
        offer(end, 0);
    while (!open.empty()) {
        const auto [ticks, node] = open.top();
        open.pop();
        if (ticks == at(m_ways, node).ticks)
            for (const JumpGraph::Edge& edge : at(index.edgesTo, node))
                offer(edge, ticks);
    }
}

} // namespace fuseyard::platformer
