#include "gamecore/games/platformer/analysis/moves.h"

#include "gamecore/base/indexing.h"

#include <algorithm>
#include <array>
#include <vector>

namespace fuseyard::platformer {
namespace {

void addPlainMoves(int side, std::vector<Move>& moves) {
    moves.push_back({.kind = Move::Run, .side = side, .atSpeed = true});
    moves.push_back({.kind = Move::Run, .side = side, .steersUntil = 0, .atSpeed = true});
    moves.push_back({.kind = Move::Crawl, .side = side});
    moves.push_back({.kind = Move::Jump, .side = side, .atSpeed = true});
    moves.push_back({.kind = Move::Jump, .side = side, .steersUntil = 18, .atSpeed = true});
    moves.push_back({.kind = Move::Jump, .side = side, .steersFrom = 14, .steersUntil = 28});
}

void addFineMoves(int side, std::vector<Move>& moves) {
    const auto add = [&](Move move) {
        move.tier = Move::Fine;
        move.side = side;
        moves.push_back(move);
    };
    add({.kind = Move::Centre});
    add({.kind = Move::LateJump, .atSpeed = true});
    // These fall around the edge of a ledge, to get under it.
    for (const int until : {0, 8})
        add({.kind = Move::Run, .steersUntil = until, .turnsBack = true, .atSpeed = true});
    // These are full jumps of several widths.
    for (const int until : {8, 13, 23, 28, 34})
        add({.kind = Move::Jump, .steersUntil = until, .atSpeed = true});
    // These jump around the edge of a ledge, to get on top of it.
    for (const int until : {8, 12})
        add({.kind = Move::Jump, .steersUntil = until, .turnsBack = true});
    // These rise first, and steer afterwards.
    for (const int from : {8, 20})
        add({.kind = Move::Jump, .steersFrom = from});
    // These are low jumps.
    for (const int until : {2, 8, 14})
        add({.kind = Move::Jump, .holdsJumpUntil = until, .atSpeed = true});
}

void addSpecialMoves(int side, std::vector<Move>& moves) {
    const auto add = [&](Move move) {
        move.tier = Move::WithSpecial;
        move.side = side;
        moves.push_back(move);
    };
    // These use the special from the ground. Steering for a moment only turns the hero.
    for (const int until : {1, Move::never})
        add({.kind = Move::Jump, .steersUntil = until, .holdsJumpUntil = 0, .specialAt = 0});
    // These use it from a jump straight up.
    for (const int time : {8, 22})
        for (const int until : {time + 1, Move::never})
            add({.kind = Move::Jump, .steersFrom = time, .steersUntil = until, .specialAt = time});
    // These use it to lengthen a running jump.
    for (const int time : {22, 36})
        for (const Move::Kind kind : {Move::Jump, Move::LateJump})
            add({.kind = kind, .specialAt = time, .atSpeed = true});
    add({.kind = Move::Jump, .steersUntil = 44, .specialAt = 22, .atSpeed = true});
}

void addLadderAndWaterMoves(int side, std::vector<Move>& moves) {
    for (const int way : {-1, 0, 1}) {
        if (side != 0 || way != 0)
            moves.push_back({.kind = Move::Swim, .side = side, .way = way});
        if (side == 0 && way != 0)
            moves.push_back({.kind = Move::Climb, .way = way});
    }
    moves.push_back({.kind = Move::Jump, .side = side, .grabs = true, .atSpeed = true});
    if (side == 0)
        return;
    moves.push_back({.kind = Move::Run, .side = side, .grabs = true, .atSpeed = true});
    for (const int until : {8, 18})
        moves.push_back({.kind = Move::Jump, .side = side, .steersUntil = until, .grabs = true});
}

void addDoubleJumps(int side, std::vector<Move>& moves) {
    const auto add = [&](Move::Tier tier, Move move) {
        move.tier = tier;
        move.side = side;
        moves.push_back(move);
    };
    // The second jump is highest at the top of the first, and widest when the first has come down again.
    add(Move::Plain, {.kind = Move::Jump, .airJumpAt = 23, .atSpeed = true});
    add(Move::Plain, {.kind = Move::Jump, .airJumpAt = 44, .atSpeed = true});
    add(Move::Plain, {.kind = Move::Jump, .steersFrom = 32, .steersUntil = 50, .airJumpAt = 23});
    add(Move::Fine, {.kind = Move::LateJump, .airJumpAt = 44, .atSpeed = true});
    add(Move::Fine, {.kind = Move::Jump, .steersFrom = 20, .airJumpAt = 23});
    add(Move::Fine, {.kind = Move::Jump, .steersUntil = 14, .turnsBack = true, .airJumpAt = 23});
    for (const int until : {24, 36, 48, 60})
        add(Move::Fine, {.kind = Move::Jump, .steersUntil = until, .airJumpAt = until < 48 ? 23 : 34, .atSpeed = true});
    add(Move::Fine, {.kind = Move::Jump, .airJumpAt = 23, .grabs = true, .atSpeed = true});
    add(Move::WithSpecial, {.kind = Move::Jump, .steersFrom = 44, .specialAt = 44, .airJumpAt = 23});
}

std::vector<Move> listMoves() {
    std::vector<Move> moves;
    for (const Move::Kind kind : {Move::Brake, Move::Jump, Move::Drop, Move::Wait})
        moves.push_back({.kind = kind});
    for (const Move::Kind kind : {Move::Centre, Move::Wait})
        moves.push_back({.kind = kind, .tier = Move::Fine});
    for (const int side : {-1, 1}) {
        addPlainMoves(side, moves);
        addFineMoves(side, moves);
        addSpecialMoves(side, moves);
    }
    for (const Move::Tier tier : {Move::Plain, Move::Fine})
        moves.push_back({.kind = Move::Linger, .tier = tier});
    for (const int side : {0, -1, 1}) {
        moves.push_back({.kind = Move::Enter, .side = side});
        addLadderAndWaterMoves(side, moves);
        if (side != 0)
            addDoubleJumps(side, moves);
    }
    std::ranges::stable_sort(moves, {}, &Move::tier);
    return moves;
}

} // namespace

std::span<const Move> allMoves() {
    static const std::vector<Move> moves = listMoves();
    return moves;
}

const Move& moveAt(int index) {
    const std::span<const Move> moves = allMoves();
    return at(moves, index);
}

MoveSet movesWhere(const std::function<bool(const Move&)>& isWanted) {
    MoveSet moves;
    for (int index = 0; index < countOf(allMoves()); ++index)
        if (isWanted(moveAt(index)))
            moves |= onlyMove(index);
    return moves;
}

const MoveSet& movesOfTier(Move::Tier tier) {
    const auto collect = [](Move::Tier wanted) {
        return movesWhere([wanted](const Move& move) { return move.tier == wanted; });
    };
    static const std::array tiers{collect(Move::Plain), collect(Move::Fine), collect(Move::WithSpecial)};
    return at(tiers, tier);
}

} // namespace fuseyard::platformer
