#pragma once

#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/level.h"

namespace fuseyard::merge {

using KeyedLevels = std::vector<Keyed<Level>>;

/// Keeps the cells or objects that lead to other levels right during one merge. A game gets its own from
/// `GameFormatHooks`; this base class suits a game without any, and does nothing.
///
/// Such a link may hold the number of a level, which changes when levels are added, moved or removed. So before the
/// merge, each link is replaced by a symbol: a value that stands for the level that it means, whatever that level's
/// number. Afterwards the symbols are replaced by the numbers that the levels have then.
class LevelLinks {
public:
    virtual ~LevelLinks() = default;

    /// Replaces the links by symbols. It is called for each of the three versions, and equal links get equal symbols.
    virtual void makeSymbolic(KeyedLevels&) {}

    /// Returns the keys of the levels that symbols lead to, and that are not in the list.
    virtual std::set<QString> missingTargets(const KeyedLevels&) const { return {}; }

    /// Puts back into `side` the links of `base` that went away when it removed the level with the key `target`.
    virtual void restoreLinks(const KeyedLevels& /*base*/, KeyedLevels& /*side*/, const QString& /*target*/) const {}

    /// Replaces the symbols by links again. A link to a level that is missing is removed.
    virtual void makeNumeric(KeyedLevels&) const {}

    /// Describes a symbol for the message about a conflict. Returns nothing for any other value.
    virtual std::optional<QString> describe(TileValue) const { return std::nullopt; }
};

} // namespace fuseyard::merge
