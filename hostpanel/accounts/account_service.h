#pragma once

#include "hostpanel/accounts/history_writer.h"
#include "hostpanel/accounts/password_worker.h"

#include <set>

namespace fuseyard {

/// The accounts, the bans and the history of a server, for the thread that runs its matches.
///
/// Only `open`, `storeHistoryNow` and `close` block. SQL, hashing and files are the work of other threads, and every
/// answer is delivered on this one. Reading and writing have a connection each, so that a locked database does not hold
/// up logins.
class AccountService : public QObject {
    Q_OBJECT

public:
    template <typename T = void>
    using Then = std::function<void(const Result<T>&)>;

    explicit AccountService(const QString& dataFolder);
    ~AccountService() override;

    /// Opens the database that `url` names, as `AccountStore` does, and moves into it what an earlier run left in the
    /// journal. All that was read before is forgotten, because a backup may have replaced the database. Until this is
    /// called, all work on the database fails.
    Result<> open(const QString& url);
    /// Tries a last time to store history, and waits only briefly for a database that hangs. Returns the entries that
    /// neither the journal nor the database has taken. The destructor calls this too.
    std::vector<HistoryEntry> close();
    /// Returns nothing before `open` and after `close`.
    const std::optional<QString>& url() const { return m_url; }

    /// Returns the accounts and bans as they were last read. It is never null.
    const AccountSnapshotPtr& snapshot() const { return m_snapshot; }
    /// Reads the accounts and bans again, in case another program has changed them.
    void refresh(const Then<>& then);
    /// Does the same for a caller that can do with the old snapshot: `then` is called within half a second, whatever
    /// the outcome.
    void refreshWithTimeout(std::function<void()> then);

    /// Runs `query` on the reading thread.
    void read(const std::function<QJsonObject(AccountStore&)>& query, const Then<QJsonObject>& then);
    /// Runs `change` on the writing thread, and passes what it returns to `then`. By then, the snapshot shows the
    /// change.
    void write(const std::function<bool(AccountStore&)>& change, const Then<bool>& then);
    /// Stores an entry of history, as `HistoryWriter::add` describes.
    void addHistory(const HistoryEntry& entry, const Then<>& tried = {}, const std::function<void()>& saved = {}) {
        m_history.add(entry, tried, saved);
    }
    /// Returns the history that is only in memory, after one more try at storing it.
    std::vector<HistoryEntry> storeHistoryNow() { return m_history.storeNow(); }
    /// Returns whether any history has yet to reach the database.
    bool hasBacklog() const { return m_history.hasBacklog(); }

    /// Reads an account's careers into the cache that `careerOf` answers from.
    void fetchCareers(AccountId account, const Then<>& then);
    Career careerOf(AccountId account, const QString& mode) const;
    /// Merges the update into the cache at once, and stores it as history if it has changed anything.
    void updateCareer(const CareerUpdate& update, UnixTime at);

    void hash(const QString& password, const Then<QString>& then) { m_passwords.hash(password, then); }
    void verify(const LoginThrottle::Attempt& attempt, const QString& hash, const QString& password,
                const std::function<void(PasswordCheck)>& then) {
        m_passwords.verify(attempt, hash, password, then);
    }

    /// Returns whether any job has yet to deliver its answer.
    bool busy() const;

signals:
    void snapshotChanged();
    void backlogCleared();
    /// Something has failed. Each message is emitted only once, until history can be stored again.
    void errorOccurred(const QString& message);

private:
    void cacheCareers(AccountId account, const QJsonArray& modes);
    void updateSnapshot(const AccountSnapshotPtr& snapshot, int openCount);
    void reportOnce(const Diagnostic& error);

    std::optional<QString> m_url;
    int m_openCount = 0; ///< It tells the answers of an earlier database from those of this one.
    AccountSnapshotPtr m_snapshot = std::make_shared<const AccountSnapshot>();
    std::map<std::pair<AccountId, QString>, Career> m_careers; ///< By account and mode.
    std::set<QString> m_reported;
    DatabaseWorker m_reader;
    DatabaseWorker m_writer;
    PasswordWorker m_passwords;
    HistoryWriter m_history;
};

} // namespace fuseyard
