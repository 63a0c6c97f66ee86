#pragma once

#include "gamecore/map/tile_grid.h"
#include "gamecore/nav/flow_field.h"
#include "gamecore/world/entity.h"
#include "gamecore/world/lag_compensation.h"
#include "gamecore/world/presentation_state.h"
#include "gamecore/world/script_state.h"

namespace fuseyard {

/// How a match stands. The players win or lose together; a match that ranks them against each other is finished.
enum class Status : std::uint8_t { Playing, Won, Lost, Finished };
inline constexpr std::array statusNames{"playing", "won", "lost", "finished"};

/// The state of a match that belongs to no one entity.
struct MatchState {
    static Fields fields();

    Tick countdown = 0; ///< Steps to wait before the next tick of play.
    Status status = Status::Playing;
    bool paused = false;
    Tick endsAt = 0;   ///< The tick at which the match is finished, or 0 while it has no clock.
    int teamItems = 0; ///< A count of things that all players share. The game says what they are.
    int round = 0;     ///< Rounds that have had a winner.
    Tick roundBeganAt = 0;
    Tick roundEndsAt = 0; ///< It is 0 until the round is decided.
    bool cheated = false;
    Random random;
    EntityId nextEntity = 1;
    int level = 0; ///< Where players enter.
    int draws = 0; ///< Rounds that have had no winner.
    int redScore = 0;
    int blueScore = 0;

    bool operator==(const MatchState&) const = default;

    /// `team` must be one of `bothTeams`.
    int& scoreOf(Team team) { return team == Team::Red ? redScore : blueScore; }
    int scoreOf(Team team) const { return team == Team::Red ? redScore : blueScore; }
};

/// The whole state of a running game, as plain data. Timers are deadlines in ticks, so pausing and saving are free.
struct World {
    std::int32_t steps = 0; ///< It counts the calls of step(), also during a pause or a countdown.
    Tick tick = 0;          ///< It counts only the steps in which play went on.
    MatchState match;
    std::vector<Profile> roster;
    /// The prefabs are part of the world, so that a snapshot means the same to a program whose own prefabs differ.
    Shared<Catalogue> catalogue;
    std::vector<std::vector<TileGrid>> tiles; ///< By level, then by layer.
    std::vector<Entity> entities;             ///< By rising id.
    Shared<PresentationState> presentation;
    Shared<ScriptState> scripts;
    /// The paths to the nearest player, which a crowd can share. Its search spans ticks. Clients are not sent it.
    Shared<FlowField> routes;
    Shared<LagCompensation> lagCompensation; ///< Clients are not sent it.

    bool operator==(const World&) const = default;

    /// These return null if there is no such entity.
    const Entity* find(EntityId id) const;
    Entity* find(EntityId id) { return const_cast<Entity*>(std::as_const(*this).find(id)); }
    /// Finds what a field of type `Link` names. Levels may share an object's id, so one on `level` is preferred.
    const Entity* findLinked(TextKey link, int level) const;
    Entity* findLinked(TextKey link, int level) {
        return const_cast<Entity*>(std::as_const(*this).findLinked(link, level));
    }
    const Entity* findPlayer(PlayerId id) const;
    Entity* findPlayer(PlayerId id);
    QString nameOf(PlayerId id) const;
    /// Returns an empty text for an index that is not in the catalogue.
    QString prefabName(int prefab) const;
};

} // namespace fuseyard
