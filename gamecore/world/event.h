#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/base/geometry.h"
#include "gamecore/world/input.h"

#include <algorithm>
#include <span>

namespace fuseyard {

/// Recordings and the wire store these by number, so add new ones at the end. Readers skip kinds that they do not know.
enum class EventKind : std::uint8_t {
    Jump,
    Land,
    Shoot,
    Impact,
    Hurt,
    Death,
    Appear,
    Pickup,
    Special,
    Break,
    Spring,
    Checkpoint,
    Goal,
    BombLaid,
    Explosion,
    Push,
    Unlock,
    Door,
    Setback,
    Taunt,
    Sound, ///< The event's `prefab` is the AssetNameId of the sound.
    Trap,
    Wave,
    LevelUp,
    AirJump,
    WallJump,
    Splash,
    Climb,
    Switch,
    Plate,
    Gate,
    Teleport,
    Crumble,
    Deflect,
    Warning, ///< An enemy announces an attack.
    Slam,
    Roar,
    Secret,
    ExtraLife,
    TeamChange,
    FlagTaken, ///< This and the next three happen to a flag. Their cause is the player, if one did it.
    FlagDropped,
    FlagReturned,
    FlagCaptured,
    SuddenDeath,
    Kick,
    Power, ///< A player has gained a power. The event's `prefab` is the game's number for that.
};
inline constexpr std::array eventNames{
    "jump",          "land",          "shoot",        "impact",     "hurt",        "death",      "appear",
    "pickup",        "special",       "break",        "spring",     "checkpoint",  "goal",       "bomb-laid",
    "explosion",     "push",          "unlock",       "door",       "setback",     "taunt",      "sound",
    "trap",          "wave",          "level-up",     "air-jump",   "wall-jump",   "splash",     "climb",
    "switch",        "plate",         "gate",         "teleport",   "crumble",     "deflect",    "warning",
    "slam",          "roar",          "secret",       "extra-life", "team-change", "flag-taken", "flag-dropped",
    "flag-returned", "flag-captured", "sudden-death", "kick-bomb",  "power"};

/// Whether such events follow from a player's own controls alone, so that a client can predict them.
constexpr bool isPredictable(EventKind kind) {
    using enum EventKind;
    constexpr std::array kinds{Jump, Land, Special, Shoot, Spring, BombLaid, Taunt, AirJump, WallJump, Splash, Climb};
    return std::ranges::count(kinds, kind) > 0;
}

/// Something to show or to hear. No rule depends on an event, though the players' tallies count some.
struct Event {
    EventKind kind = EventKind::Jump;
    int level = 0;
    Vec at;
    int prefab = 0;      ///< The prefab of the entity that it happened to.
    PlayerId player = 0; ///< That entity's player, if it has one.
    PlayerId cause = 0;  ///< The player who made it happen, if any.

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

struct World;

/// The events must be the last thing in the bytes. To save space, a position is rounded down to whole units, and that
/// of an event close to its player is replaced by where the player is in `after`.
void writeEvents(std::span<const Event> events, const World& after, ByteWriter& out);
Events readEvents(const World& after, ByteReader& in);

} // namespace fuseyard
