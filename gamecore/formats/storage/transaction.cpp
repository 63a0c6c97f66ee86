#include "gamecore/formats/storage/transaction.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/deferred_signals.h"
#include "gamecore/formats/storage/durable_io.h"
#include "gamecore/formats/storage/undo_log.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <filesystem>

// A file system renames one file atomically, and no more. So a save of several works as a database's undo log does:
//
// 1. Lock each folder, and write a log there that lists its files.
// 2. Put a new copy of each file beside it, and keep the old one under a second name. All that needs room on the disk
//    has now been done, and no file of the user's has been touched.
// 3. Rename the new copies into place.
// 4. Remove the first folder's log. This one step commits the save. Then remove the other logs and the old copies.
//
// Until step 4, the first log is there and all old files are, so a failure, or the next opening, can put them back.
// Each folder has a log of its own, as a campaign may be opened by any one of its files.
namespace fuseyard {
namespace {

using storage::UndoLog;

/// Keeps other saves and recoveries out of some folders.
class FolderLocks {
public:
    Result<> lock(const QString& folder) {
        constexpr int lockTimeoutMilliseconds = 10'000;
        if (m_locks.contains(folder))
            return {};
        auto file = std::make_unique<QLockFile>(UndoLog::lockPathIn(folder));
        // However old it is, a lock is not taken from a process that still has it open.
        file->setStaleLockTime(1);
        if (file->tryLock(lockTimeoutMilliseconds)) {
            m_locks[folder] = std::move(file);
            return {};
        }
        if (file->error() == QLockFile::LockFailedError)
            return storage::cannotWrite(folder, phrase("another program is saving there"));
        return storage::cannotWrite(folder, file->error() == QLockFile::PermissionError
                                                ? phrase("the folder is read-only")
                                                : phrase("the disk is full or failing"));
    }

private:
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
};

/// Undoes the save that left `found`, unless it was committed, and removes its traces.
Result<> recover(const UndoLog& found, FolderLocks& locks) {
    std::vector<UndoLog> logs;
    for (const QString& folder : found.folders) {
        if (!UndoLog::existsIn(folder))
            continue;
        if (Result<> locked = locks.lock(folder); !locked)
            return locked;
        if (const auto log = UndoLog::readFrom(folder); log && log->token == found.token)
            logs.push_back(*log);
    }
    const bool committed = logs.empty() || logs.front().folder != found.folders.front();
    if (!committed)
        for (const UndoLog& log : logs)
            if (Result<> undone = log.undo(); !undone)
                return undone;
    for (const UndoLog& log : logs)
        UndoLog::cleanUp(log.folder);
    return {};
}

Result<> lockAndRecover(const QString& folder, FolderLocks& locks) {
    if (Result<> locked = locks.lock(folder); !locked)
        return locked;
    if (const auto found = UndoLog::readFrom(folder))
        if (Result<> recovered = recover(*found, locks); !recovered)
            return recovered;
    UndoLog::cleanUp(folder);
    return {};
}

/// Carries out one call of `changeFiles`, in the four steps that the top of this file describes.
class Transaction {
public:
    Result<> run(const std::vector<FileChange>& changes) {
        Result<> result = plan(changes).and_then([this] { return execute(); });
        if (!result)
            for (const QString& folder : m_madeFolders)
                QDir().rmdir(folder);
        return result;
    }

private:
    /// The change of one file, with the indexes of its folder's log and of its entry in that log.
    struct Step {
        int log;
        int entry;
        std::optional<QByteArray> content;
    };

    void makeFolder(const QString& folder) {
        if (QFileInfo::exists(folder))
            return;
        makeFolder(QFileInfo(folder).path());
        if (QDir().mkdir(folder))
            m_madeFolders.prepend(folder);
    }

    int logFor(const QString& folder) {
        const auto known = std::ranges::find(m_logs, folder, &UndoLog::folder);
        if (known != m_logs.end())
            return static_cast<int>(known - m_logs.begin());
        m_logs.push_back({folder, m_token, {}});
        return countOf(m_logs) - 1;
    }

    Result<> plan(const std::vector<FileChange>& changes) {
        for (const FileChange& change : changes) {
            if (change.makesFolders)
                makeFolder(QFileInfo(change.path).absolutePath());
            const QFileInfo target(storage::followLinks(change.path));
            if (!target.dir().exists())
                return storage::cannotWrite(change.path, phrase("its folder does not exist"));
            if (Result<> replaceable = storage::checkReplaceable(change.path); !replaceable)
                return replaceable;
            const int index = logFor(target.path());
            std::vector<UndoLog::Entry>& entries = at(m_logs, index).entries;
            m_steps.push_back({index, countOf(entries), change.content});
            entries.push_back({.name = target.fileName(),
                               .inPlace = change.content && !storage::canKeepOwner(target.filePath()),
                               .digest = change.content ? UndoLog::digestOf(*change.content) : QByteArray()});
        }
        for (UndoLog& log : m_logs)
            for (const UndoLog& each : m_logs)
                log.folders << each.folder;
        return {};
    }

