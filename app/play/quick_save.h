#pragma once

#include "app/play/player_storage.h"

namespace fuseyard {

/// The slot that F6 writes and F9 reads. Each map has one slot for each mode, and each of the editor's
/// documents has another for its playtests.
class QuickSave {
public:
    /// `documentKeys` is empty unless the game is a playtest. Then its first key identifies the document, and the
    /// others are those that the document had before it was saved under its present name.
    explicit QuickSave(const Content& content, const QStringList& documentKeys = {});

    /// Returns the name under which the list of saved games shows the slot.
    const QString& name() const { return m_name; }
    /// Returns the path of the slot's file. If there is none, it falls back to the document's earlier slots, and then
    /// to the single slot of release 1.0, provided that this holds the same map. Returns an empty string if none
    /// exists.
    QString find(const PlayerStorage& storage) const;

private:
    QString m_documentKey;
    QString m_name;
    QStringList m_earlierNames;
};

} // namespace fuseyard
