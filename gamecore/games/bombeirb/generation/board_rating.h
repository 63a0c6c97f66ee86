#pragma once

#include "gamecore/games/bombeirb/generation/board_sketch.h"
#include "gamecore/games/bombeirb/settings.h"

/// Measures Bombeirb levels. docs/generating.md explains the figures.
namespace fuseyard::bombeirb {

/// What decides the difficulty of a campaign's level, beside its cells.
struct LevelConditions {
    Cell entrance;
    int level = 0; ///< Monsters are faster on later ones.
    BombeirbSettings settings = {};
    bool monstersHunt = false;
};

LevelConditions conditionsOf(const Map& map, int level);

/// Counts the boxes on the cheapest ways from the entrance to all keys, doors and princesses, the monsters by their
/// speed and their room, and the lives and setbacks that can be found.
generation::Rating rateCampaignLevel(const BoardSketch& board, const LevelConditions& conditions);

/// Returns the score that lies in `difficulty` as the rating's own lies in its difficulty.
inline int scoreMovedTo(const generation::Rating& rating, int difficulty) {
    return rating.score + 100 * (difficulty - rating.difficulty());
}

/// Measures how deadly an arena is, from its fuses, its narrow places, its firepower and its monsters.
generation::Rating rateVersusLevel(const BoardSketch& board, Tick fuseTicks);
/// Returns the fuse with which an arena comes closest to a score, within what people can play.
Tick fuseForScore(const BoardSketch& board, int score);

} // namespace fuseyard::bombeirb
