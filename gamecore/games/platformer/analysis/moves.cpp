#include "gamecore/games/platformer/analysis/moves.h"

#include <algorithm>
#include <vector>

namespace fuseyard::platformer {
namespace {

void addMovesTowards(int side, std::vector<Move>& moves) {
    using enum Move::Kind;
    using enum Move::Tier;
    constexpr int never = Move::never, apex = Move::apex;
    moves.insert(moves.end(), {
                                  {.kind = Run, .side = side, .onTheRun = true},
                                  {.kind = Run, .side = side, .steersUntil = 0, .onTheRun = true},
                                  {.kind = Crawl, .side = side},
                                  {.kind = Jump, .side = side, .onTheRun = true},
                                  {.kind = Jump, .side = side, .steersUntil = 18, .onTheRun = true},
                                  {.kind = Jump, .side = side, .steersFrom = 14, .steersUntil = 28},
                                  {.kind = Centre, .tier = Fine, .side = side},
                                  {.kind = LateJump, .tier = Fine, .side = side, .onTheRun = true},
                              });
    for (const int until : {0, 8})
        moves.push_back({Run, Fine, side, 0, until, true, apex, never, true});
    for (const int until : {8, 13, 23, 28, 34})
        moves.push_back({Jump, Fine, side, 0, until, false, apex, never, true});
    for (const int until : {8, 12})
        moves.push_back({Jump, Fine, side, 0, until, true});
    for (const int from : {8, 20})
        moves.push_back({Jump, Fine, side, from});
    for (const int hold : {2, 8, 14})
        moves.push_back({Jump, Fine, side, 0, never, false, hold, never, true});

    moves.push_back({Jump, WithSpecial, side, 0, 1, false, 0, 0});
    moves.push_back({Jump, WithSpecial, side, 0, never, false, 0, 0});
    for (const int at : {8, 22}) {
        moves.push_back({Jump, WithSpecial, side, at, at + 1, false, apex, at});
        moves.push_back({Jump, WithSpecial, side, at, never, false, apex, at});
    }
    for (const int at : {22, 36})
        for (const Move::Kind kind : {Jump, LateJump})
            moves.push_back({kind, WithSpecial, side, 0, never, false, apex, at, true});
    moves.push_back({Jump, WithSpecial, side, 0, 44, false, apex, 22, true});
}

} // namespace

std::span<const Move> allMoves() {
    static const std::vector<Move> table = [] {
        std::vector<Move> moves{
            {Move::Brake},           {Move::Jump}, {Move::Drop}, {Move::Wait}, {Move::Centre, Move::Fine},
            {Move::Wait, Move::Fine}};
        for (const int side : {-1, 1})
            addMovesTowards(side, moves);
        std::ranges::stable_sort(moves, {}, &Move::tier);
        return moves;
    }();
    return table;
}

} // namespace fuseyard::platformer
