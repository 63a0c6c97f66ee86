#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/bombeirb/analysis/box_plan.h"

namespace fuseyard::bombeirb {

/// A campaign without monsters that one player plays from its start, a step of a plan at a time, under the full rules.
/// It keeps the inputs, and a copy plays on independently. Between steps the player stands still and nothing burns.
class SoloGame {
public:
    /// `content` must be peaceful, and must outlive the game.
    explicit SoloGame(const Content& content);

    const World& world() const { return m_world; }
    const InputScript& inputs() const { return m_inputs; }
    const Bomber& bomber() const { return player().get<Bomber>(); }
    LevelCell place() const { return {player().body().level, cellOf(player())}; }
    /// The cells of the player's level.
    LevelGrid grid() const { return {m_world, place().level}; }

    /// These return false if the player could not do it, or if the game is over afterwards.
    bool walkTo(Cell cell);
    bool perform(const PlanStep& step);
    /// Plans the way to an objective on the player's level, and plays all of it but the last step, which it returns.
    std::optional<PlanStep> approach(const Objective& objective);

private:
    const Entity& player() const { return *m_world.findPlayer(soloPlayer); }
    bool isPlaying() const { return m_world.match.status == Status::Playing; }
    void hold(Actions held);
    /// Returns false if the player has not moved.
    bool stepTowards(Direction direction);
    bool takeShelter();
    void waitUntilCalm();

    const Content* m_content;
    World m_world;
    InputScript m_inputs;
};

} // namespace fuseyard::bombeirb
