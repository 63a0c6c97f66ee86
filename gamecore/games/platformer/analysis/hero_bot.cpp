#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/distances.h"
#include "gamecore/games/platformer/analysis/exploration.h"
#include "gamecore/games/platformer/analysis/platformer_analysis.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

struct HeroSkill {
    int dawdlePercent; ///< Of its moves from a stand, those that a pause comes before.
    Tick reaction;     ///< From seeing a foe to shooting.
    int sightTiles;
    bool usesAll; ///< Specials, and weapons that need ammunition.
};
constexpr std::array heroSkills{HeroSkill{30, 40, 7, false}, HeroSkill{8, 14, 10, false}, HeroSkill{0, 2, 14, true}};

class HeroNavigation final : public BotNavigation {
public:
    explicit HeroNavigation(const ContentPtr& content)
        : exploration(content, soloWorld(*content, 1), {}, {}, {}), index(exploration) {
        std::vector<JumpGraph::Edge> ends;
        for (int fixture = 0; fixture < countOf(index.touchesOf); ++fixture)
            if (at(exploration.course().fixtures(), fixture).has<Goal>())
                std::ranges::copy(at(index.touchesOf, fixture), std::back_inserter(ends));
        races = !ends.empty();
        toGoal.measure(index, ends);
    }

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override;

    const Exploration exploration;
    const Distances::Index index;
    bool races = false;
    Distances toGoal;
};

/// The graph says which way is shortest, and a rehearsal from where the bot really is says which move goes that way.
class HeroBot final : public Bot {
public:
    HeroBot(const HeroNavigation& navigation, Strength strength, std::uint32_t seed)
        : m_navigation(navigation), m_course(navigation.exploration.course()), m_graph(navigation.exploration.graph()),
          m_skill(at(heroSkills, static_cast<int>(strength))), m_random{seed},
          m_simulator(m_course, MoveSimulator::Carrots::Ignored), m_scenery(m_course.scenery()) {}

    Actions next(const World& world, const Entity& self) override {
        const Body& body = self.body();
        const bool onPlan = m_done < m_plan.size() && (m_done == 0 || m_plan[m_done - 1].box == body.box());
        const int side = foeSide(world, self);
        m_seenFor = side != 0 ? m_seenFor + 1 : 0;
        const bool engaged = m_seenFor > m_skill.reaction;
        Actions held = Actions::None;
        if (engaged && body.grounded && !m_navigation.races && m_seenFor < 3 * ticksPerSecond) {
            m_plan.clear();
            held = offsetOf(body.facing).x == side ? Actions::None : only(side > 0 ? Action::Right : Action::Left);
        } else if (world.tick >= std::max(m_restsUntil, self.get<Health>().stunnedUntil)) {
            if (!onPlan)
                plan(world, self);
            held = m_done < m_plan.size() ? m_plan[m_done++].held : Actions::None;
        }
        return engaged && offsetOf(body.facing).x == side ? held | attack(world, self) : held;
    }

private:
    /// The side of the nearest one that a shot could hit; 0 for none.
    int foeSide(const World& world, const Entity& self) {
        constexpr Tick betweenLooks = 4;
        if ((world.tick + self.id) % betweenLooks != 0)
            return m_foeGap.sign();
        const Vec eye = self.body().box().centre();
        const Box muzzle{eye.x, eye.y - 4_u, 1_u, 8_u};
        m_foeGap = 0_u;
        for (const Entity& other : world.entities) {
            if (!other.has<Health>() || other.id == self.id || !inPlay(other))
                continue;
            const Fixed gap = other.body().box().centre().x - eye.x;
            const bool nearer = gap.abs() < (m_foeGap != 0_u ? m_foeGap.abs() : tileLength * m_skill.sightTiles);
            if (nearer && muzzle.swept({gap, 0_u}).overlaps(other.body().box()) &&
                m_simulator.terrain().sweepX(muzzle, gap) == gap)
                m_foeGap = gap;
        }
        return m_foeGap.sign();
    }

    Actions attack(const World& world, const Entity& self) const {
        const auto& hero = self.get<Hero>();
        Actions held = only(Action::Shoot);
        if (!m_skill.usesAll || m_navigation.races || world.tick % 2 == 0)
            return held;
        if (hero.weapon != 3 && hero.ammo3 > 0)
            held = held | only(Action::Weapon);
        return m_foeGap.abs() < tileLength * 2 && self.body().grounded ? held | only(Action::Special) : held;
    }

    int worthOf(const Entity& item, const Entity& self) const {
        const ItemEffect effect = item.get<Item>().effect;
        if (effect == ItemEffect::Health)
            return 2 * self.get<Health>().current < self.get<Health>().full ? 8 : 0;
        return effect == ItemEffect::Points ? 4 : effect == ItemEffect::Gamble ? 0 : 1;
    }

