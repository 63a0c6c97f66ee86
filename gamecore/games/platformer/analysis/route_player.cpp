#include "gamecore/games/platformer/analysis/route_player.h"

#include "gamecore/games/platformer/analysis/duel.h"
#include "gamecore/games/platformer/analysis/solving/real_moves.h"
#include "gamecore/games/platformer/analysis/solving/script_search.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

constexpr int mostAttempts = 200;

int deathsIn(const World& world) {
    const Adventure* adventure = findAdventure(world);
    return adventure ? adventure->deaths : 0;
}

/// Returns the way to the first place from which the hero can fight the boss. It is empty if the hero is there already.
std::optional<JumpGraph::Path> pathToBoss(const JumpGraph& graph, const Content& content, const World& world,
                                          const Entity& boss) {
    const Box area = arenaOf(boss);
    for (int index = 0; index < countOf(graph.nodes()); ++index) {
        const HeroState& state = *at(graph.nodes(), index).state;
        if (!state.body().grounded || !state.box().overlaps(area) || !canSee(content, world, state.box(), boss))
            continue;
        const JumpGraph::Witness witness = graph.witnessOfNode(index);
        return witness ? graph.pathOf(witness) : JumpGraph::Path();
    }
    return std::nullopt;
}

TimedPath timeAsItIs(const SearchLevel& level, const HeroState& start, const JumpGraph::Path& path) {
    PlayoutContext context(level);
    return measurePath(RouteTrace(Playout(context, start), inputsOf(path.frames)), widestWindow);
}

/// If the path leads through the gate of the boss, this ends it where the hero can fight the boss. Returns false if it
/// comes to the gate without passing such a place.
bool stopAtBoss(TimedPath& path, const Content& content, const World& world, const Entity& boss) {
    const Entity* gate = world.findLinked(boss.get<Boss>().gate, boss.body().level);
    const auto meetsGate = [&](const MoveSimulator::Frame& frame) {
        return gate != nullptr && frame.box.overlaps(gate->body().box());
    };
    const auto atGate = std::ranges::find_if(path.frames, meetsGate);
    if (atGate == path.frames.end())
        return true;
    const Box arena = arenaOf(boss);
    const Terrain terrain = terrainOf(content, world);
    const auto canFight = [&](const MoveSimulator::Frame& frame) {
        return frame.box.overlaps(arena) && terrain.sweepY(frame.box, 1_u) == 0_u &&
               canSee(content, world, frame.box, boss);
    };
    const auto atBoss = std::find_if(path.frames.begin(), atGate, canFight);
    if (atBoss == atGate)
        return false;
    path.frames.erase(atBoss + 1, path.frames.end());
    return true;
}

} // namespace

RoutePlayer::RoutePlayer(ContentPtr content, std::uint32_t seed, int character)
    : m_content(std::move(content)), m_character(character),
      m_game{soloWorld(*m_content, seed, characterName(*m_content, character))} {}

Solution RoutePlayer::solution() const {
    Q_ASSERT(world().match.status == Status::Won);
    return {.verdict = Solution::Solved,
            .inputs = m_game.inputs,
            .character = m_character > 0 ? characterName(*m_content, m_character) : QString(),
            .tightestTicks = m_game.tightestTicks};
}

void RoutePlayer::playTick(Actions held) {
    held = held | shootingKeyIn(world());
    const int level = world().match.level;
    stepSolo(*m_content, m_game.world, held);
    m_hasLeft |= isChangingLevel(world()) || world().match.level != level;
    append(m_game.inputs, held);
}

void RoutePlayer::useSearch(std::shared_ptr<const ReachSearch> search, const Objective& objective,
                            const Progress& progress) {
    m_planner.reset();
    m_search = std::move(search);
    if (m_search)
        m_planner = std::make_unique<RoutePlanner>(*m_search, objective, m_character, progress);
}

/// Windows wider than one that has been played already cannot make the whole route more forgiving.
RoutePlanner::Effort RoutePlayer::nextEffort() {
    constexpr std::int64_t budgetForALevel = 600'000;
    constexpr std::int64_t budgetAfterAKnock = 80'000;
    return {.widest = std::max(m_game.tightestTicks, 2 * narrowestFairWindow),
            .budget = std::exchange(m_hasPlanned, true) ? budgetAfterAKnock : budgetForALevel};
}

std::optional<TimedPath> RoutePlayer::rejoin() {
    // A script may have changed the level since it was searched.
    if (!m_planner || m_content->scripts)
        return std::nullopt;
    const Entity* boss = findGuardingBoss(world());
    const SearchLevel& level = m_search->level();
    const auto levelState = boss ? level.stateIn(withoutEnemies(*m_content, world())) : level.stateIn(world());
    std::optional<TimedPath> path = m_planner->plan({hero(), world().tick, levelState}, nextEffort());
    if (!path || !boss)
        return path;
    // A boss that the last fight did not hurt may be out of the line of fire. The hero then moves on, and if that does
    // not help either, it looks for another way.
    constexpr int mostFightsWithoutAHit = 4;
    const int health = boss->get<Health>().current;
    m_fightsWithoutAHit = std::exchange(m_bossHealth, health) == health ? m_fightsWithoutAHit + 1 : 0;
    if (m_fightsWithoutAHit == mostFightsWithoutAHit) {
        m_fightsWithoutAHit = 0;
        return std::nullopt;
    }
    const bool movesOn = m_fightsWithoutAHit % 2 == 1;
    if (movesOn || stopAtBoss(*path, *m_content, world(), *boss))
        return path;
    return boss->get<Boss>().state != BossState::Asleep ? returnTo(*boss) : std::nullopt;
}

