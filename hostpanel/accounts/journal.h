#pragma once

#include "hostpanel/accounts/account_store.h"

#include <QDir>

namespace fuseyard {

/// The name of the journal's folder, inside a server's data folder.
inline constexpr auto journalName = "journal";

/// A write-ahead log of history on its way into the database, with one file for each entry. An entry in it is safe from
/// a crash, even while the database is locked or unreachable.
///
/// A file is removed only after the database has committed its entry, so no entry is ever lost. A crash between the two
/// makes the next run store the entry again, which the database ignores because it knows the token. Each entry
/// therefore counts exactly once. For the same reason, several threads and programs may use one journal at once.
class Journal {
public:
    explicit Journal(const QString& dataFolder) : m_folder(QDir(dataFolder).absoluteFilePath(journalName)) {}

    /// The entry is on the disk when this succeeds.
    Result<> add(const HistoryEntry& entry) const;
    /// Moves the entries into the database, oldest first. A file that cannot be read stays, and gives a warning. If
    /// the database fails, this throws DatabaseError, and the remaining files stay.
    Warnings moveInto(AccountStore& store) const;
    /// Returns the entries that can be read, oldest first.
    std::vector<HistoryEntry> entries() const;

private:
    QFileInfoList files() const;

    QString m_folder;
};

} // namespace fuseyard
