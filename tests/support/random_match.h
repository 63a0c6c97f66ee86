#pragma once

#include "tests/support/drawn_game.h"

namespace fuseyard::test {

/// A game in which two players press keys at random. Equal seeds give equal games.
class RandomMatch {
public:
    RandomMatch(const Map& map, std::uint32_t seed, const PlayOptions& options = {})
        : game(map, options, {"", "lori"}, seed),
          m_players{{{*game.content->game, seed}, {*game.content->game, ~seed}}} {}

    std::array<PlayerInput, 2> nextInputs() {
        return {{{1, m_players[0].next(), {}, m_players[0].aim()}, {2, m_players[1].next(), {}, m_players[1].aim()}}};
    }

    /// Returns the hash of the world after that many more ticks.
    QString run(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick)
            step(*game.content, game.world, nextInputs());
        return stateHash(*game.content, game.world);
    }

    DrawnGame game;

private:
    std::array<RandomPlayer, 2> m_players;
};

} // namespace fuseyard::test
