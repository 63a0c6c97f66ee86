#pragma once

#include "app/play/library.h"

namespace fuseyard {

/// The slot that F6 writes and F9 reads in one game. Each map has one for each mode, and its playtests another.
class QuickSave {
public:
    enum class Use : std::uint8_t { Play, Playtest };

    QuickSave(const Content& content, Use use);

    /// As the list of saved games shows it.
    const QString& name() const { return m_name; }
    /// The file to load: the slot's own, or else the one slot of release 1.0 if it holds this map. Empty for neither.
    QString find(const Library& library) const;

private:
    Use m_use;
    QString m_name;
};

} // namespace fuseyard
