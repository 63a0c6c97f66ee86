#include "gamecore/games/bombeirb/analysis/door_plan.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/nav/grid_search.h"

#include <set>
#include <unordered_set>

namespace fuseyard::bombeirb {

struct Rooms::State {
    int place = 0;
    int keys = 0;
    std::vector<bool> bits;
    int parent = -1;
    int door = -1; ///< That it came through.
};

std::vector<Yard> yardsOf(const World& world) {
    std::vector<Yard> yards;
    yards.reserve(world.tiles.size());
    for (int level = 0; level < countOf(world.tiles); ++level)
        yards.emplace_back(world, level);
    return yards;
}

Rooms::Rooms(std::vector<Yard> yards, const World& world, Arrivals arrivals) : m_yards(std::move(yards)) {
    int bombs = 0;
    int strays = 0;
    for (int level = 0; level < countOf(m_yards); ++level) {
        addPlaces(level);
        connect(level);
        bombs += static_cast<int>(std::ranges::count(at(m_yards, level).values, Prize::BombsUp, &Spot::prize));
    }
    for (const Entity& entity : world.entities) {
        bombs += entity.getOrDefault<Bomber>().bombs;
        if (!entity.has<Monster>())
            continue;
        const Site site{entity.body().level, cellOf(entity)};
        m_occupied.push_back(site);
        // One that begins on a stone or a door may step off it into any room.
        if (at(m_yards, site.level).at(site.cell).clearable())
            ++at(m_places, placeAt(site)).clutter;
        else
            ++strays;
    }
    for (Place& place : m_places) {
        place.clutter += bombs + strays;
        if (!place.keys.empty() || (place.door && !at(m_yards, place.level)[*place.door].open))
            place.bit = m_bits++;
    }
    for (Place& place : m_places)
        place.arrivals = arrivalsOf(place, arrivals);
}

int Rooms::placeAt(Site site) const {
    return at(m_placeOf, site.level).size.contains(site.cell) ? at(m_placeOf, site.level)[site.cell] : -1;
}

void Rooms::addPlaces(int level) {
    const Yard& yard = at(m_yards, level);
    CellMap<int>& placeOf = m_placeOf.emplace_back(yard.size, -1);
    forEachCell(yard.size, [&](Cell first) {
        if (placeOf[first] >= 0 || (!yard[first].clearable() && yard[first].kind != Kind::Door))
            return;
        placeOf[first] = countOf(m_places);
        Place& place = m_places.emplace_back(Place{level});
        if (yard[first].kind == Kind::Door)
            place.door = first;
        for (std::vector<Cell> open(place.door ? 0 : 1, first); !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            place.clutter += yard[cell].kind != Kind::Floor ? 1 : 0;
            if (yard[cell].hasKey())
                place.keys.push_back(cell);
            for (const Direction direction : allDirections)
                if (const Cell next = cell + offsetOf(direction);
                    yard.at(next).clearable() && std::exchange(placeOf[next], placeOf[first]) < 0)
                    open.push_back(next);
        }
    });
}

void Rooms::connect(int level) {
    const Yard& yard = at(m_yards, level);
    std::set<std::pair<int, int>> links;
    forEachCell(yard.size, [&](Cell cell) {
        const int own = placeAt({level, cell});
        for (const Direction direction :
             own >= 0 ? std::span<const Direction>(allDirections) : std::span<const Direction>()) {
            const Cell next = cell + offsetOf(direction);
            if (const int other = placeAt({level, next});
                other >= 0 && other != own && links.emplace(own, other).second)
                at(m_places, own).neighbours.push_back(other);
            if (yard.at(next).kind == Kind::Princess)
                at(m_places, own).princesses.push_back(next);
        }
    });
}

std::vector<int> Rooms::arrivalsOf(const Place& door, Arrivals arrivals) const {
    if (!door.door)
        return {};
    const int target = at(m_yards, door.level)[*door.door].target;
    const Yard& yard = at(m_yards, target);
    if (target == door.level)
        return {placeAt({target, *door.door})};
    const auto leadsBack = [&](const Spot& spot) { return spot.kind == Kind::Door && spot.target == door.level; };
    if (const auto back = std::ranges::find_if(yard.values, leadsBack); back != yard.values.end())
        return {at(m_placeOf, target).values[static_cast<std::size_t>(back - yard.values.begin())]};

    std::map<int, int> passed;
    std::optional<Cell> last;
    const auto isSure = [&](Cell cell) {
        if (!yard[cell].clearable() || last == cell)
            return false;
        last = cell;
        const int place = placeAt({target, cell});
        if (arrivals == Arrivals::AnyPossible)
            return ++passed[place] > at(m_places, place).clutter;
        return yard[cell].kind == Kind::Floor && std::ranges::count(m_occupied, Site{target, cell}) == 0 &&
               ++passed[place] > 0;
    };
    std::vector<int> places;
    // In a level without a bare cell, one stands on whatever is there, and what follows from that is left open.
    if (!nearestCell(yard.size, *door.door, isSure) && arrivals == Arrivals::AnyPossible)
        places.push_back(-1);
    for (const auto& [place, count] : passed)
        places.push_back(place);
    return places;
}

Rooms::Outlook Rooms::explore(Site from, int keys, int mostStates, bool toTheEnd) const {
    Outlook outlook{std::nullopt, std::vector<bool>(m_places.size())};
    std::vector<State> states;
    const auto hash = [&](int index) {
        return qHashMulti(std::hash<std::vector<bool>>()(at(states, index).bits), at(states, index).place,
                          at(states, index).keys);
    };
    const auto equal = [&](int a, int b) {
        return std::tie(at(states, a).place, at(states, a).keys, at(states, a).bits) ==
               std::tie(at(states, b).place, at(states, b).keys, at(states, b).bits);
    };
    std::unordered_set<int, decltype(hash), decltype(equal)> seen(0, hash, equal);
    const auto arrive = [&](State state) {
        outlook.whole = outlook.whole && state.place >= 0;
        if (state.place < 0)
            return;
        // Arriving on a door opens it, and arriving in a room gains its keys.
        if (const Place& place = at(m_places, state.place); place.bit >= 0 && !at(state.bits, place.bit)) {
            at(state.bits, place.bit) = true;
            state.keys += countOf(place.keys);
        }
        at(outlook.reached, state.place) = true;
        states.push_back(std::move(state));
        if (!seen.insert(countOf(states) - 1).second)
            states.pop_back();
    };
    arrive({placeAt(from), keys, std::vector<bool>(static_cast<std::size_t>(m_bits))});
    mostStates = std::min(mostStates, (1 << 28) / (m_bits + 1));
    for (int index = 0; index < countOf(states) && (toTheEnd || !outlook.errand); ++index) {
        const Place& place = at(m_places, at(states, index).place);
        if (!place.princesses.empty() && !outlook.errand)
            outlook.errand = firstErrand(states, index, keys);
        for (const int neighbour : place.neighbours) {
            if (countOf(states) > mostStates) {
                outlook.whole = false;
                return outlook;
            }
            State next{neighbour, at(states, index).keys, at(states, index).bits, index};
            const Place& there = at(m_places, neighbour);
            if (there.door && there.bit >= 0 && !at(next.bits, there.bit)) {
                if (--next.keys < 0)
                    continue;
                at(next.bits, there.bit) = true;
            }
            next.door = there.door ? neighbour : -1;
            at(outlook.reached, neighbour) = true;
            for (const int arrival : there.door ? there.arrivals : std::vector{neighbour}) {
                next.place = arrival;
                arrive(next);
            }
        }
    }
    return outlook;
}

Rooms::Errand Rooms::firstErrand(const std::vector<State>& states, int last, int keys) const {
    std::vector<const State*> way;
    for (int index = last; index >= 0; index = at(states, index).parent)
        way.push_back(&at(states, index));
    std::ranges::reverse(way);
    const auto firstDoor = std::ranges::find_if(way, [](const State* state) { return state->door >= 0; });
    if (firstDoor == way.end())
        return {Errand::Princess, at(m_places, way.back()->place).princesses};
    // The keys of this room that the way would do without.
    const State& here = **(firstDoor - 1);
    int spare = here.keys;
    for (auto state = firstDoor; state != way.end(); ++state) {
        const Place* door = (*state)->door >= 0 ? &at(m_places, (*state)->door) : nullptr;
        const State& before = **(state - 1);
        spare = std::min(spare, before.keys - (door && door->bit >= 0 && !at(before.bits, door->bit) ? 1 : 0));
    }
    if (here.keys - keys > spare)
        return {Errand::Key, at(m_places, here.place).keys};
    return {Errand::Door, {at(m_places, (*firstDoor)->door).door.value_or(Cell())}};
}

bool Rooms::isEntered(const Outlook& outlook, Site site) const {
    return placeAt(site) >= 0 && at(outlook.reached, placeAt(site));
}

bool Rooms::isReached(const Outlook& outlook, Site site) const {
    const auto entersNext = [&](Direction direction) {
        return isEntered(outlook, {site.level, site.cell + offsetOf(direction)});
    };
    return isEntered(outlook, site) ||
           (!at(m_yards, site.level).at(site.cell).clearable() && std::ranges::any_of(allDirections, entersNext));
}

} // namespace fuseyard::bombeirb
