#include "gamecore/games/bombeirb/dialect.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>
#include <numeric>

namespace fuseyard::bombeirb {
namespace {

using P = Loot;
using Types = std::array<Kind, 16>;
using LootTable = std::array<Loot, 16>;

constexpr Types types(std::initializer_list<Kind> first) {
    Types all{};
    all.fill(Kind::Unknown);
    std::ranges::copy(first, all.begin());
    return all;
}

constexpr TileValue firstWideDoor = 1000;

constexpr ValueRange only(TileValue value, Kind kind) {
    return {value, value, kind};
}

constexpr Types high = types(
    {Kind::Floor, Kind::UnknownScenery, Kind::Box, Kind::Door, Kind::Key, Kind::Bonus, Kind::Monster, Kind::Bomb});
constexpr Types low = types({Kind::Floor, Kind::UnknownScenery, Kind::Start, Kind::Princess, Kind::Box, Kind::Bonus,
                             Kind::Monster, Kind::Bomb, Kind::Key, Kind::Door});
constexpr Types lowHex = types({Kind::Floor, Kind::Princess, Kind::UnknownScenery, Kind::Start, Kind::Box, Kind::Bonus,
                                Kind::Monster, Kind::Bomb, Kind::Key, Kind::Door, Kind::Door});

constexpr LootTable usual{P::None, P::RangeDown, P::RangeUp, P::BombsDown, P::BombsUp, P::Monster, P::Life};
constexpr LootTable withKey{P::None, P::RangeDown, P::RangeUp, P::BombsDown, P::BombsUp, P::Monster, P::Life, P::Key};
constexpr LootTable lifeFirst{P::None, P::RangeDown, P::RangeUp, P::BombsDown, P::BombsUp, P::Life, P::Monster};
constexpr LootTable bombsFirst{P::None,      P::BombsUp, P::BombsDown, P::RangeUp,
                               P::RangeDown, P::Monster, P::Life,      P::Key};
constexpr LootTable upFirst{P::None, P::RangeUp, P::RangeDown, P::BombsUp, P::BombsDown, P::Life, P::Monster};
constexpr LootTable manyMonsters{P::None,    P::RangeDown, P::RangeUp, P::BombsDown, P::BombsUp, P::Life,
                                 P::Key,     P::Monster,   P::Monster, P::Monster,   P::Monster, P::Monster,
                                 P::Monster, P::Monster,   P::Monster, P::Monster};

// clang-format off
constexpr std::array<Dialect, 12> dialects{{
    {"spec", {{{16, 19, Kind::Stone}, {20, 23, Kind::Tree}, {24, 27, Kind::Princess}}}, high, false, usual},
    {"flags", {only(17, Kind::Stone), only(18, Kind::Tree), only(20, Kind::Princess)}, high, false, usual},
    {"flags-p19", {only(17, Kind::Stone), only(18, Kind::Tree), only(19, Kind::Princess)}, high, false, lifeFirst},
    {"flags-p192", {only(17, Kind::Stone), only(18, Kind::Tree), {192, 207, Kind::Princess}}, high, false, usual},
    {"flags-key87", {only(17, Kind::Stone), only(18, Kind::Tree), only(20, Kind::Princess), only(87, Kind::Key), {64, 79, Kind::Unknown}},
     high, false, bombsFirst},
    {"seq", {only(16, Kind::Stone), only(17, Kind::Tree), only(18, Kind::Princess)}, high, false, usual},
    {"seq-door144", {only(16, Kind::Stone), only(17, Kind::Tree), only(18, Kind::Princess), {144, 159, Kind::Door}},
     high, false, withKey, DoorCoding::ClosedFrom144},
    {"seq-treefirst", {only(17, Kind::Stone), only(16, Kind::Tree), only(18, Kind::Princess)}, high, false, usual},
    {"from23", {only(23, Kind::Stone), only(24, Kind::Tree), only(25, Kind::Princess)}, high, false, usual},
    {"walls", {{{16, 30, Kind::Stone}, only(31, Kind::Princess)}}, high, false, manyMonsters},
    {"low", {only(17, Kind::Stone), only(1, Kind::Tree)}, low, true, usual, DoorCoding::HighNibble},
    {"low-hex", {only(2, Kind::Stone), only(18, Kind::Tree)}, lowHex, true, upFirst, DoorCoding::AlwaysNext},
}};
// clang-format on

CellType doorType(DoorCoding coding, int value, int level) {
    switch (coding) {
    case DoorCoding::ClosedFrom144:
        return {Kind::Door, P::None, (value & 1) != 0 ? level - 1 : level + 1, value < 144};
    case DoorCoding::HighNibble:
        return {Kind::Door, P::None, (value >> 4) & 7, value >= 128};
    case DoorCoding::AlwaysNext:
        return {Kind::Door, P::None, level + 1, (value & 15) == 9};
    case DoorCoding::Specified:
        break;
    }
    return {Kind::Door, P::None, (value >> 1) & 7, (value & 1) != 0};
}

/// Returns the dialects that the values suggest. Each test looks for a value that only some dialects use for something
/// common, and the most distinctive come first.
std::vector<const char*> suggestedNames(const ValueHistogram& histogram) {
    const auto n = [&](int value) { return at(histogram.counts, value); };
    const auto between = [&](int first, int last) {
        return std::span(histogram.counts)
            .subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(last - first) + 1);
    };
    const auto sum = [](std::span<const int> counts) {
        return std::reduce(counts.begin(), counts.end(), std::int64_t{0});
    };

