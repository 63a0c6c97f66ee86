#pragma once

#include "hostpanel/accounts/database_worker.h"
#include "hostpanel/accounts/journal.h"

#include <QTimer>

#include <map>

namespace fuseyard {

/// Gets history into the database without blocking, and without losing any while the disk or the database fails.
///
/// An entry is first held in memory, and written to the journal on a thread that never waits for the database. A flush
/// on the database's thread then moves the journal into the database. If the journal refused the entry, the flush tries
/// the journal again, and then the database directly. An entry leaves memory only once one of the two has taken it. A
/// flush that fails is repeated every half second.
class HistoryWriter : public QObject {
    Q_OBJECT

public:
    /// `database` must outlive this object, and `stop` must be called before it is destroyed.
    HistoryWriter(const QString& dataFolder, DatabaseWorker& database);

    /// Allows flushing. Before this, entries get no further than the journal.
    void start() { m_started = true; }
    /// Queues a flush, which also moves what an earlier run left in the journal.
    void flush();
    /// Blocks for one more try at storing what is only in memory. Returns the entries that still are, and keeps them.
    std::vector<HistoryEntry> storeNow();
    /// Blocks for a last flush, and returns the entries that neither the journal nor the database has taken. What stays
    /// in the journal waits there for the next start.
    std::vector<HistoryEntry> stop();

    /// `tried` is called after the first try at the journal, and `saved` once the entry would survive a crash. Either
    /// may be empty.
    void add(const HistoryEntry& entry, const std::function<void(const Result<>&)>& tried,
             const std::function<void()>& saved);
    /// Returns whether any entry has yet to reach the database.
    bool hasBacklog() const { return m_flushing || m_retry.isActive() || !m_unsaved.empty(); }
    int pending() const { return m_journalWorker.pending(); }

signals:
    void failed(const fuseyard::Diagnostic& error);
    /// A flush has emptied the journal without any error.
    void flushedCleanly();
    void backlogCleared();

private:
    /// An entry that is only in memory.
    struct Unsaved {
        HistoryEntry entry;
        std::function<void()> saved;
        bool refusedByJournal = false;
    };
    /// What one flush has achieved.
    struct FlushResult {
        QStringList savedTokens;     ///< The entries from memory that are now on a disk.
        Result<Warnings> unreadable; ///< The journal's files that cannot be read, or the error of the database.
    };

    std::vector<HistoryEntry> unsavedEntries() const;
    void handleJournalWrite(const QString& token, const Result<>& written);
    void markSaved(const QString& token);
    /// It runs on the database's thread.
    FlushResult writeEverything(const std::vector<HistoryEntry>& unsaved);
    void handleFlush(const FlushResult& result);

    DatabaseWorker& m_database;
    const Journal m_journal;
    std::map<QString, Unsaved> m_unsaved; ///< By token.
    bool m_started = false;
    bool m_flushing = false;
    bool m_flushAgain = false; ///< Whether a flush was asked for while one was running.
    QTimer m_retry;
    Worker m_journalWorker{"journal"};
};

} // namespace fuseyard
