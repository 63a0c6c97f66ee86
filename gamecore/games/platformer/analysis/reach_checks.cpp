#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/distances.h"
#include "gamecore/games/platformer/analysis/exploration.h"
#include "gamecore/games/platformer/analysis/platformer_analysis.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"

#include <set>

namespace fuseyard::platformer {
namespace {

class JumpReach final : public Reach {
public:
    JumpReach(const ContentPtr& content, const Exploration::Aim& aim, const Progress& progress)
        : exploration(content, soloWorld(*content, 1), {}, aim, progress), trapped(exploration.course().size().area()) {
    }

    Shade shadeOf(Cell cell) const override {
        const JumpGraph::Witness witness = exploration.graph().witnessOf(cell);
        if (!witness)
            return Shade::None;
        if (trapped[exploration.course().size().indexOf(cell)])
            return Shade::CutOff;
        return witness.character == JumpGraph::anyCharacter ? Shade::Reached : Shade::BySpecial;
    }

    std::optional<Route> routeTo(Cell cell) const override {
        const Course& course = exploration.course();
        const auto characters = charactersOf(course.content());
        JumpGraph::Witness witness = exploration.graph().witnessOf(cell);
        for (const int fixture : course.fixturesNear(cell))
            for (int character = countOf(characters) - 1; character >= 0; --character)
                if (const auto touch = exploration.graph().witnessOf(fixture, character);
                    touch && cellAt(at(course.fixtures(), fixture).body().box().centre()) == cell)
                    witness = touch;
        if (!witness)
            return std::nullopt;
        const JumpGraph::Way way = exploration.graph().wayOf(witness);
        Route route{course.sharedContent(),
                    soloWorld(course.content(), 1, at(characters, std::max<int>(0, witness.character))->name)};
        route.start.findPlayer(1)->body() = at(exploration.starts(), way.start).hero.body();
        for (const MoveSimulator::Beat& beat : way.beats)
            append(route.inputs, beat.held);
        return route;
    }

    std::vector<Arc> arcsFrom(Vec place) const override {
        const Course& course = exploration.course();
        const Terrain terrain = course.terrainOver(*course.scenery());
        Runner standing = exploration.starts().front();
        Body& body = standing.hero.body();
        body.moveTo(terrain.nearestFree(body.box().moved(place - body.box().centre())));
        body.y += terrain.sweepY(body.box(), tileLength * 8);
        body.grounded = true;
        if (terrain.blocks(body.box()) || terrain.sweepY(body.box(), 1_u) > 0_u)
            return {};
        MoveSimulator simulator(course, MoveSimulator::Carrots::Ignored);
        std::vector<Arc> arcs;
        for (const auto& [side, atSpeed] : {std::pair(0, false), {-1, false}, {1, false}, {-1, true}, {1, true}}) {
            Runner runner = standing;
            runner.hero.body().vx = atSpeed ? course.settings().runSpeed * side : 0_u;
            Arc& arc = arcs.emplace_back(Arc{{body.box().centre().x, body.box().bottom()}});
            for (int bounces = 0; bounces < 2 && (bounces == 0 || !runner.hero.body().grounded); ++bounces) {
                const bool landed = simulator.play(runner, {.kind = Move::Jump, .side = side}).has_value();
                for (const MoveSimulator::Beat& beat : simulator.beats())
                    arc.push_back({beat.box.centre().x, beat.box.bottom()});
                if (!landed)
                    break;
            }
        }
        return arcs;
    }

    const Exploration exploration;
    std::vector<bool> trapped;
};

class ReachCheck {
public:
    ReachCheck(Validator& validator, JumpReach& reach)
        : m_validator(validator), m_reach(reach), m_exploration(reach.exploration), m_course(m_exploration.course()),
          m_graph(m_exploration.graph()), m_level(m_course.content().firstLevel),
          m_characters(charactersOf(m_course.content())), m_index(m_exploration) {}

    void checkFixtures() {
        std::multimap<std::pair<Fixed, Fixed>, int> fixtures;
        for (int fixture = 0; fixture < countOf(m_course.fixtures()); ++fixture)
            fixtures.emplace(
                std::pair(at(m_course.fixtures(), fixture).body().x, at(m_course.fixtures(), fixture).body().y),
                fixture);
        for (const Placed& placed : m_validator.objectsOn(m_level)) {
            const auto [first, last] = fixtures.equal_range({placed.box().x, placed.box().y});
            const auto found = std::find_if(first, last, [&](const auto& entry) {
                return at(m_course.fixtures(), entry.second).prefab == placed.entity.prefab;
            });
            if (found != last)
                checkFixture(placed, found->second);
        }
    }

