#pragma once

#include "gamecore/games/platformer/analysis/timing/playout.h"

namespace fuseyard::platformer {

/// Returns the key that shoots if an enemy is near player 1, and otherwise none. It does not change how a hero moves.
Actions shootingKeyIn(const World& world);

/// A stretch of the real game, which notes its inputs and which of some entities the hero touches.
class RealStretch {
public:
    /// `start` must play in the real game. `watched` must outlive it.
    RealStretch(Playout start, std::span<const EntityId> watched) : m_game(std::move(start)), m_watched(watched) {}

    /// Plays a move until the hero is steady again, or something throws or moves it.
    void playMove(const Move& move);
    /// Plays a path of the coarse search, until the hero is no longer where that foresaw it.
    void playPath(std::span<const MoveSimulator::Frame> frames);
    void hold(Actions held, Tick ticks);

    const Playout& game() const { return m_game; }
    Footing footing() const { return m_footing; }
    /// Whether something happened that the coarse search does not know of.
    bool wasSurprised() const { return m_wasSurprised; }
    const std::vector<Actions>& inputs() const { return m_inputs; }
    const std::vector<EntityId>& touched() const { return m_touched; }

private:
    /// Returns whether the game goes on.
    bool play(Actions held);

    Playout m_game;
    std::span<const EntityId> m_watched;
    Footing m_footing = Footing::Air;
    bool m_wasSurprised = false;
    std::vector<Actions> m_inputs;
    std::vector<EntityId> m_touched;
};

} // namespace fuseyard::platformer
