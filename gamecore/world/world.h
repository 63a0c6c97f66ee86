#pragma once

#include "gamecore/map/tile_grid.h"
#include "gamecore/nav/flow_field.h"
#include "gamecore/world/entity.h"
#include "gamecore/world/presentation_state.h"
#include "gamecore/world/script_state.h"

namespace fuseyard {

enum class Status : std::uint8_t { Playing, Won, Lost, Finished };
inline constexpr std::array statusNames{"playing", "won", "lost", "finished"};

/// What belongs to no one entity.
struct MatchState {
    static Fields fields();

    Tick countdown = 0; ///< Steps to wait before the next tick of play.
    Status status = Status::Playing;
    bool paused = false;
    Tick endsAt = 0;   ///< 0 without a clock.
    int teamItems = 0; ///< A count of things that all players share. The game says what they are.
    int round = 0;     ///< Rounds that have had a winner.
    Tick roundBeganAt = 0;
    Tick roundEndsAt = 0; ///< 0 until the round is decided.
    bool cheated = false;
    Random random;
    EntityId nextEntity = 1;
    int level = 0; ///< Where players enter.

    bool operator==(const MatchState&) const = default;
};

/// The whole state of a running game, as plain data. Timers are deadlines in ticks, so pausing and saving are free.
struct World {
    std::int32_t steps = 0; ///< Calls of step(), also while play is held up.
    Tick tick = 0;          ///< Ticks of play.
    MatchState match;
    std::vector<Profile> roster;
    /// Travels with the world, so a snapshot means the same to a program whose prefabs differ.
    Shared<Catalogue> catalogue;
    std::vector<std::vector<TileGrid>> tiles; ///< By level, then by layer.
    std::vector<Entity> entities;             ///< By rising id.
    Shared<PresentationState> presentation;
    Shared<ScriptState> scripts;
    /// The ways to the players, for a crowd to share. Its search goes on over ticks, and clients get none of it.
    Shared<FlowField> routes;

    bool operator==(const World&) const = default;

    const Entity* find(EntityId id) const;
    Entity* find(EntityId id) { return const_cast<Entity*>(std::as_const(*this).find(id)); }
    const Entity* findPlayer(PlayerId id) const;
    Entity* findPlayer(PlayerId id);
    QString nameOf(PlayerId id) const;
    /// Empty for a number that is not in the catalogue.
    QString prefabName(int prefab) const;
};

} // namespace fuseyard
