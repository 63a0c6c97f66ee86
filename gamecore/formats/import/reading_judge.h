#pragma once

#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/import/readings.h"

namespace fuseyard {

/// How the things of a level lie under one reading of its layers.
struct Footing {
    bool hasSpawn = false;
    bool spawnStands = false; ///< Whether a player who begins there is in the open, and lands on something.
    int actors = 0; ///< The things that would stand on the ground, such as enemies, signs and the spawn point.
    int restingActors = 0;
    double resting = 0;        ///< The share of all landmarks that rest on the ground.
    double buried = 0;         ///< The share of them that are inside it.
    bool isEdgeAFloor = false; ///< Whether something rests on the level's bottom edge, or that edge has no gap.
};

/// Tells how well readings explain one level that is seen from the side. It goes by where the landmarks lie, which are
/// the level's small objects, and by how far a search gets among them.
class ReadingJudge {
public:
    /// The figures of `map` have their prefabs, but are not settled. `parts` are those of the level's objects.
    ReadingJudge(const Map& map, int level, std::span<const Part> parts, const ImportTarget& target, Progress progress);

    Footing footingOf(const Reading& reading) const;
    /// Returns the reading in which the player stands and gets furthest. The order of `readings` breaks near ties.
    Reading best(std::span<const Reading> readings) const;
    /// Returns the least of the game's stronger movements that the level needs, or no settings.
    Properties neededMovement(const Reading& reading, bool isBottomless) const;

private:
    /// A small object, which a player is probably meant to get to.
    struct Landmark {
        Box box;
        bool isActor = false;
    };

    Map readAs(const Reading& reading) const;
    std::optional<Trial> tryOut(Map map, const Properties& movement, bool isBottomless) const;
    double shareReached(const Trial& trial) const;

    Map m_map; ///< It has only that level.
    const ImportTarget& m_target;
    Progress m_progress;
    std::vector<Prefab> m_prefabs;
    std::vector<Landmark> m_landmarks;
    bool m_hasGoal = false;
};

} // namespace fuseyard
