#pragma once

#include "hostpanel/accounts/journal.h"
#include "hostpanel/accounts/login_throttle.h"
#include "hostpanel/accounts/worker.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <atomic>
#include <set>

namespace fuseyard {

/// The store as a tick thread may use it. Nothing but `open` and `close` blocks: SQL, hashing and files are the
/// work of other threads, and every answer comes later, on this one.
class Registry : public QObject {
    Q_OBJECT

public:
    enum class Login : std::uint8_t { Right, Wrong, Throttled, Busy };
    template <class T = void>
    using Then = std::function<void(const Result<T>&)>;

    explicit Registry(QString dataFolder);
    ~Registry() override;

    /// Opens the database, as a Store does, and moves into it what an earlier run left in the journal. It forgets all
    /// that it has read, as a backup may have taken the database's place. Before this, all work on the database fails.
    Result<> open(const QString& url);
    /// Makes a last try to store history, and waits only a moment for a database that hangs. Returns the entries that
    /// neither the journal nor the database has taken. The destructor does this too.
    std::vector<HistoryEntry> close();
    const std::optional<QString>& url() const { return m_url; }

    /// As last read.
    const AccountSnapshotPtr& roll() const { return m_roll; }
    /// Looks for what other programs have changed.
    void refresh(const Then<>& then);
    /// The same, for those who can do with the roll as it is: `then` comes within half a second, whatever the outcome.
    void refreshBriefly(std::function<void()> then);

    void read(const std::function<QJsonObject(Store&)>& query, const Then<QJsonObject>& then);
    /// `roll` shows the change by the time of `then`. Where `change` returns false, so does the result.
    void write(const std::function<bool(Store&)>& change, const Then<bool>& then);
    /// The entry goes through the journal, or straight into the database if the journal cannot be written, and is held
    /// and tried again until one of them takes it. `tried` comes after the journal's first try. `saved` comes once the
    /// entry would outlast a crash.
    void keep(const HistoryEntry& entry, const Then<>& tried = {}, const std::function<void()>& saved = {});
    /// Whether any history has yet to reach the database.
    bool hasBacklog() const { return m_flushing || m_retry.isActive() || !m_unsaved.empty(); }

    /// Reads what an account has kept, for `careerOf` to answer from.
    void fetchCareers(AccountId account, const Then<>& then);
    Career careerOf(AccountId account, const QString& mode) const;
    /// `careerOf` has it at once, and it is stored as history is.
    void advanceCareer(const Advance& advance, Moment at);

    void hash(const QString& password, const Then<QString>& then);
    void verify(const LoginThrottle::Attempt& attempt, const QString& hash, const QString& password,
                const std::function<void(Login)>& then);

    bool busy() const;

signals:
    void rollChanged();
    void backlogCleared();
    void troubled(const QString& line);

private:
    /// One connection, and the only thread that touches it.
    struct Line {
        std::optional<QString> url;
        std::unique_ptr<Store> store;
        std::optional<Diagnostic> trouble; ///< Of its last job.
        Worker worker{"database"};
    };
    /// History that is only in memory.
    struct Unsaved {
        HistoryEntry entry;
        std::function<void()> saved;
        bool tried = false; ///< The journal has refused it.
    };
    struct Flushed {
        QStringList saved;       ///< The tokens of the entries that are now on a disk.
        Result<Warnings> unread; ///< A failure while any entry has yet to reach the database.
    };

    /// On the line's thread. Waiting in its queue counts against the deadline, so a lock makes no pile.
    template <class Work>
    Result<std::invoke_result_t<Work, Store&>> withStore(Line& line, QDeadlineTimer deadline, Work work);
    void adopt(const AccountSnapshotPtr& roll);
    void report(const Diagnostic& trouble);
    void flush();
    void noteFlushed(const Flushed& flushed);
    void noteSaved(const QString& token);
    /// On the writer's thread.
    Flushed storeHistory(const std::vector<HistoryEntry>& unsaved);

    QString m_dataFolder;
    std::optional<QString> m_url;
    Journal m_journal;
    AccountSnapshotPtr m_roll = std::make_shared<const AccountSnapshot>();
    std::map<QString, Unsaved> m_unsaved;                      ///< By token.
    std::map<std::pair<AccountId, QString>, Career> m_careers; ///< By account and mode.
    bool m_flushing = false;
    bool m_flushAgain = false;
    QTimer m_retry;
    std::set<QString> m_reported;
    LoginThrottle m_throttle; ///< Only the hasher's thread uses it, so guesses that come at once count one by one.
    /// From when on no thread waits for the database.
    std::atomic<std::chrono::steady_clock::time_point> m_givesUpAt = std::chrono::steady_clock::time_point::max();
    Line m_reader;
    Line m_writer;
    Worker m_hasher{"passwords"};
    Worker m_scribe{"journal"};
};

} // namespace fuseyard
