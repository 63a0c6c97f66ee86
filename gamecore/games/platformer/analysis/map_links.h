#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/world.h"

namespace fuseyard::platformer {

/// Where the links, the doors and the goals of a map lead, as the rules follow them in the content's mode.
class MapLinks {
public:
    /// A door, and the entity at its other end.
    struct Doorway {
        const Entity* door;
        const Entity* exit;
    };

    /// `content` must outlive it.
    explicit MapLinks(const Content& content);
    Q_DISABLE_COPY_MOVE(MapLinks)
    ~MapLinks() = default;

    /// Returns what a link of an object on `level` names, or null.
    const Entity* targetOf(TextKey link, int level) const;
    /// Whether a link of an object on `level` names `placed`, which is one of the content's entities.
    bool names(TextKey link, int level, const Entity& placed) const;
    /// Returns the doors that lead somewhere.
    const std::vector<Doorway>& doorways() const { return m_doorways; }
    /// Returns the boxes at which players arrive on a level through doors on other levels.
    std::vector<Box> arrivalsOn(int level) const;
    /// Whether players can begin a level at its spawn points, because it is the first or a goal leads to it.
    bool beginsAtSpawns(int level) const;
    /// Whether a chain of goals and doors leads from one level to another. Every level leads to itself.
    bool leadsTo(int from, int to) const;

private:
    bool meet(int level, int otherLevel) const { return m_spansLevels || level == otherLevel; }

    bool m_spansLevels;
    World m_linked; ///< It has only the doors, and what links name.
    std::vector<Doorway> m_doorways;
    std::vector<bool> m_followsAGoal;
    std::vector<std::vector<bool>> m_leadsTo;
};

} // namespace fuseyard::platformer