std::optional<TimedPath> RoutePlayer::returnTo(const Entity& boss) const {
    constexpr std::int64_t budgetForAnArena = 200'000;
    const SearchLevel& level = m_search->level();
    const std::array start{HeroState{hero(), world().tick, level.stateIn(world())}};
    JumpGraph graph(level, start);
    graph.expand(budgetForAnArena, {});
    const std::optional<JumpGraph::Path> path = pathToBoss(graph, *m_content, world(), boss);
    if (!path)
        return std::nullopt;
    return timeAsItIs(level, start.front(), *path);
}

std::optional<TimedPath> RoutePlayer::searchAnew(const Objective& objective, const Progress& progress) {
    const ReachSearch::Options options{.startsWhereItIs = true, .characters = {m_character}, .objective = objective};
    const Entity* boss = findGuardingBoss(world());
    auto search = std::make_shared<const ReachSearch>(
        m_levelContent, boss ? withoutEnemies(*m_content, world()) : world(), options, progress);
    m_searchWork += search->graph().work();
    const JumpGraph::Witness witness = search->witnessOf(objective, m_character);
    if (!witness) {
        if (!m_search)
            m_search = std::move(search);
        return std::nullopt;
    }
    useSearch(std::move(search), objective, progress);
    const HeroState& start = m_search->starts().front();
    TimedPath path = m_planner->improve(start, m_search->graph().pathOf(witness).frames, nextEffort());
    if (!boss || stopAtBoss(path, *m_content, world(), *boss))
        return path;

    // The boss's gate is shut, and the boss is not on the way to it. There may be another way, or else one to the boss.
    const ReachSearch asItIs(m_levelContent, world(), options, progress);
    m_searchWork += asItIs.graph().work();
    const JumpGraph::Witness around = asItIs.witnessOf(objective, m_character);
    const std::optional<JumpGraph::Path> other =
        around ? asItIs.graph().pathOf(around) : pathToBoss(asItIs.graph(), *m_content, world(), *boss);
    if (!other)
        return path;
    return timeAsItIs(asItIs.level(), asItIs.starts().front(), *other);
}

void RoutePlayer::follow(const TimedPath& path) {
    int ticks = 0;
    for (const MoveSimulator::Frame& frame : path.frames) {
        playTick(frame.held);
        ++ticks;
        if (hero().body().box() != frame.box || !isPlaying())
            break;
    }
    m_game.tightestTicks = std::min(m_game.tightestTicks, path.narrowest(ticks));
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

RoutePlayer::Result RoutePlayer::leaveLevel(const Objective& objective, const LevelFilter& leadsOn,
                                            std::shared_ptr<const ReachSearch> known, const Progress& progress) {
    m_levelContent = withFirstLevel(*m_content, world().match.level);
    m_searchWork = 0;
    m_hasPlanned = false;
    m_bossHealth = 0;
    useSearch(std::move(known), objective, progress.step(0, mostAttempts));
    PlayedGame before = m_game;
    const Result result = attemptLevel(objective, leadsOn, progress);
    if (result != Result::Left)
        m_game = std::move(before);
    return result;
}

RoutePlayer::Result RoutePlayer::attemptLevel(const Objective& objective, const LevelFilter& leadsOn,
                                              const Progress& progress) {
    constexpr int triesFromOneState = 4;
    // What stops the hero again and again may be a script, for which there is a better search.
    const std::int64_t mostWork = m_content->scripts ? 20'000'000 : 100'000'000;
    // Each is a game from which a route was found, with the number of attempts from there that failed.
    std::vector<std::pair<PlayedGame, int>> goodGames;
    bool hasFailed = false;
    bool hasRewound = false;
    for (int attempt = 0; attempt < mostAttempts && m_searchWork < mostWork; ++attempt) {
        progress.report(attempt, mostAttempts);
        std::optional<TimedPath> path = hasFailed ? std::nullopt : rejoin();
        if (!hasFailed && !path)
            path = searchAnew(objective, progress.step(attempt, mostAttempts));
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
        if (hasLeft && leadsOn(world().match.level) && deathsIn(world()) == 0) {
            // The platforms of a level are in their places only after its first tick.
            playTick(Actions::None);
            return Result::Left;
        }
        hasFailed = !isPlaying() || hasLeft || deathsIn(world()) > 0;
    }
    return Result::Stopped;
}

bool RoutePlayer::leaveLevelWithScripts(const LevelFilter& leadsOn, const Progress& progress) {
    constexpr std::int64_t budget = 30'000'000;
    Q_ASSERT(m_search);
    const auto acceptsExit = [&](World after) {
        while (isChangingLevel(after))
            stepSolo(*m_content, after, Actions::None);
        return after.match.status == Status::Won || leadsOn(after.match.level);
    };
    const ScriptFindings findings =
        searchWithScripts(*m_search, world(), {.acceptsExit = acceptsExit, .budget = budget}, progress);
    if (!findings.wayOut)
        return false;
    PlayoutContext context(m_search->level());
    follow(measurePath(RouteTrace(Playout(context, world()), *findings.wayOut), m_game.tightestTicks));
    waitForControl();
    if (isPlaying())
        playTick(Actions::None);
    return std::exchange(m_hasLeft, false) || world().match.status == Status::Won;
}

} // namespace fuseyard::platformer
