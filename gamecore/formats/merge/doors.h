#pragma once

#include "gamecore/formats/merge/three_way.h"
#include "gamecore/games/bombeirb/dialect.h"

namespace fuseyard::merge {

/// A Bombeirb door holds the number of a level, which changes when levels are added, moved or removed. For the time of
/// a merge, this gives each door a value that stands for the level that it means, whatever that level's number.
class DoorTable {
public:
    /// Changes nothing in a map of another game.
    explicit DoorTable(const Map& map);

    void makeSymbolic(std::vector<Keyed<Level>>& levels);
    /// The keys of the levels that symbolic doors lead to, and that the list lacks.
    std::set<QString> missingTargets(const std::vector<Keyed<Level>>& levels) const;
    /// Puts back into `side` the doors of `base` that went when it removed the level with the key `target`.
    void restoreDoors(const std::vector<Keyed<Level>>& base, std::vector<Keyed<Level>>& side,
                      const QString& target) const;
    /// A door to a level that is missing becomes floor.
    void makeNumeric(std::vector<Keyed<Level>>& levels) const;
    /// Nothing for a value that is no symbolic door.
    std::optional<QString> describe(TileValue value) const;

private:
    struct Door {
        QString target; ///< The key of a level. Empty for a door that led to none, which keeps its number.
        QString name;   ///< That of the level, for messages.
        int number = 0; ///< Only without a target.
        bool open = false;
        TileValue spelling; ///< Its value, if that was not the usual one for what it means. Else 0.
    };

    TileValue symbolFor(const Door& door);
    const Door* doorOf(TileValue value) const;

    std::optional<bombeirb::Dialect> m_dialect;
    std::vector<Door> m_doors;
};

} // namespace fuseyard::merge