    /// The item or the foe that is worth most for its distance, with some whim.
    void chooseTarget(const World& world, const Entity& self) {
        constexpr int worthOfAFoe = 5;
        const Vec here = self.body().box().centre();
        std::vector<JumpGraph::Edge> foe;
        double best = 0;
        m_fixture = -1;
        const auto beatsBest = [&](const Entity& target, int worth) {
            const Vec way = target.body().box().centre() - here;
            const double appeal = worth * (50 + m_random.below(100)) /
                                  (4 * unitsPerTile + way.x.abs().toDouble() + 2 * way.y.abs().toDouble());
            return appeal > std::exchange(best, std::max(best, appeal));
        };
        for (int fixture = 0; fixture < countOf(m_course.fixtures()); ++fixture) {
            const Entity* item = world.find(at(m_course.fixtures(), fixture).id);
            if (item && item->has<Item>() && item->get<Item>().returnsAt <= world.tick &&
                !at(m_navigation.index.touchesOf, fixture).empty() && beatsBest(*item, worthOf(*item, self)))
                m_fixture = fixture;
        }
        for (const Entity& other : world.entities) {
            if (!other.has<Health>() || other.id == self.id || !inPlay(other))
                continue;
            const Footing footing = m_simulator.footingOf({other, world.tick, nullptr});
            if (const int node = m_graph.find({Footing::Ground, 0, footing.cell});
                node >= 0 && beatsBest(other, other.has<Player>() ? worthOfAFoe : 2))
                foe = {{node, 0, -1, 0}};
        }
        if (foe.empty() && m_fixture < 0)
            foe = {{m_random.below(countOf(m_graph.nodes())), 0, -1, 0}};
        m_fixture = foe.empty() ? m_fixture : -1;
        m_distances.measure(m_navigation.index, foe.empty() ? at(m_navigation.index.touchesOf, m_fixture) : foe);
        m_choosesAt = world.tick + (m_fixture >= 0 ? 5 : 2) * ticksPerSecond;
    }

    /// The ticks to the target by way of this move, and those that are left after it.
    std::pair<Tick, Tick> rehearse(const Runner& start, int move) {
        const auto moves = allMoves();
        Runner runner = start;
        m_ending = m_simulator.play(runner, at(moves, move));
        for (const MoveSimulator::Touch& touch : m_simulator.touches())
            if (m_navigation.races ? at(m_course.fixtures(), touch.fixture).has<Goal>()
                                   : touch.fixture == m_fixture && m_ending)
                return {touch.ticks, 0};
        if (!m_ending)
            return {2 * (Distances::never - 1), Distances::never};
        const Tick left = distances().from(nodeOf(*m_ending)).ticks;
        return {countOf(m_simulator.beats()) + left, left};
    }

    int nodeOf(const Footing& footing) const {
        const int node = m_graph.find(footing);
        return node >= 0 || footing.kind == Footing::Riding ? node : m_graph.find({Footing::Ground, 0, footing.cell});
    }

    const Distances& distances() const { return m_navigation.races ? m_navigation.toGoal : m_distances; }

    int bestMove(const Runner& runner, const Footing& footing, Tick here) {
        const auto moves = allMoves();
        int best = -1;
        Tick least = 2 * (Distances::never - 1);
        for (int move = 0; move < countOf(moves) && at(moves, move).tier != Move::WithSpecial; ++move) {
            // The finer moves are for when no plain one gets any closer.
            if (at(moves, move).tier == Move::Fine && least - ticksPerSecond / 2 < here)
                break;
            if (!m_simulator.suits(runner, footing, at(moves, move)))
                continue;
            // The whim breaks circles, and lets one who is lost wander.
            const Tick cost = rehearse(runner, move).first;
            if (const Tick felt =
                    cost < least ? cost + m_random.below(cost >= Distances::never ? 200 : 4 + 8 * m_setbacks) : cost;
                felt < least) {
                least = felt;
                best = move;
            }
        }
        return best;
    }

