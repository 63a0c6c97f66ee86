#pragma once

#include "app/play/player_storage.h"

namespace fuseyard {

/// The slot that F6 writes and F9 reads. Each map has one slot for each mode, and another for its playtests.
class QuickSave {
public:
    enum class Use : std::uint8_t { Play, Playtest };

    QuickSave(const Content& content, Use use);

    /// Returns the name under which the list of saved games shows the slot.
    const QString& name() const { return m_name; }
    /// Returns the path of the slot's file. If there is none, it falls back to the single slot of release 1.0, provided
    /// that this holds the same map. Returns an empty string if neither exists.
    QString find(const PlayerStorage& storage) const;

private:
    Use m_use;
    QString m_name;
};

} // namespace fuseyard