    void checkPits(const Progress& progress) {
        constexpr std::size_t mostCellsFlooded = 1 << 23;
        Distances home;
        std::vector<JumpGraph::Edge> ends = homeEnds();
        home.measure(m_index, ends);
        std::vector<bool> safe(m_course.size().area());
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (home.from(node).ticks != Distances::never && m_course.size().contains(feetOf(node)))
                safe[m_course.size().indexOf(feetOf(node))] = true;
        std::size_t flooded = 0;
        for (int node = 0; node < countOf(m_graph.nodes()) && flooded < mostCellsFlooded && !ends.empty(); ++node) {
            const JumpGraph::Node& place = at(m_graph.nodes(), node);
            if (place.character != JumpGraph::anyCharacter || place.footing.kind != Footing::Ground ||
                home.from(node).ticks != Distances::never || !m_course.size().contains(feetOf(node)) ||
                m_reach.trapped[m_course.size().indexOf(feetOf(node))])
                continue;
            progress.report(0, 1);
            flooded += m_course.size().area();
            // Whoever can get here is in no worse a pit than this.
            checkPit(place.runner.hero.body().box(), safe);
            ends.push_back({node, 0, 0, 0});
            home.measure(m_index, ends);
        }
    }

    void checkFairness() {
        constexpr std::size_t mostWork = 20'000'000;
        if (modeOf(m_course.content()).usesGoals() || m_exploration.starts().size() < 2 ||
            m_exploration.starts().size() * m_graph.edges().size() > mostWork)
            return;
        // Measured backwards along reversed edges, which is forwards from the spawn.
        Distances::Index forward = m_index;
        forward.edgesTo.assign(forward.edgesTo.size(), {});
        for (const JumpGraph::Edge& edge : m_graph.edges())
            at(forward.edgesTo, edge.from).push_back({edge.to, edge.from, edge.move, edge.ticks});
        std::vector<Box> spawns;
        std::vector<Tick> means;
        const MoveSimulator simulator(m_course);
        for (const Runner& start : m_exploration.starts()) {
            Distances distances;
            distances.measure(forward, std::array{JumpGraph::Edge{m_graph.find(simulator.footingOf(start)), 0, 0, 0}});
            std::vector<Tick> ticks(m_course.fixtures().size(), Distances::never);
            for (const JumpGraph::Edge& touch : m_graph.touches())
                if (at(m_course.fixtures(), touch.to).has<Item>())
                    at(ticks, touch.to) = std::min(at(ticks, touch.to), distances.from(touch.from).ticks + touch.ticks);
            std::erase(ticks, Distances::never);
            spawns.push_back(start.hero.body().box());
            means.push_back(meanOfNearest(std::move(ticks)));
        }
        fuseyard::checkFairness(m_validator, m_level, spawns, means);
    }

private:
    Cell feetOf(int node) const { return feetCell(at(m_graph.nodes(), node).runner.hero.body().box()); }

    Problem::Fix bringingIntoReach(const Placed& placed) {
        constexpr int mostSearches = 100;
        const auto cell = ++m_searches > mostSearches
                              ? std::nullopt
                              : nearestCell(m_course.size(), cellAt(placed.box().centre()), [&](Cell each) {
                                    return placed.entity.has<Item>()
                                               ? m_reach.shadeOf(each) == Reach::Shade::Reached
                                               : m_graph.hasStood(each, JumpGraph::anyCharacter) &&
                                                     m_graph.witnessOf(each - Cell{0, 1}) &&
                                                     m_exploration.bounds().surfaces().at(each).floor;
                                });
        if (!cell)
            return {};
        return moving(
            phrase("Move it into reach"), m_validator.map(), m_level, placed.object,
            {boxOf(*cell).centre().x - placed.box().centre().x, boxOf(*cell).bottom() - placed.box().bottom()});
    }

    bool scriptsMayHelp() const {
        const ScriptEffects& scripts = m_validator.scripts();
        return scripts.allPowers().testAnyFlags(~Powers(Power::Heals)) || !scripts.openedBlocks.empty();
    }

    QString doubt() const {
        if (scriptsMayHelp())
            return phrase("the map's scripts, which the search does not follow, may do it");
        const QString means = m_course.platforms().empty()
                                  ? phrase("a perfect jump, a blow or a return after a death may do it")
                                  : phrase("a moving platform, a perfect jump or a blow may do it");
        return m_exploration.gaveUp() ? phrase("the search has a budget, and %1", means) : means;
    }

