#include "gamecore/collaboration/rebaser.h"

#include "gamecore/base/limits.h"
#include "gamecore/collaboration/extents.h"
#include "gamecore/collaboration/item_names.h"
#include "gamecore/collaboration/text_merge.h"
#include "gamecore/formats/merge/matching.h"
#include "gamecore/patch/members.h"

#include <QSet>

#include <cmath>
#include <list>

namespace fuseyard::collab {
namespace {

template <typename T, typename... Kinds>
constexpr bool isAmong = (std::is_same_v<T, Kinds> || ...);

/// The structs whose members are properties of their own. Any other is one value.
template <typename T>
constexpr bool hasOwnProperties =
    isAmong<T, Map, Layer, ObjectLayer, LayerGroup, Figure, LayerStyle, MapTileset, Tileset>;

/// The lists whose items have ids.
template <typename T>
constexpr bool isListWithIds = isAmong<T, std::vector<Level>, std::vector<Layer>, std::vector<Object>,
                                       std::vector<ObjectLayer>, std::vector<LayerGroup>, std::vector<MapTileset>>;

template <typename T>
bool isSameValue(const T& first, const T& second) {
    return first == second;
}

/// Moving a level's objects there and back rounds their places, which is no edit.
bool isSameValue(const Offset& first, const Offset& second) {
    constexpr double rounding = 1e-7;
    return std::abs(first.x - second.x) < rounding && std::abs(first.y - second.y) < rounding;
}

} // namespace

/// Carries the changes, additions, moves and removals of one list, in a time that is linear in its length.
template <typename Item>
class Rebaser::ListRebaser {
public:
    ListRebaser(Rebaser& rebaser, const std::vector<Item>& before, const std::vector<Item>& after,
                const std::vector<Item>& target, Place place)
        : m_rebaser(rebaser), m_before(before), m_after(after), m_place(std::move(place)),
          m_ids{idsInList(before), idsInList(target), idsInList(after)} {
        // This also recognises a level or a layer that was renamed in a text editor.
        if constexpr (isAmong<Item, Level, Layer>)
            if (m_ids.base != m_ids.ours || m_ids.base != m_ids.theirs)
                m_ids = merge::match(merge::ThreeWay<std::vector<Item>>{before, target, after}).value_or(m_ids);
        for (int index = 0; index < countOf(target); ++index)
            m_positions.insert(m_ids.ours[index], m_items.insert(m_items.end(), at(target, index)));
    }

    std::vector<Item> run() {
        const QHash<QString, int> oldIndexOf = indicesOf(m_ids.base);
        std::vector<int> oldIndices;
        for (const QString& id : std::as_const(m_ids.theirs))
            oldIndices.push_back(oldIndexOf.value(id, -1));
        const std::vector<bool> stays = longestRisingSubsequence(oldIndices);
        const auto lastStaying =
            static_cast<int>(std::find(stays.rbegin(), stays.rend(), true).base() - stays.begin()) - 1;

        std::optional<Position> previous;
        for (int index = 0; index < countOf(m_after); ++index) {
            // What was appended also goes behind what others have appended.
            Position place = previous ? std::next(*previous) : m_items.begin();
            if (index > lastStaying)
                place = m_items.end();
            if (at(oldIndices, index) < 0)
                add(index, place);
            else
                update(at(oldIndices, index), index,
                       stays[static_cast<std::size_t>(index)] ? std::nullopt : std::optional(place));
            if (const auto found = m_positions.constFind(m_ids.theirs[index]); found != m_positions.cend())
                previous = *found;
        }
        const QSet<QString> remaining(m_ids.theirs.cbegin(), m_ids.theirs.cend());
        for (int index = 0; index < countOf(m_before); ++index)
            if (!remaining.contains(m_ids.base[index]))
                remove(index);
        return {std::make_move_iterator(m_items.begin()), std::make_move_iterator(m_items.end())};
    }

private:
    using Position = typename std::list<Item>::iterator;

    Place placeOf(const QString& id, const Item& item) const {
        const bool isOutermost = isAmong<Item, Level, MapTileset>;
        return {m_place.inner(id).path,
                isOutermost ? wordsFor(item) : phrase("%1 of %2", wordsFor(item), m_place.words)};
    }

    void add(int index, Position position) {
        QString id = m_ids.theirs[index];
        Item item = at(m_after, index);
        const auto namesake = m_positions.constFind(id);
        if (namesake != m_positions.cend() && **namesake == item)
            return;
        if (!m_rebaser.claim(placeOf(id, item), namesake == m_positions.cend()))
            return;
        if constexpr (isAmong<Item, Level, Layer>) {
            // Two that were given the same name at once are still two.
            for (int number = 2; m_positions.contains(id); ++number) {
                id = m_ids.theirs[index] + u'-' + QString::number(number);
                item.id = id;
            }
        } else if (namesake != m_positions.cend()) {
            **namesake = std::move(item);
            return;
        }
        m_positions.insert(id, m_items.insert(position, std::move(item)));
    }

