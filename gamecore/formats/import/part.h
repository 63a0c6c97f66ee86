#pragma once

#include "gamecore/map/tileset.h"

namespace fuseyard {

/// What an object of another editor's map is for, in terms that most games share.
enum class PartKind : std::uint8_t {
    Unknown,
    Marker, ///< It is known to be nothing that is played with, such as a trigger, a waypoint or scenery.
    Area,
    Spawn,
    Goal,
    Checkpoint,
    Sign,
    Door,
    Teleporter,
    Key,
    Lock,
    Switch,
    Gate,
    Coin,
    Health,
    Ammunition,
    Spring,
    Crate,
    Platform,
    MovingPlatform,
    CrumblingPlatform,
    Hazard,
    Saw,
    KillZone,
    Walker,
    Flyer,
    Hopper,
    Shooter,
    Boss,
};

constexpr bool isEnemyPart(PartKind kind) {
    return kind >= PartKind::Walker;
}

/// How surely the words for a spawn point mean the player's. Only the surest of a level count.
enum class SpawnCertainty : std::uint8_t { None, ByItsLayer, AnySpawn, Start, OfThePlayer };

/// All that was found out about one such object. An `ImportTarget` turns it into one of its game's prefabs.
struct Part {
    PartKind kind = PartKind::Unknown;
    Collision collision = Collision::Solid; ///< That of an area.
    SpawnCertainty certainty = SpawnCertainty::None;
    QString words = {}; ///< All the words that describe it, in lower case.
    QString text = {};  ///< That of a sign.
    QString link = {};  ///< The id of the object that a door, a teleporter or a switch leads to.
    /// The points that its centre moves through, in units from where it is drawn. It is empty for what stays still.
    Polygon track = {};
    bool loops = false; ///< Whether the track is closed.
};

} // namespace fuseyard