    void plan(const World& world, const Entity& self) {
        if (const auto& tiles = at(world.tiles, m_course.content().firstLevel); tiles != m_tiles) {
            m_tiles = tiles;
            m_scenery = m_course.sceneryOf(world);
        }
        const Runner runner{self, world.tick, m_scenery};
        const bool arrived = !m_plan.empty() && m_done == m_plan.size() && m_plan.back().box == self.body().box();
        const Footing footing = arrived && m_ending ? *m_ending : m_simulator.footingOf(runner);
        m_plan.clear();
        m_done = 0;
        if (self.body().grounded && footing.kind == Footing::Ground &&
            m_random.below(footing.heading == 0 ? 100 : 400) < m_skill.dawdlePercent && isSafeToStop(runner)) {
            m_restsUntil = world.tick + m_skill.reaction;
            return;
        }
        const Entity* item = m_fixture >= 0 ? world.find(at(m_course.fixtures(), m_fixture).id) : nullptr;
        if (!m_navigation.races &&
            (world.tick >= m_choosesAt || (item && item->getOrDefault<Item>().returnsAt > world.tick) ||
             distances().from(nodeOf(footing)).ticks == 0))
            chooseTarget(world, self);

        const Distances::Way way = distances().from(nodeOf(footing));
        m_setbacks = way.ticks < std::exchange(m_lastLeft, way.ticks) ? std::max(0, m_setbacks - 1)
                                                                      : std::min(m_setbacks + 2, 12);
        const auto moves = allMoves();
        const bool follows = way.move >= 0 && m_simulator.suits(runner, footing, at(moves, way.move)) &&
                             rehearse(runner, way.move).second < way.ticks;
        int move = follows ? way.move : bestMove(runner, footing, way.ticks);
        m_simulator.ignoreSpikes(move < 0);
        move = move < 0 ? bestMove(runner, footing, way.ticks) : move;
        if (move >= 0 && !follows)
            rehearse(runner, move);
        m_simulator.ignoreSpikes(false);
        if (move >= 0)
            m_plan = m_simulator.beats();
        else
            m_restsUntil = world.tick + 4;
    }

    bool isSafeToStop(const Runner& runner) const {
        const Box ahead = runner.hero.body().box().moved({runner.hero.body().vx * 6, 0_u});
        return m_simulator.terrain().sweepY(ahead, 8_u) < 8_u && !m_course.nearSpikes(cellAt(ahead.centre()));
    }

    const HeroNavigation& m_navigation;
    const Course& m_course;
    const JumpGraph& m_graph;
    const HeroSkill& m_skill;
    Random m_random;
    MoveSimulator m_simulator;
    std::vector<TileGrid> m_tiles;
    std::shared_ptr<const Scenery> m_scenery;
    std::vector<MoveSimulator::Beat> m_plan;
    std::size_t m_done = 0;
    std::optional<Footing> m_ending;
    Distances m_distances;
    int m_fixture = -1;
    Tick m_choosesAt = 0;
    Tick m_restsUntil = 0;
    Tick m_lastLeft = 0;
    int m_setbacks = 0;
    Tick m_seenFor = 0;
    Fixed m_foeGap;
};

std::unique_ptr<Bot> HeroNavigation::makeBot(Strength strength, std::uint32_t seed) const {
    return std::make_unique<HeroBot>(*this, strength, seed);
}

/// In a level that is too large to search, bots run to and fro, jump at walls, and shoot.
class Rambler final : public Bot, public BotNavigation {
public:
    std::unique_ptr<Bot> makeBot(Strength, std::uint32_t) const override { return std::make_unique<Rambler>(); }

    Actions next(const World& world, const Entity& self) override {
        constexpr Tick patience = 2 * ticksPerSecond;
        m_stuckFor = self.body().vx == 0_u ? m_stuckFor + 1 : 0;
        m_right = m_right != (m_stuckFor % patience == patience - 1);
        const bool jumps = m_stuckFor > 0 && world.tick % 30 != 0;
        return only(m_right ? Action::Right : Action::Left) | only(Action::Shoot) |
               (jumps ? only(Action::Jump) : Actions::None);
    }

private:
    bool m_right = true;
    Tick m_stuckFor = 0;
};

BotNavigationPtr guideToFirstLevel(const ContentPtr& content) {
    if (at(content->map.levels, content->firstLevel).size.area() > Course::mostCells)
        return std::make_shared<const Rambler>();
    return std::make_shared<const HeroNavigation>(content);
}

/// For a map whose scripts may load any of its levels.
class Tour final : public BotNavigation {
public:
    explicit Tour(const Content& whole) {
        constexpr int mostSearched = 16;
        for (int level = 0; level < countOf(whole.map.levels); ++level)
            m_guides.push_back(level < mostSearched ? guideToFirstLevel(beginningOn(whole, level))
                                                    : std::make_shared<const Rambler>());
    }

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override {
        return std::make_unique<Tourist>(*this, strength, seed);
    }

private:
    class Tourist final : public Bot {
    public:
        Tourist(const Tour& tour, Strength strength, std::uint32_t seed)
            : m_tour(tour), m_strength(strength), m_seed(seed) {}

        Actions next(const World& world, const Entity& self) override {
            if (std::exchange(m_level, self.body().level) != self.body().level)
                m_bot = at(m_tour.m_guides, m_level)->makeBot(m_strength, m_seed);
            return m_bot->next(world, self);
        }

    private:
        const Tour& m_tour;
        Strength m_strength;
        std::uint32_t m_seed;
        int m_level = -1;
        std::unique_ptr<Bot> m_bot;
    };

    std::vector<BotNavigationPtr> m_guides;
};

} // namespace

BotNavigationPtr Analysis::navigation(const ContentPtr& content) const {
    return content->scripts && content->map.levels.size() > 1 ? std::make_shared<const Tour>(*content)
                                                              : guideToFirstLevel(content);
}

} // namespace fuseyard::platformer
