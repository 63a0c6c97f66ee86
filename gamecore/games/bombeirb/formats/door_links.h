#pragma once

#include "gamecore/formats/merge/level_links.h"
#include "gamecore/games/bombeirb/dialect.h"

namespace fuseyard::bombeirb {

/// Renumbers the doors of a campaign during a merge, so that each still leads to the level that its designer meant.
class DoorLinks final : public merge::LevelLinks {
public:
    explicit DoorLinks(const Dialect& dialect) : m_dialect(dialect) {}

    void makeSymbolic(merge::KeyedLevels& levels) override;
    std::set<QString> missingTargets(const merge::KeyedLevels& levels) const override;
    void restoreLinks(const merge::KeyedLevels& base, merge::KeyedLevels& side, const QString& target) const override;
    void makeNumeric(merge::KeyedLevels& levels) const override;
    std::optional<QString> describe(TileValue value) const override;

private:
    /// What one symbol stands for.
    struct Door {
        QString targetKey = {};  ///< It is empty for a door that led to no level, which keeps its number.
        QString targetName = {}; ///< The level's name, for messages.
        int number = 0;          ///< It is used only by a door without a target.
        bool open = false;
        TileValue unusualValue = 0; ///< The cell's value, if the dialect would write another for this door.
    };

    TileValue symbolFor(const Door& door);
    /// Returns null for a value that is not a symbol.
    const Door* doorOf(TileValue symbol) const;
    /// Returns the cell value of a door on the level with the index `level`. `keys` are those of the merged levels.
    TileValue valueOf(const Door& door, int level, const QStringList& keys) const;

    Dialect m_dialect;
    std::vector<Door> m_doors;
};

} // namespace fuseyard::bombeirb
