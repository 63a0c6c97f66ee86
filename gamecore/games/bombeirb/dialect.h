#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

#include <optional>
#include <span>

namespace fuseyard::bombeirb {

/// The game options of a map: the name of its dialect, and of a door scheme that overrules the dialect's.
inline const QString dialectKey = QStringLiteral("dialect");
inline const QString doorsKey = QStringLiteral("doors");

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
    UnknownScenery, ///< Blocks.
    Unknown,        ///< Is floor.
};

/// What a box holds or a bonus is, numbered as in the specification.
enum class Prize : std::uint8_t { None, RangeDown, RangeUp, BombsDown, BombsUp, Monster, Life, Key };

/// What a cell value stands for.
struct Meaning {
    Kind kind = Kind::Floor;
    Prize prize = Prize::None;
    int target = 0; ///< The level that a door leads to.
    bool open = false;

    bool operator==(const Meaning&) const = default;
};

enum class DoorCoding : std::uint8_t { Specified, ClosedFrom144, HighNibble, AlwaysNext };

/// Many projects ignore the level that a door's value names, and no file tells which do.
enum class DoorScheme : std::uint8_t {
    Specified,
    PreviousAndNext, ///< A door to any earlier level leads one back, and every other one leads one on.
    Next,
};
inline constexpr std::array doorSchemeNames{"specified", "previous-next", "next"};

struct ValueRange {
    TileValue first = 0;
    TileValue last = 0;
    Kind kind = Kind::Unknown;
};

/// One project's way to number cells. No two real projects agree with the specification, or with each other.
struct Dialect {
    const char* name;
    std::array<ValueRange, 5> values; ///< Single values and ranges that overrule `types`.
    std::array<Kind, 16> types;       ///< By the nibble that holds the type.
    bool typeInLowNibble = false;
    std::array<Prize, 16> prizes; ///< By the other nibble.
    DoorCoding doors = DoorCoding::Specified;
    DoorScheme scheme = DoorScheme::Specified;

    /// `level` is the number of the level that the cell is on: some doors lead to "the next one".
    Meaning meaningOf(TileValue value, int level) const;
    /// The lowest value with that meaning, if this dialect has one.
    std::optional<TileValue> valueOf(const Meaning& meaning, int level) const;
};

/// The value of a door that a dialect's bytes cannot hold. It means the same in every dialect and on every level.
TileValue wideDoor(const Meaning& door);

const Dialect& specDialect();
/// Null for an unknown name. An empty name is the specification's.
const Dialect* findDialect(const QString& name);
QStringList dialectNames();
/// The map's dialect with its door scheme.
Dialect dialectOf(const Map& map);

/// How often each value occurs in all the level files of a folder.
struct ValueHistogram {
    std::array<int, 256> counts{};
    bool hexadecimal = false;
};

const Dialect& guessDialect(const ValueHistogram& histogram);

} // namespace fuseyard::bombeirb
