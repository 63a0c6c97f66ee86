#pragma once

#include "gamecore/games/platformer/analysis/move_cache.h"

namespace fuseyard::platformer {

/// Plays the moves of a `JumpGraph`, or recalls them from a `MoveCache`.
class MovePlayer {
public:
    /// The character of a move that every character can make. Other values are indices of `charactersOf`.
    static constexpr int anyCharacter = -1;

    /// An exact state from which moves are played.
    struct Origin {
        std::shared_ptr<const HeroState> state; ///< The cache shares it, so that recalling a move copies nothing.
        NodeKey key;
        int character = anyCharacter; ///< The character whose special it took to get here.
        int cached = MoveCache::noState;
    };

    /// `level` and `cache` must outlive its moves. `cache` may be null.
    MovePlayer(const SearchLevel& level, MoveCache* cache);

    Origin startAt(const HeroState& state);
    /// These two apply `isWorthTrying` and `isRedundant`. The second takes all plain moves that are worth trying.
    MoveSet worthTrying(const Origin& from, const MoveSet& moves);
    MoveSet redundantAmong(const Origin& from, const MoveSet& plainMoves);

    /// Returns the outcome of a move, which is valid until the next. `move` is an index of `allMoves`, or one that
    /// `record` has returned. The outcome may leave out the cells that are `seen`, which has an entry for each index
    /// that an outcome can hold.
    const MoveOutcome& play(const Origin& from, int move, int character, std::span<const std::uint8_t> seen);
    /// Sets `end` to where the last move has ended. That must have had a key, and have been played from `from`.
    void takeEnd(const Origin& from, Origin& end);
    /// Gives inputs the next free index of a move. Returns -1 if there are too many.
    int record(std::vector<Actions> inputs);

    /// Returns the origin's state, with the special of `character`.
    HeroState stateFor(const Origin& from, int character) const;
    /// Plays a move in another simulator, without the cache.
    std::optional<NodeKey> playIn(MoveSimulator& simulator, HeroState& state, int move) const;

private:
    std::optional<NodeKey> simulate(const Origin& from);
    /// Sets `m_outcome` to that of the move that was just simulated. `seen` may be empty.
    void describe(const std::optional<NodeKey>& key, std::span<const std::uint8_t> seen);
    /// Returns a box around all tiles on which the move that was just simulated can depend.
    Box areaOfLastMove(const HeroState& start) const;

    const SearchLevel& m_level;
    MoveCache* m_cache;
    std::vector<Special> m_specials;
    MoveSimulator m_simulator;
    std::vector<std::vector<Actions>> m_recordedInputs;
    std::vector<std::uint32_t> m_cells; ///< These two hold the lists of a simulated move.
    std::vector<std::int16_t> m_ticksToCells;

    /// These describe the last move.
    int m_move = 0;
    int m_character = anyCharacter;
    MoveOutcome m_outcome;
    MoveCache::Branch* m_branch = nullptr; ///< It is null without a cache.
    HeroState m_end;
    bool m_hasEnd = false; ///< Whether the move was simulated, so that `m_end` is its end.
};

/// Returns the special of a character, by its index in `charactersOf`.
const Special& specialOf(const Content& content, int character);

} // namespace fuseyard::platformer