    void checkFixture(const Placed& placed, int fixture) {
        QStringList able;
        for (int character = 0; character < countOf(m_characters); ++character)
            if (m_graph.witnessOf(fixture, character))
                able << at(m_characters, character)->label;
        const QString& label = placed.prefab.label;
        if (able.isEmpty() && !m_exploration.mayReach(fixture))
            m_validator.add({placed.entity.has<Goal>() ? Problem::Error : Problem::Warning, "unreachable",
                             phrase("%1 is out of every player's reach.", label), m_level, placed.box(),
                             bringingIntoReach(placed)},
                            placed.entity.has<Goal>() ? winning : Powers());
        else if (able.isEmpty())
            m_validator.add({Problem::Warning, "undecided",
                             phrase("%1: no route to it was found, but %2.", label, doubt()), m_level, placed.box(),
                             bringingIntoReach(placed)});
        else if (able.size() < countOf(m_characters))
            m_validator.add(
                {Problem::Warning, "needs-special",
                 phrase("%1: a route to it was found only with the special of %2.", label, able.join(phrase(" or "))),
                 m_level, placed.box(), bringingIntoReach(placed)});
    }

    /// The goals where any can be reached; else the ground under the spawns.
    std::vector<JumpGraph::Edge> homeEnds() const {
        std::vector<JumpGraph::Edge> ends;
        std::ranges::copy_if(m_graph.touches(), std::back_inserter(ends), [this](const JumpGraph::Edge& touch) {
            return at(m_course.fixtures(), touch.to).has<Goal>();
        });
        if (modeOf(m_course.content()).usesGoals())
            return ends;
        const Terrain terrain = m_course.terrainOver(*m_course.scenery());
        std::set<std::pair<int, int>> grounds;
        for (const Runner& start : m_exploration.starts()) {
            const Box box = start.hero.body().box();
            const Cell cell = feetCell(box.moved({0_u, terrain.sweepY(box, tileLength * m_course.size().height)}));
            grounds.emplace(cell.x, cell.y);
        }
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (grounds.contains({feetOf(node).x, feetOf(node).y}))
                ends.push_back({node, 0, 0, 0});
        return ends;
    }

    void checkPit(const Box& place, const std::vector<bool>& safe) {
        const ReachUpperBound& bounds = m_exploration.bounds();
        const auto isWayOut = [&](Cell cell) { return safe[m_course.size().indexOf(cell)]; };
        QStringList stuck;
        for (int character = 0; character < countOf(m_characters); ++character) {
            const std::optional<Flood> pit = bounds.floodPit(place, &m_exploration.specialOf(character), isWayOut);
            if (!pit)
                continue;
            const auto isExit = [&](const Entity& fixture) {
                return fixture.has<Goal>() && bounds.mayTouch(*pit, fixture);
            };
            if (std::ranges::any_of(m_course.fixtures(), isExit))
                continue;
            stuck << at(m_characters, character)->label;
            forEachCell(m_course.size(), [&](Cell cell) {
                if (pit->covers(cell) && bounds.surfaces().at(cell).floor)
                    m_reach.trapped[m_course.size().indexOf(cell)] = true;
            });
        }
        if (stuck.isEmpty())
            return;
        m_validator.add({Problem::Warning, "no-way-out",
                         stuck.size() == countOf(m_characters)
                             ? phrase("Whoever gets here has no way out.")
                             : phrase("%1 would have no way out of here.", stuck.join(phrase(" or "))),
                         m_level, place},
                        winning);
    }

    Validator& m_validator;
    JumpReach& m_reach;
    const Exploration& m_exploration;
    const Course& m_course;
    const JumpGraph& m_graph;
    int m_level;
    std::vector<const Prefab*> m_characters;
    Distances::Index m_index;
    int m_searches = 0;
};

} // namespace

void inspectReach(Validator& validator, const ContentPtr& content, const Progress& progress) {
    if (at(content->map.levels, content->firstLevel).size.area() > Course::mostCells)
        return validator.add(
            {Problem::Warning, "undecided",
             phrase("A level of over %1 cells is not searched for what is in reach.", Course::mostCells),
             content->firstLevel});
    const auto reach = std::make_shared<JumpReach>(content, Exploration::Aim{everyCharacter(*content)}, progress);
    ReachCheck check(validator, *reach);
    check.checkFixtures();
    check.checkPits(progress);
    check.checkFairness();
    validator.setReach(content->firstLevel, reach);
}

} // namespace fuseyard::platformer
