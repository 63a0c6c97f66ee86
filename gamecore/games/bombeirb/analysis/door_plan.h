#pragma once

#include "gamecore/games/bombeirb/analysis/yard.h"

namespace fuseyard::bombeirb {

struct Site {
    int level = 0;
    Cell cell;

    bool operator==(const Site&) const = default;
};

/// A campaign as rooms and doors, as if every box could be cleared and no monster were there. What cannot be done
/// here cannot be done at all.
class Rooms {
public:
    /// Where a door without a door back leads depends on what stands in the way at that time.
    enum class Arrivals : std::uint8_t { AsNow, AnyPossible };

    /// The next thing to walk onto: any of these cells, which are on the player's level.
    struct Errand {
        enum Kind : std::uint8_t { Key, Door, Princess };

        Kind kind = Princess;
        std::vector<Cell> cells;
    };

    struct Outlook {
        std::optional<Errand> errand; ///< The first on a way to a princess.
        std::vector<bool> reached;    ///< By place.
        bool whole = true;            ///< Else some ways were not tried.
    };

    Rooms(std::vector<Yard> yards, const World& world, Arrivals arrivals);

    /// Tries every order of spending keys. With `toTheEnd`, it goes on after it has found a way.
    Outlook explore(Site from, int keys, int mostStates, bool toTheEnd = false) const;

    const std::vector<Yard>& yards() const { return m_yards; }
    /// Whether one gets onto the cell; or, for a door or a princess, next to it.
    bool isReached(const Outlook& outlook, Site site) const;
    bool isEntered(const Outlook& outlook, Site site) const;

private:
    /// A room, or the cell of a door.
    struct Place {
        int level = 0;
        std::optional<Cell> door = {};
        std::vector<int> neighbours = {};
        std::vector<Cell> keys = {};
        std::vector<Cell> princesses = {};
        std::vector<int> arrivals = {}; ///< Where stepping onto the door leaves one.
        int clutter = 0;                ///< How many of its cells could be taken at once.
        int bit = -1;                   ///< In a state: the door is open, or the keys are taken.
    };
    struct State;

    int placeAt(Site site) const;
    void addPlaces(int level);
    void connect(int level);
    std::vector<int> arrivalsOf(const Place& door, Arrivals arrivals) const;
    Errand firstErrand(const std::vector<State>& states, int last, int keys) const;

    std::vector<Yard> m_yards;
    std::vector<CellMap<int>> m_placeOf;
    std::vector<Place> m_places;
    std::vector<Site> m_occupied; ///< By monsters.
    int m_bits = 0;
};

std::vector<Yard> yardsOf(const World& world);

} // namespace fuseyard::bombeirb
