#pragma once

#include "gamecore/base/diagnostic.h"

#include <QStringList>

namespace fuseyard::storage {

/// What a save of several files is doing in one folder, kept there as a hidden file until the save is over.
/// It names only files of its own folder, so one that came with a stranger's map can change nothing elsewhere.
struct UndoLog {
    /// Describes the change of one file.
    struct Entry {
        QString name;
        bool existed = false;
        bool inPlace = false; ///< The file is overwritten, as a new one could not have its owner.
        QByteArray digest;    ///< The hash of the new content. It is empty for a file that is removed.
    };

    QString folder;
    QString token;       ///< The same in all logs of one save.
    QStringList folders; ///< The folders of all these logs. The save is committed once the first one's log is gone.
    std::vector<Entry> entries = {};

    static QString lockPathIn(const QString& folder);
    static bool existsIn(const QString& folder);
    /// Returns nothing if the folder has no log, or has a file of that name that is not a valid log.
    static std::optional<UndoLog> readFrom(const QString& folder);
    static QByteArray digestOf(const QByteArray& content);
    /// Removes a folder's log, and the new and old copies of its files.
    static void cleanUp(const QString& folder);

    QString targetOf(int index) const;
    QString newCopyOf(int index) const;
    QString oldCopyOf(int index) const;

    Result<> write() const;
    Result<> remove() const;
    /// Brings back the old files. One that another program has changed since the save is left as it is.
    Result<> undo() const;
};

/// Renames, and replaces what is at `to`.
Result<> moveFile(const QString& from, const QString& to);

} // namespace fuseyard::storage
