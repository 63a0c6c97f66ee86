#include "gamecore/games/platformer/analysis/route_player.h"

#include "gamecore/games/platformer/analysis/duel.h"
#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {
namespace {

constexpr int firstCharacter = 0;

int deathsIn(const World& world) {
    const Adventure* adventure = findAdventure(world);
    return adventure ? adventure->deaths : 0;
}

/// Returns the way to the first place from which the hero can fight the boss. It is empty if the hero is there already.
std::optional<JumpGraph::Path> pathToBoss(const JumpGraph& graph, const Content& content, const World& world,
                                          const Entity& boss) {
    const Box area = arenaOf(boss);
    for (int index = 0; index < countOf(graph.nodes()); ++index) {
        const HeroState& state = at(graph.nodes(), index).state;
        if (!state.body().grounded || !state.box().overlaps(area) || !canSee(content, world, state.box(), boss))
            continue;
        const JumpGraph::Witness witness = graph.witnessOfNode(index);
        return witness ? graph.pathOf(witness) : JumpGraph::Path();
    }
    return std::nullopt;
}

} // namespace

RoutePlayer::RoutePlayer(ContentPtr content, std::uint32_t seed)
    : m_content(std::move(content)), m_game{soloWorld(*m_content, seed)} {}

/// It also shoots while an enemy is near, which does not change how the hero moves.
void RoutePlayer::playTick(Actions held) {
    constexpr Fixed shootingRange = tileLength * 14;
    const Body& body = hero().body();
    const auto isThreat = [&](const Entity& other) {
        return other.has<Enemy>() && other.body().level == body.level && inPlay(other) &&
               (other.body().x - body.x).abs() < shootingRange;
    };
    if (std::ranges::any_of(m_game.world.entities, isThreat))
        held = held | only(Action::Shoot);
    const int level = body.level;
    stepSolo(*m_content, m_game.world, held);
    m_hasLeft |= isChangingLevel(world()) || (findAdventure(world()) && world().match.level != level);
    append(m_game.inputs, held);
}

std::optional<JumpGraph::Path> RoutePlayer::findPath(const ContentPtr& levelContent, const Objective& objective,
                                                     const Progress& progress) {
    const ReachSearch::Options options{.startsWhereItIs = true, .characters = {firstCharacter}, .objective = objective};
    const Entity* boss = findGuardingBoss(world());
    m_search = std::make_unique<ReachSearch>(levelContent, boss ? withoutEnemies(*m_content, world()) : world(),
                                             options, progress);
    const JumpGraph::Witness witness = m_search->witnessOf(objective, firstCharacter);
    if (!witness)
        return std::nullopt;
    if (!boss)
        return m_search->graph().pathOf(witness);
    // The boss's gate is still shut. The hero may have got past it all the same, and then has no need to go back.
    const ReachSearch asItIs(levelContent, world(), options, progress);
    if (const JumpGraph::Witness around = asItIs.witnessOf(objective, firstCharacter))
        return asItIs.graph().pathOf(around);
    const std::optional<JumpGraph::Path> toBoss = pathToBoss(asItIs.graph(), *m_content, world(), *boss);
    return toBoss ? toBoss : m_search->graph().pathOf(witness);
}

void RoutePlayer::follow(const JumpGraph::Path& path) {
    for (const MoveSimulator::Frame& frame : path.frames) {
        playTick(frame.held);
        if (hero().body().box() != frame.box || world().tick < hero().get<Health>().stunnedUntil)
            return;
    }
    // A boss needs a moment to wake.
    if (path.frames.empty())
        playTick(Actions::None);
}

void RoutePlayer::waitForControl() {
    constexpr Tick longestWait = 60 * ticksPerSecond;
    for (Tick ticks = 0; ticks < longestWait && isPlaying(); ++ticks) {
        const Tick inControlAt = std::max(hero().get<Health>().stunnedUntil, hero().get<Hero>().intoxicatedUntil);
        if (inPlay(hero()) && world().tick >= inControlAt && !isChangingLevel(world()))
            return;
        playTick(Actions::None);
    }
}

void RoutePlayer::fight() {
    constexpr Tick longestFight = 5 * 60 * ticksPerSecond;
    constexpr Tick ticksBetweenPlans = 6;
    Duel duel(*m_content, ticksBetweenPlans);
    for (Tick ticks = 0; ticks < longestFight && isPlaying() && inPlay(hero()); ++ticks) {
        const std::optional<Actions> held = duel.next(world(), hero());
        if (!held)
            return;
        playTick(*held);
    }
}

RoutePlayer::Result RoutePlayer::leaveLevel(const Objective& objective, int nextLevel, const Progress& progress) {
    constexpr int maxSearches = 200;
    constexpr std::int64_t maxWork = 100'000'000;
    constexpr int triesFromOneState = 4;
    const ContentPtr levelContent = withFirstLevel(*m_content, world().match.level);
    // Each is a game from which a route was found, with the number of attempts from there that failed.
    std::vector<std::pair<PlayedGame, int>> goodGames;
    std::int64_t work = 0;
    bool hasFailed = false;
    bool hasRewound = false;
    for (int attempt = 0; attempt < maxSearches && work < maxWork; ++attempt) {
        std::optional<JumpGraph::Path> path;
        if (!hasFailed) {
            path = findPath(levelContent, objective, progress.step(attempt, maxSearches));
            work += m_search->graph().work();
        }
        if (path) {
            // The wait before a second attempt does not make a new state to go back to.
            if (!std::exchange(hasRewound, false))
                goodGames.emplace_back(m_game, 0);
            follow(*path);
        } else if (goodGames.empty()) {
            return Result::NoRoute;
        } else {
            // The hero was killed or knocked into a pit. Go back and wait a little, to meet that enemy at another time.
            while (goodGames.size() > 1 && ++goodGames.back().second > triesFromOneState)
                goodGames.pop_back();
            m_game = goodGames.back().first;
            hasRewound = true;
            for (Tick ticks = 0; ticks < 7 * attempt; ++ticks)
                playTick(Actions::None);
        }
        waitForControl();
        if (!m_hasLeft)
            fight();
        waitForControl();
        const bool hasLeft = std::exchange(m_hasLeft, false);
        if (world().match.status == Status::Won)
            return Result::Left;
        if (hasLeft && world().match.level == nextLevel && deathsIn(world()) == 0) {
            // The platforms of a level are in their places only after its first tick.
            playTick(Actions::None);
            return Result::Left;
        }
        hasFailed = !isPlaying() || hasLeft || deathsIn(world()) > 0;
    }
    return Result::Stopped;
}

} // namespace fuseyard::platformer
