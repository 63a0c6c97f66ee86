#pragma once

#include "hostpanel/accounts/store.h"

#include <QDir>

namespace fuseyard {

inline constexpr auto journalName = "journal";

/// History on its way into the database, a file for each entry. So an entry is safe while the database is locked or
/// away, also from a crash. Any threads may use one at once.
class Journal {
public:
    explicit Journal(const QString& dataFolder) : m_folder(QDir(dataFolder).absoluteFilePath(journalName)) {}

    Result<> add(const HistoryEntry& entry) const;
    /// Throws DatabaseTrouble, and keeps the rest. A file that cannot be read stays too, and is told of.
    Warnings moveInto(Store& store) const;
    /// Those that can be read, the oldest first.
    std::vector<HistoryEntry> entries() const;

private:
    QFileInfoList files() const;

    QString m_folder;
};

} // namespace fuseyard