    Result<> execute() {
        FolderLocks locks;
        QStringList folders = m_logs.front().folders;
        // The folders are always locked in the same order, so that two saves cannot wait for each other.
        folders.sort();
        for (const QString& folder : folders)
            if (Result<> ready = lockAndRecover(folder, locks); !ready)
                return ready;
        Result<> applied = writeLogs()
                               .and_then([this] { return forEachStep(&Transaction::stage); })
                               .and_then([this] { return forEachStep(&Transaction::replace); })
                               .and_then([this] { return m_logs.front().remove(); });
        if (!applied) {
            // Should this fail too, the logs stay for the next opening.
            recover(m_logs.front(), locks);
            return applied;
        }
        Result<> committed = storage::syncFolder(m_logs.front().folder);
        for (const UndoLog& log : m_logs)
            UndoLog::cleanUp(log.folder);
        return committed;
    }

    Result<> writeLogs() {
        for (UndoLog& log : m_logs) {
            for (int index = 0; index < countOf(log.entries); ++index)
                at(log.entries, index).existed = QFileInfo::exists(log.targetOf(index));
            if (Result<> written = log.write(); !written)
                return written;
        }
        return {};
    }

    /// All that the steps did is on the disk when it returns.
    Result<> forEachStep(Result<> (*act)(const UndoLog&, const Step&)) const {
        for (const Step& step : m_steps)
            if (Result<> done = act(at(m_logs, step.log), step); !done)
                return done;
        for (const UndoLog& log : m_logs)
            if (Result<> synced = storage::syncFolder(log.folder); !synced)
                return synced;
        return {};
    }

    static Result<> keepOldCopy(const UndoLog& log, int index) {
        const QString target = log.targetOf(index);
        // A second link takes no room, but would change with a file that is overwritten, and FAT has no links.
        if (!at(log.entries, index).inPlace) {
            std::error_code error;
            std::filesystem::create_hard_link(QFileInfo(target).filesystemFilePath(),
                                              QFileInfo(log.oldCopyOf(index)).filesystemFilePath(), error);
            if (!error)
                return {};
        }
        QFile old(target);
        const bool opened = old.open(QIODevice::ReadOnly);
        const QByteArray content = opened ? old.readAll() : QByteArray();
        if (old.error() != QFile::NoError)
            return storage::cannotWrite(target, old.errorString());
        return storage::writeAndRename(log.oldCopyOf(index), storage::writerOf(content), target, Readers::Usual);
    }

    /// Puts the old and the new copy of a file beside it.
    static Result<> stage(const UndoLog& log, const Step& step) {
        if (at(log.entries, step.entry).existed)
            if (Result<> kept = keepOldCopy(log, step.entry); !kept)
                return kept;
        if (!step.content)
            return {};
        return storage::writeAndRename(log.newCopyOf(step.entry), storage::writerOf(*step.content),
                                       log.targetOf(step.entry), Readers::Usual);
    }

    static Result<> replace(const UndoLog& log, const Step& step) {
        const QString target = log.targetOf(step.entry);
        if (step.content && at(log.entries, step.entry).inPlace)
            return storage::overwrite(target, *step.content);
        if (step.content)
            return storage::moveFile(log.newCopyOf(step.entry), target);
        if (QFile file(target); file.exists() && !file.remove())
            return storage::cannotWrite(target, file.errorString());
        return {};
    }

    QString m_token = QUuid::createUuid().toString(QUuid::Id128);
    std::vector<UndoLog> m_logs;
    std::vector<Step> m_steps;
    QStringList m_madeFolders; ///< The deepest first.
};

} // namespace

Result<> changeFiles(const std::vector<FileChange>& changes) {
    if (changes.empty())
        return {};
    const storage::DeferredSignals uninterrupted;
    return Transaction().run(changes);
}

Result<bool> recoverInterruptedSave(const QString& folder) {
    const bool logged = UndoLog::existsIn(folder);
    if (!logged && !QFileInfo::exists(UndoLog::lockPathIn(folder)))
        return false;
    const storage::DeferredSignals uninterrupted;
    FolderLocks locks;
    const Result<> recovered = lockAndRecover(QFileInfo(folder).canonicalFilePath(), locks);
    // Without a log there are only temporary files to remove, and the map is whole whether that works or not.
    if (!recovered && logged)
        return failure({phrase("a save was interrupted here, and cannot be undone: %1", recovered.error().cause),
                        phrase("Make the folder writable, and open the map again"), recovered.error().file});
    return logged;
}

} // namespace fuseyard
