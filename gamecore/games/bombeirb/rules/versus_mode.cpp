#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/rules/game.h"

namespace fuseyard::bombeirb {
namespace {

/// The players bomb each other on one level, in rounds. The last one alive gets a point, and a round that nobody
/// survives is played again.
class VersusMode final : public BombeirbMode {
public:
    VersusMode()
        : BombeirbMode({.name = "versus",
                        .label = QT_TRANSLATE_NOOP("Fuseyard", "Versus"),
                        .goal = QT_TRANSLATE_NOOP(
                            "Fuseyard", "Be the last one alive to take the round. Most rounds wins the match."),
                        .localPlayers = 4,
                        .leastPlayers = 2,
                        .needsOwnSpawns = true,
                        .matchSettings = "match.rounds bombeirb.lives match.items"}) {}

    bool seeksPrincess() const override { return false; }
    bool revivesOnNewLevel() const override { return false; }
    bool prefers(const Spawn& spawn) const override { return !spawn.campaignStart; }

    /// Nobody joins a round that others are already fighting.
    bool newcomerWaits(const World& world) const override {
        return world.tick > world.match.roundBeganAt && world.roster.size() > 1;
    }

    /// Takes the first free spawn point, or else the corners in turn.
    Cell startCell(TickContext& context) const override {
        const int level = context.world.match.level;
        const Board board(context.world, level);
        for (const Entity* spawn : spawnsInOrder(context.content))
            if (spawn->body().level == level && board.isFree(cellOf(*spawn)))
                return cellOf(*spawn);
        const Cell last{board.size().width - 1, board.size().height - 1};
        const std::array corners{Cell{}, last, Cell{last.x, 0}, Cell{0, last.y}};
        return board.nearestFree(at(corners, livingPlayers(context) % countOf(corners)));
    }

    void advance(TickContext& context) const override {
        MatchState& match = context.world.match;
        if (match.roundEndsAt == 0)
            endRoundIfDecided(context);
        if (match.roundEndsAt == 0 || context.now() < match.roundEndsAt)
            return;
        if (isMatchDecided(context))
            match.status = Status::Finished;
        else
            beginRound(context);
    }

private:
    static void endRoundIfDecided(TickContext& context) {
        constexpr Tick ticksBetweenRounds = 120;
        const int players = countOf(context.world.roster);
        const int survivors = livingPlayers(context);
        // Someone who plays alone goes on until they are out.
        const int mostSurvivors = players > 1 ? 1 : 0;
        if (players == 0 || survivors > mostSurvivors)
            return;
        context.world.match.roundEndsAt = context.now() + ticksBetweenRounds;
        // A round without a survivor does not count.
        context.world.match.round += survivors;
        context.forEach<Player>([&](const Entity& entity, Player& player) {
            if (player.out)
                return;
            ++player.points;
            context.emitEvent(EventKind::Goal, entity);
        });
    }

    static bool isMatchDecided(TickContext& context) {
        const int rounds = context.content.settings.match.rounds;
        const auto hasMajority = [rounds](const Player& player) { return player.points > rounds / 2; };
        return context.world.match.round >= rounds || context.countPlayers(hasMajority) > 0;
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
        context.content.game->populate(context);
        context.commitEntities();
        context.forEach<Bomber>([&](Entity& player, const Bomber&) {
            respawnBomber(context, player, match.level, startCell(context));
            context.emitEvent(EventKind::Appear, player);
        });
    }
};

} // namespace

const BombeirbMode& versusMode() {
    static const VersusMode mode;
    return mode;
}

} // namespace fuseyard::bombeirb
