#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/closing_walls.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::bombeirb {
namespace {

/// The players bomb each other on one level, in rounds. The last player or team alive gets a point, and a round that
/// nobody survives is played again. Closing walls end every round.
class VersusMode final : public BombeirbMode {
public:
    using BombeirbMode::BombeirbMode;

    bool seeksPrincess() const override { return false; }
    bool revivesOnNewLevel() const override { return false; }
    bool prefers(const Spawn& spawn) const override { return !spawn.campaignStart; }

    bool suits(const Map& map) const override {
        constexpr int fewestForTeams = 4;
        const auto isSpawn = [&](const Object& object) { return basePrefabOf(map, object).endsWith("spawn"); };
        return !hasTeams || std::ranges::count_if(*map.levels.front().objects, isSpawn) >= fewestForTeams;
    }

    bool needsNewerClient(const Settings& settings) const override {
        return settings.match.items && settings.of<BombeirbSettings>().powerPercent > 0;
    }

    /// Nobody joins a round that others are already fighting.
    bool newcomerWaits(const World& world) const override {
        return world.tick > world.match.roundBeganAt && world.roster.size() > 1;
    }

    /// Takes the first free spawn point. Without one, a team gathers around its first, and others take the corners.
    Cell startCell(TickContext& context, Team team) const override {
        const int level = context.world.match.level;
        const Board board(context.world, level);
        const std::vector<const Entity*> spawns =
            hasTeams ? spawnsOfTeam(context.content, level, team) : spawnsInOrder(context.content);
        for (const Entity* spawn : spawns)
            if (spawn->body().level == level && board.isFree(cellOf(*spawn)))
                return cellOf(*spawn);
        if (hasTeams && spawns.size() > 1)
            return board.nearestFree(cellOf(*at(spawns, livingPlayers(context) / 2 % countOf(spawns))));
        const Cell last{board.size().width - 1, board.size().height - 1};
        const std::array corners{Cell{}, last, Cell{last.x, 0}, Cell{0, last.y}};
        return board.nearestFree(at(corners, livingPlayers(context) % countOf(corners)));
    }

    void onTeamChanged(TickContext& context, Entity& player) const override {
        if (!player.get<Player>().out)
            placeOnCell(player, context.world.match.level, startCell(context, player.get<Player>().team));
    }

    void advance(TickContext& context) const override {
        MatchState& match = context.world.match;
        if (match.roundEndsAt == 0) {
            closeWalls(context);
            endRoundIfDecided(context);
        }
        if (match.roundEndsAt == 0 || context.now() < match.roundEndsAt)
            return;
        if (isMatchDecided(context))
            match.status = Status::Finished;
        else
            beginRound(context);
    }

private:
    /// Returns how many sides have a player for whom `test` holds. Without teams, each player is a side.
    template <typename Test>
    int countSides(TickContext& context, Test test) const {
        if (!hasTeams)
            return context.countPlayers(test);
        const auto takesPart = [&](Team team) {
            return context.countPlayers([&](const Player& player) { return player.team == team && test(player); }) > 0;
        };
        return static_cast<int>(std::ranges::count_if(bothTeams, takesPart));
    }

    void endRoundIfDecided(TickContext& context) const {
        constexpr Tick ticksBetweenRounds = 120;
        MatchState& match = context.world.match;
        const int players = countOf(context.world.roster);
        const int survivors = countSides(context, [](const Player& player) { return !player.out; });
        // Someone who plays alone goes on until they are out.
        const int mostSurvivors = players > 1 ? 1 : 0;
        if (players == 0 || survivors > mostSurvivors)
            return;
        match.roundEndsAt = context.now() + ticksBetweenRounds;
        ++(survivors > 0 ? match.round : match.draws);
        Team winners = Team::None;
        context.forEach<Player>([&](const Entity& entity, Player& player) {
            if (player.out)
                return;
            ++player.points;
            winners = player.team;
            context.emitEvent(EventKind::Goal, entity);
        });
        if (winners != Team::None)
            ++match.scoreOf(winners);
    }

    bool isMatchDecided(TickContext& context) const {
        const MatchState& match = context.world.match;
        const int rounds = context.content.settings.match.rounds;
        const auto hasMajority = [&](const Player& player) {
            return (hasTeams ? match.scoreOf(player.team) : player.points) > rounds / 2;
        };
        return match.round >= rounds || match.draws >= settingsOf(context.content).mostDraws ||
               context.countPlayers(hasMajority) > 0;
    }

    /// Rebuilds the level and brings every player back.
    void beginRound(TickContext& context) const {
        MatchState& match = context.world.match;
        match.roundBeganAt = context.now();
        match.roundEndsAt = 0;
        match.teamItems = 0;
        match.countdown = context.content.settings.match.countdownTicks;
        context.world.tiles = blankWorld(context.content).tiles;
        // Players are out until they are placed, so that none blocks a spawn point from where the last round left them.
        for (Entity& entity : context.world.entities) {
            entity.markedForRemoval = !entity.has<Player>();
            if (Player* player = entity.tryGet<Player>())
                player->out = true;
        }
        context.commitEntities();
        if (hasTeams)
            balanceTeams(context);
        context.content.game->populate(context);
        context.commitEntities();
        context.forEach<Bomber>([&](Entity& player, const Bomber&) {
            respawnBomber(context, player, match.level, startCell(context, player.get<Player>().team));
            context.emitEvent(EventKind::Appear, player);
        });
    }
};

constexpr auto versusSettings =
    "match.rounds bombeirb.lives match.items bombeirb.power-percent bombeirb.sudden-death-seconds";

} // namespace

const BombeirbMode& versusMode() {
    static const VersusMode mode(
        {.name = "versus",
         .label = QT_TRANSLATE_NOOP("Fuseyard", "Versus"),
         .goal = QT_TRANSLATE_NOOP("Fuseyard", "Be the last one alive to take the round. Most rounds wins the match."),
         .localPlayers = 4,
         .leastPlayers = 2,
         .needsOwnSpawns = true,
         .matchSettings = versusSettings});
    return mode;
}

const BombeirbMode& teamVersusMode() {
    static const VersusMode mode(
        {.name = "team-versus",
         .label = QT_TRANSLATE_NOOP("Fuseyard", "Team versus"),
         .goal = QT_TRANSLATE_NOOP("Fuseyard", "Be the last team alive to take the round. Most rounds wins the match. "
                                               "Your teammates' bombs cannot hurt you."),
         .localPlayers = 4,
         .leastPlayers = 2,
         .needsOwnSpawns = true,
         .matchSettings = versusSettings,
         .hasTeams = true,
         .usualBots = 3});
    return mode;
}

} // namespace fuseyard::bombeirb
