#pragma once

#include "gamecore/formats/merge/level_links.h"
#include "gamecore/map/map.h"

namespace fuseyard::platformer {

/// Keeps goals and doors leading to the levels that their designers meant during a merge.
///
/// A goal names its level by an id, a name or a number, and a door names another door. The symbol for either is the key
/// of the level that it leads to, together with what the designer wrote.
class ExitLinks final : public merge::LevelLinks {
public:
    /// The map says which of its own prefabs are goals and doors.
    explicit ExitLinks(const Map& map) : m_prefabs{.name = {}, .game = {}, .prefabs = map.prefabs} {}

    void makeSymbolic(merge::KeyedLevels& levels) override;
    std::set<QString> missingTargets(const merge::KeyedLevels& levels) const override;
    void restoreLinks(const merge::KeyedLevels& base, merge::KeyedLevels& side, const QString& target) const override;
    void makeNumeric(merge::KeyedLevels& levels) const override;

private:
    /// What one symbol stands for.
    struct Exit {
        QString levelKey;
        QString written;
    };

    /// Returns null for a value that is not a symbol.
    const Exit* exitOf(const QString& value) const;

    Map m_prefabs;                   ///< It has nothing else.
    std::map<QString, Exit> m_exits; ///< By their symbols.
};

/// Registers what merging needs to know about platformer maps.
void registerMergeHooks(const QString& game);

} // namespace fuseyard::platformer