    void update(int oldIndex, int index, std::optional<Position> movedTo) {
        const Item& before = at(m_before, oldIndex);
        const Item& after = at(m_after, index);
        const bool isChanged = before != after;
        if (!isChanged && !movedTo)
            return;
        const QString& id = m_ids.theirs.at(index);
        const Place place = placeOf(id, before);
        const auto found = m_positions.constFind(id);
        if (found == m_positions.cend()) {
            if (differsInPlace(before, after) || movedTo)
                m_rebaser.lose(phrase("A change to %1 no longer applies, because that was removed.", place.words));
            return;
        }
        if (isChanged) {
            if (m_rebaser.m_notes && differsInPlace(before, after))
                m_rebaser.m_notes->noteWrite(place.path);
            m_rebaser.carry(before, after, **found, place);
        }
        // Swapping two layers can be read as a move of either, so their order is one property. Objects are too many.
        const Place order = (std::is_same_v<Item, Object> ? place : m_place).inner("order");
        if (movedTo && m_rebaser.claim(order, true))
            m_items.splice(*movedTo, m_items, *found);
    }

    void remove(int index) {
        const QString& id = m_ids.base.at(index);
        const auto found = m_positions.constFind(id);
        if (found == m_positions.cend())
            return;
        const Item& item = at(m_before, index);
        const Place place = placeOf(id, item);
        if (isAmong<Item, Level, Layer> && m_items.size() == 1) {
            m_rebaser.lose(phrase("All others were removed, so %1 stays.", place.words));
            return;
        }
        const bool isNeeded = std::is_same_v<Item, Level> && m_rebaser.m_keptLevels.contains(id);
        if (m_rebaser.claim(place, !isNeeded && !differsInPlace(item, **found))) {
            m_items.erase(*found);
            m_positions.remove(id);
        }
    }

    static bool differsInPlace(const Item& first, const Item& second) {
        if constexpr (std::is_same_v<Item, Object>) {
            if (isSameValue(Offset{first.x, first.y}, Offset{second.x, second.y})) {
                Object aligned = second;
                std::tie(aligned.x, aligned.y) = std::tie(first.x, first.y);
                return first != aligned;
            }
        }
        return first != second;
    }

