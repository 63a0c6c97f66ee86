#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

#include <optional>
#include <span>

namespace fuseyard::bombeirb {

/// The game options of a map: the name of its dialect, and of a door scheme that overrules the dialect's.
inline const QString dialectKey = QStringLiteral("dialect");
inline const QString doorsKey = QStringLiteral("doors");

/// The kinds of thing that a cell can hold.
enum class Kind : std::uint8_t {
    Floor,
    Stone,
    Tree,
    Princess,
    Box,
    Door,
    Key,
    Bonus,
    Monster,
    Bomb,
    Start,          ///< Only the two low-nibble dialects keep the start in a cell.
    UnknownScenery, ///< Scenery that the dialect does not define. It blocks the way.
    Unknown,        ///< Any other undefined value. It counts as floor.
};

/// What a box holds or a bonus is, numbered as in the specification.
enum class Loot : std::uint8_t { None, RangeDown, RangeUp, BombsDown, BombsUp, Monster, Life, Key };

/// What a cell value stands for.
struct CellType {
    Kind kind = Kind::Floor;
    Loot loot = Loot::None;
    int target = 0; ///< The level that a door leads to.
    bool open = false;

    bool operator==(const CellType&) const = default;
};

/// Says how a door's value encodes its target and whether it is open.
enum class DoorCoding : std::uint8_t {
    Specified,     ///< Bits 1 to 3 are the level, and bit 0 is set for an open door.
    ClosedFrom144, ///< Bit 0 is set for the previous level, and clear for the next. Values from 144 are closed.
    HighNibble,    ///< Bits 4 to 6 are the level, and bit 7 is set for an open door.
    AlwaysNext,    ///< Every door leads to the next level. It is open if its low nibble is 9.
};

/// Many projects ignore the level that a door's value names, and no file tells which do.
enum class DoorScheme : std::uint8_t {
    Specified,
    PreviousAndNext, ///< A door to any earlier level leads one back, and every other one leads one on.
    Next,
};
inline constexpr std::array doorSchemeNames{"specified", "previous-next", "next"};

/// Gives all values from `first` to `last` one kind.
struct ValueRange {
    TileValue first = 0;
    TileValue last = 0;
    Kind kind = Kind::Unknown;
};

/// One project's way to number cells. No two real projects agree with the specification, or with each other.
struct Dialect {
    const char* name;
    std::array<ValueRange, 5> values; ///< Single values and ranges that overrule `types`.
    std::array<Kind, 16> types;       ///< It is indexed by the nibble that holds the type.
    bool typeInLowNibble = false;
    std::array<Loot, 16> lootTable; ///< It is indexed by the other nibble.
    DoorCoding doors = DoorCoding::Specified;
    DoorScheme scheme = DoorScheme::Specified;

    /// `level` is the number of the level that the cell is on: some doors lead to "the next one".
    CellType cellTypeOf(TileValue value, int level) const;
    /// Returns the lowest value with that meaning, or nothing if this dialect has none.
    std::optional<TileValue> valueOf(const CellType& meaning, int level) const;
};

/// Returns the value for a door that a dialect's bytes cannot hold. It means the same in every dialect and on every
/// level.
TileValue wideDoor(const CellType& door);

const Dialect& specDialect();
/// Returns null for an unknown name. An empty name stands for the specification's dialect.
const Dialect* findDialect(const QString& name);
QStringList dialectNames();
/// Returns the map's dialect with its door scheme. The readers ensure that the dialect is a known one.
Dialect dialectOf(const Map& map);

/// How often each value occurs in all the level files of a folder.
struct ValueHistogram {
    std::array<int, 256> counts{};
    bool hexadecimal = false;
};

/// Guesses from the values that are commonest in real levels, which are stones, trees and boxes.
const Dialect& guessDialect(const ValueHistogram& histogram);

} // namespace fuseyard::bombeirb
