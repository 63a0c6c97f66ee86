#include "gamecore/games/bombeirb/rules/matches.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/monsters.h"
#include "gamecore/rules/game.h"

#include <algorithm>

namespace fuseyard::bombeirb {
namespace {

constexpr Tick ticksBetweenRounds = 120;

bool isAlive(const Player& player) {
    return !player.out;
}

/// Spawn points of the mode's own kind first, then those of the other.
std::vector<const Entity*> spawnsOf(const Content& content) {
    const bool campaign = isCampaign(content);
    std::vector<const Entity*> spawns;
    for (const bool ownKind : {true, false})
        for (const Entity& spawn : content.spawns)
            if ((spawn.get<Spawn>().campaignStart == campaign) == ownKind)
                spawns.push_back(&spawn);
    return spawns;
}

Cell campaignStart(TickContext& context, const Board& board) {
    const int level = context.world.match.level;
    for (const Entity* spawn : spawnsOf(context.content))
        if (spawn->body().level == level)
            return board.nearestBare(cellOf(*spawn));
    // A playtest may begin on any level: start where a player would arrive.
    return board.nearestBare(level > 0 ? board.doorTo(level - 1).value_or(Cell{}) : Cell{});
}

Cell versusStart(TickContext& context, const Board& board) {
    for (const Entity* spawn : spawnsOf(context.content))
        if (spawn->body().level == context.world.match.level && board.isBare(cellOf(*spawn)))
            return cellOf(*spawn);
    const Cell last{board.size().width - 1, board.size().height - 1};
    const std::array corners{Cell{}, last, Cell{last.x, 0}, Cell{0, last.y}};
    return board.nearestBare(at(corners, context.countPlayers(isAlive) % countOf(corners)));
}

void beginRound(TickContext& context) {
    MatchState& match = context.world.match;
    match.roundBeganAt = context.now();
    match.roundEndsAt = 0;
    match.teamItems = 0;
    match.countdown = context.content.settings.match.countdownTicks;
    context.world.tiles = blankWorld(context.content).tiles;
    for (Entity& entity : context.world.entities) {
        entity.markedForRemoval = !entity.has<Player>();
        if (Player* player = entity.tryGet<Player>())
            player->out = true;
    }
    context.commitEntities();
    populate(context);
    context.commitEntities();
    const int level = context.world.match.level;
    context.forEach<Bomber>([&](Entity& player, const Bomber&) {
        enterBomber(context, player, level, versusStart(context, Board(context.world, level)));
        context.emitEvent(EventKind::Appear, player);
    });
}

void judgeVersus(TickContext& context) {
    MatchState& match = context.world.match;
    const int players = countOf(context.world.roster);
    const int alive = context.countPlayers(isAlive);
    if (match.roundEndsAt == 0 && players > 0 && alive <= (players > 1 ? 1 : 0)) {
        match.roundEndsAt = context.now() + ticksBetweenRounds;
        match.round += alive;
        context.forEach<Player>([&](const Entity& entity, Player& player) {
            if (player.out)
                return;
            ++player.points;
            context.emitEvent(EventKind::Goal, entity);
        });
    }
    if (match.roundEndsAt == 0 || context.now() < match.roundEndsAt)
        return;
    const int rounds = context.content.settings.match.rounds;
    if (match.round >= rounds ||
        context.countPlayers([&](const Player& player) { return player.points > rounds / 2; }) > 0)
        match.status = Status::Finished;
    else
        beginRound(context);
}

} // namespace

bool isCampaign(const Content& content) {
    return std::string_view(content.mode->name) == "campaign";
}

int firstLevelOf(const Content& content) {
    const auto spawns = spawnsOf(content);
    return spawns.empty() ? 0 : spawns.front()->body().level;
}

void populate(TickContext& context) {
    for (const Entity& entity : context.content.placed) {
        const Cell cell = cellAt(entity.body().box().centre());
        if (!entity.has<Monster>())
            context.spawn(entity);
        else if (at(context.content.map.levels, entity.body().level).size.contains(cell))
            spawnMonster(context, entity.body().level, cell, &entity);
    }
    visit(context, context.world.match.level);
}

Cell startOn(TickContext& context, int level) {
    const Board board(context.world, level);
    return isCampaign(context.content) ? campaignStart(context, board) : versusStart(context, board);
}

void admit(TickContext& context, Entity& player) {
    const int level = context.world.match.level;
    enterBomber(context, player, level, startOn(context, level));
    // A round that others are fighting over is theirs.
    if (!isCampaign(context.content) && context.now() > context.world.match.roundBeganAt &&
        context.world.roster.size() > 1) {
        player.get<Player>().out = true;
        player.get<Bomber>().lives = 0;
    }
}

void judge(TickContext& context) {
    if (!isCampaign(context.content))
        judgeVersus(context);
    else if (context.world.match.status == Status::Playing && !context.world.roster.empty() &&
             context.countPlayers(isAlive) == 0)
        context.world.match.status = Status::Lost;
}

} // namespace fuseyard::bombeirb