    Rebaser& m_rebaser;
    const std::vector<Item>& m_before;
    const std::vector<Item>& m_after;
    Place m_place;
    merge::ThreeWay<QStringList> m_ids; ///< `ours` are those of the target, and `theirs` those after the edit.
    std::list<Item> m_items;
    QHash<QString, Position> m_positions;
};

Rebased Rebaser::run(const Edit& edit, const Map& onto) {
    m_tilePixels = onto.tilePixels;
    Map map = onto;
    const Edit rest = m_precedence.yields ? undoInScripts(edit, map) : edit;
    carry(rest.before, rest.after, map, {{}, phrase("the map")});
    if (!m_precedence.yields)
        for (const QString& script : mergeTexts(edit, onto, map))
            lose(phrase("Someone else has changed the same lines of %1, so it has both versions.", excerpt(script)));
    return {std::move(map), m_losses};
}

template <typename T>
void Rebaser::carry(const T& before, const T& after, T& target, const Place& place) {
    if constexpr (isListWithIds<T>) {
        if (before != after)
            target = ListRebaser<typename T::value_type>(*this, before, after, target, place).run();
    } else if constexpr (hasOwnProperties<T>) {
        carryMembers(before, after, target, place);
    } else {
        carryValue(before, after, target, place);
    }
}

template <typename T>
void Rebaser::carry(const std::map<QString, T>& before, const std::map<QString, T>& after, std::map<QString, T>& target,
                    const Place& place) {
    if (before == after)
        return;
    std::map<QString, T> all = before;
    all.insert(after.begin(), after.end());
    for (const auto& entry : all) {
        const QString& key = entry.first;
        const auto valueIn = [&](const std::map<QString, T>& table) {
            const auto found = table.find(key);
            return found == table.end() ? std::nullopt : std::optional(found->second);
        };
        std::optional<T> value = valueIn(target);
        carryValue(valueIn(before), valueIn(after), value, place.inner(key));
        if (value)
            target[key] = *value;
        else
            target.erase(key);
    }
}

template <typename T>
void Rebaser::carry(const Shared<T>& before, const Shared<T>& after, Shared<T>& target, const Place& place) {
    if (before == after)
        return;
    if (mayTakeWhole() && target.address() == before.address())
        target = after;
    else
        carry(*before, *after, target.edit(), place);
}

void Rebaser::carry(const TileGrid& before, const TileGrid& after, TileGrid& target, const Place& place) {
    Q_ASSERT(before.size() == after.size() && before.size() == target.size());
    const WriteLog* log = m_precedence.log;
    bool hasSpared = false;
    after.forEachDifference(before, [&](Cell cell) {
        const Cell fromOrigin = cell + Cell{m_corner.x(), m_corner.y()};
        const TileValue present = target.at(cell);
        const bool isOthers =
            m_precedence.yields &&
            (present != before.at(cell) || (log && log->wasWrittenAfter(m_precedence.since, place.path, fromOrigin)));
        if (isOthers)
            hasSpared = hasSpared || present != after.at(cell);
        else if (m_notes)
            m_notes->noteWrite(place.path, fromOrigin);
        else
            target.set(cell, after.at(cell));
    });
    if (hasSpared)
        loseToOthers(place);
}

void Rebaser::carry(const Level& before, const Level& after, Level& target, const Place& place) {
    if (mayTakeWhole() && target == before) {
        target = after;
        return;
    }
    const QRect extent = chooseExtent(before, after, target, place);
    const bool takesOrigin =
        extent == extentOf(after) && (extent != extentOf(target) || target.origin == before.origin);
    target = withExtent(target, extent, m_tilePixels);
    if (takesOrigin)
        target.origin = after.origin;
    Level alignedBefore = withExtent(before, extent, m_tilePixels);
    Level alignedAfter = withExtent(after, extent, m_tilePixels);
    alignedAfter.origin = alignedBefore.origin;
    m_corner = extent.topLeft();
    carryMembers(alignedBefore, alignedAfter, target, place);
}

QRect Rebaser::chooseExtent(const Level& before, const Level& after, const Level& target, const Place& place) {
    const merge::ThreeWay<QRect> extents{extentOf(before), extentOf(target), extentOf(after)};
    QRect extent = withMovedEdges(extents, m_precedence.yields);
    if (!extent.isValid() || std::max(extent.width(), extent.height()) > limits::levelSide) {
        lose(phrase("Resizing %1 no longer applies, because it was resized in another way.", place.words));
        extent = extents.ours;
    }
    if (m_precedence.yields && !extent.contains(extents.ours) &&
        (paintsOutside(before, target, extent) || placesOutside(before, target, extent, m_tilePixels))) {
        lose(phrase("The size of %1 stays, because someone else has built in the new part.", place.words));
        extent = extents.ours;
    }
    if (extent != extents.theirs && paintsOutside(before, after, extent))
        lose(phrase("Some cells of %1 no longer apply, because that part was cut off.", place.words));
    return extent;
}

/// Half of one move and half of another would be a place that nobody chose, so the two coordinates are one property.
void Rebaser::carry(const Object& before, const Object& after, Object& target, const Place& place) {
    Offset position{target.x, target.y};
    carryValue(Offset{before.x, before.y}, Offset{after.x, after.y}, position, place.inner("position"));
    Object unmoved = after;
    unmoved.x = before.x;
    unmoved.y = before.y;
    carryMembers(before, unmoved, target, place);
    target.x = position.x;
    target.y = position.y;
}

/// The list ends with the last tile that has settings, so a tile beyond its end is a plain one.
void Rebaser::carry(const std::vector<Tile>& before, const std::vector<Tile>& after, std::vector<Tile>& target,
                    const Place& place) {
    if (before == after)
        return;
    if (mayTakeWhole() && target == before) {
        target = after;
        return;
    }
    const auto tileIn = [](const std::vector<Tile>& tiles, int number) {
        return hasIndex(tiles, number) ? at(tiles, number) : Tile();
    };
    for (int number = 0; number < std::max(countOf(before), countOf(after)); ++number) {
        if (!hasIndex(target, number))
            target.push_back(tileIn(before, number));
        carryValue(tileIn(before, number), tileIn(after, number), at(target, number),
                   place.inner(QString::number(number)));
    }
    while (target.size() > after.size() && target.back() == Tile())
        target.pop_back();
}

template <typename T>
void Rebaser::carryValue(const T& before, const T& after, T& target, const Place& place) {
    if (isSameValue(before, after) || isSameValue(target, after))
        return;
    if (claim(place, isSameValue(target, before)))
        target = after;
}

template <typename T>
void Rebaser::carryMembers(const T& before, const T& after, T& target, const Place& place) {
    int number = 0;
    const auto carryMember = [&](const auto& oldValue, const auto& newValue, auto& member) {
        this->carry(oldValue, newValue, member, place.inner(QString::number(number)));
        ++number;
    };
    patching::forEachMember(carryMember, before, after, target);
}

bool Rebaser::claim(const Place& place, bool isAsExpected) {
    const WriteLog* log = m_precedence.log;
    if (m_precedence.yields && (!isAsExpected || (log && log->wasWrittenAfter(m_precedence.since, place.path)))) {
        loseToOthers(place);
        return false;
    }
    if (m_notes)
        m_notes->noteWrite(place.path);
    return true;
}

void Rebaser::lose(const QString& sentence) {
    if (m_losses.size() < mostLosses && !m_losses.contains(sentence))
        m_losses << sentence;
}

void Rebaser::loseToOthers(const Place& place) {
    lose(phrase("What someone else has since done to %1 stays.", place.words));
}

} // namespace fuseyard::collab
