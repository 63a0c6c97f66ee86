#include "gamecore/games/platformer/analysis/exploration.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/keys.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/rules/game.h"

#include <numeric>

namespace fuseyard::platformer {
namespace {

/// In ticks played.
constexpr std::int64_t workForPlainMoves = 30'000'000;
/// These three are for the finer moves, and then again for each special: without a find for one missing item, for all
/// of them, and for a goal that is to be solved for.
constexpr std::int64_t workForAFixture = 100'000;
constexpr std::int64_t workForFixtures = 800'000;
constexpr std::int64_t workForSolving = 4'000'000;
/// Past this much in all, mere ground is no longer looked for.
constexpr std::int64_t workForGround = 250'000;

} // namespace

std::vector<int> everyCharacter(const Content& content) {
    std::vector<int> characters(charactersOf(content).size());
    std::iota(characters.begin(), characters.end(), 0);
    return characters;
}

/// What the bounds allow and no route has got to yet.
class Exploration::Wants {
public:
    Wants(const Exploration& exploration, const Flood& flood, int character, bool goalOnly)
        : m_graph(exploration.graph()), m_character(character) {
        const Course& course = exploration.course();
        const PlatformerSettings& settings = course.settings();
        const int stretch = character == JumpGraph::anyCharacter ? 1 : 2;
        const Tick rise = riseTicks(settings, settings.jumpSpeed);
        m_range = {std::min(side, stretch * cellIndex(settings.runSpeed * rise * 2) + 3),
                   std::min(side, stretch * cellIndex(settings.jumpSpeed * rise / 2) + 3)};
        for (int fixture = 0; fixture < countOf(course.fixtures()); ++fixture) {
            const Entity& entity = at(course.fixtures(), fixture);
            if ((entity.has<Goal>() || !goalOnly) && exploration.bounds().mayTouch(flood, entity)) {
                add({cellAt(entity.body().box().centre()), fixture});
                m_fixtures.push_back(fixture);
            }
        }
        std::ranges::stable_partition(m_fixtures,
                                      [&](int fixture) { return at(course.fixtures(), fixture).has<Goal>(); });
        for (int platform = 0; platform < countOf(course.platforms()); ++platform)
            for (const Box& sweep = at(course.platforms(), platform).sweep;
                 const Vec corner : {Vec{sweep.x, sweep.bottom()}, Vec{sweep.right(), sweep.bottom()}})
                add({cellAt(corner), -1, platform});
        forEachCell(course.size(), [&](Cell cell) {
            if (exploration.bounds().surfaces().at(cell).floor && flood.covers(cell))
                add({cell});
        });
    }

    /// The goals first.
    const std::vector<int>& fixtures() const { return m_fixtures; }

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
    const Flood flood = m_bounds.flood(boxes, plain ? nullptr : &specialOf(character));
    for (std::size_t fixture = 0; fixture < m_possible.size(); ++fixture)
        m_possible[fixture] = m_possible[fixture] || m_bounds.mayTouch(flood, m_course.fixtures()[fixture]);

    Wants wants(*this, flood, character, aim.goalOnly);
    std::vector<bool> refined;
    const auto refine = [&](int index) {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        refined.resize(m_graph.nodes().size());
        if (at(refined, index) || (node.character != JumpGraph::anyCharacter && node.character != character) ||
            !wants.anyNear(feetCell(node.runner.hero.body().box()), node.footing.airborne()))
            return;
        at(refined, index) = true;
        if (node.character == character)
            m_graph.refine(index, Move::Fine, character);
        if (!plain)
            m_graph.refine(index, Move::WithSpecial, character);
        m_ranOut = !m_graph.settle(workForPlainMoves, progress);
        progress.report(0, 1);
    };
    const std::int64_t limit = m_graph.work() + (aim.goalOnly ? workForSolving : workForFixtures);
    for (const int fixture : wants.fixtures())
        if (seek(fixture, character, aim.goalOnly ? workForSolving : workForAFixture, limit, refine) && aim.goalOnly)
            return;
    for (int index = 0; index < countOf(m_graph.nodes()) && !aim.goalOnly && m_graph.work() < workForGround; ++index)
        refine(index);
}

/// From the nodes that are nearest to it. Each time that one is nearer than all before, its patience begins anew.
bool Exploration::seek(int fixture, int character, std::int64_t patience, std::int64_t limit,
                       const std::function<void(int)>& refine) {
    const Cell target = cellAt(at(m_course.fixtures(), fixture).body().box().centre());
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> nearest;
    int known = 0, closest = std::numeric_limits<int>::max();
    for (std::int64_t givesUpAt = limit; !m_graph.witnessOf(fixture, character);) {
        if (m_ranOut || m_graph.work() >= givesUpAt) {
            m_gaveUp = true;
            return false;
        }
        for (; known < countOf(m_graph.nodes()); ++known)
            nearest.emplace(manhattan(target, feetCell(at(m_graph.nodes(), known).runner.hero.body().box())), known);
        if (nearest.empty())
            return false;
        const auto [distance, node] = nearest.top();
        nearest.pop();
        if (distance < std::exchange(closest, std::min(closest, distance)))
            givesUpAt = std::min(limit, m_graph.work() + patience);
        refine(node);
    }
    return true;
}

} // namespace fuseyard::platformer