    if (histogram.hexadecimal)
        return {"low-hex"};
    if (n(1) + n(4) > n(16) + n(18) + n(32))
        return {"low"};
    std::vector<const char*> names;
    const auto wallShapes = std::ranges::count_if(between(21, 31), [](int count) { return count > 0; });
    if (wallShapes >= 5 && sum(between(21, 31)) * 10 > sum(between(16, 31)))
        names.push_back("walls");
    if (n(23) > n(16) + n(17) + n(18))
        names.push_back("from23");
    if (n(17) == 0 && n(18) == 0 && (n(24) > 0 || n(20) > 1 || (n(16) > 0 && n(20) > 0)))
        names.push_back("spec");
    if (n(16) > 0)
        names.push_back(sum(between(144, 159)) > 0 ? "seq-door144" : "seq");
    if (n(192) > 0)
        names.push_back("flags-p192");
    if (n(19) > 0 && n(20) == 0)
        names.push_back("flags-p19");
    names.push_back(n(87) > 0 && sum(between(64, 79)) == 0 ? "flags-key87" : "flags");
    return names;
}

/// A folder has a princess, or a few if it holds copies of levels. It never has a forest of them.
bool findsThePrincess(const Dialect& dialect, const ValueHistogram& histogram) {
    constexpr int sceneryForEachCopy = 50;
    std::int64_t princesses = 0;
    std::int64_t scenery = 0;
    for (int value = 1; value < countOf(histogram.counts); ++value) {
        const Kind kind = dialect.cellTypeOf(static_cast<TileValue>(value), 0).kind;
        princesses += kind == Kind::Princess ? at(histogram.counts, value) : 0;
        scenery += value >> 4 == 1 ? at(histogram.counts, value) : 0;
    }
    return princesses > 0 && princesses <= 2 + scenery / sceneryForEachCopy;
}

} // namespace

CellType Dialect::cellTypeOf(TileValue value, int level) const {
    if (value == 0)
        return {};
    if (value >= firstWideDoor && value < firstWideDoor + 2 * limits::levels)
        return {Kind::Door, P::None, static_cast<int>(value - firstWideDoor) / 2, value % 2 == 1};
    if (value > 255)
        return {Kind::Unknown};
    const auto listed =
        std::ranges::find_if(values, [&](ValueRange range) { return value >= range.first && value <= range.last; });
    const Kind kind = listed != values.end() ? listed->kind : types[typeInLowNibble ? value & 15 : value >> 4];
    if (kind == Kind::Door) {
        CellType door = doorType(doors, static_cast<int>(value), level);
        if (scheme != DoorScheme::Specified)
            door.target = scheme == DoorScheme::PreviousAndNext && door.target < level ? level - 1 : level + 1;
        return door;
    }
    if (kind == Kind::Box || kind == Kind::Bonus)
        return {kind, lootTable[typeInLowNibble ? value >> 4 : value & 15]};
    return {kind};
}

std::optional<TileValue> Dialect::valueOf(const CellType& meaning, int level) const {
    // Of the values that a scheme makes equal, the one that names the level outlasts a change of scheme.
    Dialect plain = *this;
    plain.scheme = DoorScheme::Specified;
    if (scheme != plain.scheme) {
        const auto value = plain.valueOf(meaning, level);
        if (value && *value < 256 && cellTypeOf(*value, level) == meaning)
            return value;
    }
    for (TileValue value = 0; value < 256; ++value)
        if (cellTypeOf(value, level) == meaning)
            return value;
    if (meaning.kind == Kind::Door && meaning.target >= 0 && meaning.target < limits::levels)
        return wideDoor(meaning);
    return std::nullopt;
}

TileValue wideDoor(const CellType& door) {
    Q_ASSERT(door.kind == Kind::Door);
    return firstWideDoor + static_cast<TileValue>(2 * door.target + int{door.open});
}

const Dialect& specDialect() {
    return dialects.front();
}

const Dialect* findDialect(const QString& name) {
    return name.isEmpty() ? &specDialect() : findNamed(dialects, name);
}

Dialect dialectOf(const Map& map) {
    const Dialect* named = findDialect(map.gameOption(dialectKey));
    Q_ASSERT(named);
    Dialect dialect = *named;
    for (int index = 0; index < countOf(doorSchemeNames); ++index)
        if (map.gameOption(doorsKey) == QLatin1String(at(doorSchemeNames, index)))
            dialect.scheme = static_cast<DoorScheme>(index);
    return dialect;
}

QStringList dialectNames() {
    QStringList names;
    for (const Dialect& dialect : dialects)
        names << dialect.name;
    return names;
}

const Dialect& guessDialect(const ValueHistogram& histogram) {
    // Projects add scenery of their own, whose values may suggest a dialect in which the princess would be a wall.
    const std::vector<const char*> names = suggestedNames(histogram);
    for (const char* name : names)
        if (findsThePrincess(*findDialect(name), histogram))
            return *findDialect(name);
    return *findDialect(names.front());
}

} // namespace fuseyard::bombeirb
