#include "gamecore/rules/bombeirb/matches.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/bombeirb/bombers.h"
#include "gamecore/rules/bombeirb/monsters.h"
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

Cell campaignStart(Turn& turn, const Board& board) {
    const int level = turn.world.match.level;
    for (const Entity* spawn : spawnsOf(turn.content))
        if (spawn->body().level == level)
            return board.nearestBare(cellOf(*spawn));
    // A playtest may begin on any level: start where a player would arrive.
    return board.nearestBare(level > 0 ? board.doorTo(level - 1).value_or(Cell{}) : Cell{});
}

Cell versusStart(Turn& turn, const Board& board) {
    for (const Entity* spawn : spawnsOf(turn.content))
        if (spawn->body().level == turn.world.match.level && board.isBare(cellOf(*spawn)))
            return cellOf(*spawn);
    const Cell last{board.size().width - 1, board.size().height - 1};
    const std::array corners{Cell{}, last, Cell{last.x, 0}, Cell{0, last.y}};
    return board.nearestBare(at(corners, turn.countPlayers(isAlive) % countOf(corners)));
}

void beginRound(Turn& turn) {
    MatchState& match = turn.world.match;
    match.roundBeganAt = turn.now();
    match.roundEndsAt = 0;
    match.keys = 0;
    match.countdown = turn.content.settings.match.countdownTicks;
    turn.world.tiles = blankWorld(turn.content).tiles;
    for (Entity& entity : turn.world.entities) {
        entity.doomed = !entity.has<Player>();
        entity.get<Player>().out = entity.has<Player>();
    }
    turn.settle();
    populate(turn);
    turn.settle();
    const int level = turn.world.match.level;
    turn.forEach<Bomber>([&](Entity& player, const Bomber&) {
        enterBomber(turn, player, level, versusStart(turn, Board(turn.world, level)));
        turn.announce(EventKind::Appear, player);
    });
}

void judgeVersus(Turn& turn) {
    MatchState& match = turn.world.match;
    const int players = countOf(turn.world.roster);
    const int alive = turn.countPlayers(isAlive);
    if (match.roundEndsAt == 0 && players > 0 && alive <= (players > 1 ? 1 : 0)) {
        match.roundEndsAt = turn.now() + ticksBetweenRounds;
        match.round += alive;
        turn.forEach<Player>([&](const Entity& entity, Player& player) {
            if (player.out)
                return;
            ++player.points;
            turn.announce(EventKind::Goal, entity);
        });
    }
    if (match.roundEndsAt == 0 || turn.now() < match.roundEndsAt)
        return;
    const int rounds = turn.content.settings.match.rounds;
    if (match.round >= rounds ||
        turn.countPlayers([&](const Player& player) { return player.points > rounds / 2; }) > 0)
        match.status = Status::Finished;
    else
        beginRound(turn);
}

} // namespace

bool isCampaign(const Content& content) {
    return std::string_view(content.mode->name) == "campaign";
}

int firstLevelOf(const Content& content) {
    const auto spawns = spawnsOf(content);
    return spawns.empty() ? 0 : spawns.front()->body().level;
}

void populate(Turn& turn) {
    for (const Entity& entity : turn.content.placed) {
        const Cell cell = cellAt(entity.body().box().centre());
        if (!entity.has<Monster>())
            turn.spawn(entity);
        else if (at(turn.content.map.levels, entity.body().level).size.contains(cell))
            spawnMonster(turn, entity.body().level, cell, &entity);
    }
    visit(turn, turn.world.match.level);
}

Cell startOn(Turn& turn, int level) {
    const Board board(turn.world, level);
    return turn.inMode("campaign") ? campaignStart(turn, board) : versusStart(turn, board);
}

void admit(Turn& turn, Entity& player) {
    const int level = turn.world.match.level;
    enterBomber(turn, player, level, startOn(turn, level));
    // A round that others are fighting over is theirs.
    if (turn.inMode("versus") && turn.now() > turn.world.match.roundBeganAt && turn.world.roster.size() > 1) {
        player.get<Player>().out = true;
        player.get<Bomber>().lives = 0;
    }
}

void judge(Turn& turn) {
    if (turn.inMode("versus"))
        judgeVersus(turn);
    else if (turn.world.match.status == Status::Playing && !turn.world.roster.empty() &&
             turn.countPlayers(isAlive) == 0)
        turn.world.match.status = Status::Lost;
}

} // namespace fuseyard::bombeirb
