#pragma once

#include "hostpanel/accounts/journal.h"
#include "hostpanel/accounts/login_throttle.h"
#include "hostpanel/accounts/worker.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace fuseyard {

/// The store as a tick thread may use it. Nothing but `open` and the destructor blocks: SQL, hashing and files are the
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
    const std::optional<QString>& url() const { return m_url; }

    /// As last read.
    const RollPtr& roll() const { return m_roll; }
    /// Looks for what other programs have changed.
    void refresh(const Then<>& then);

    void read(const std::function<QJsonObject(Store&)>& query, const Then<QJsonObject>& then);
    /// `roll` shows the change by the time of `then`. Where `change` returns false, so does the result.
    void write(const std::function<bool(Store&)>& change, const Then<bool>& then);
    /// `then` comes once the entry would outlast a crash. It reaches the database as soon as that can be written.
    void keep(const HistoryEntry& entry, const Then<>& then);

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
    void troubled(const QString& line);

private:
    /// One connection, and the only thread that touches it.
    struct Line {
        std::optional<QString> url;
        std::unique_ptr<Store> store;
        Worker worker{"database"};
    };

    /// On the line's thread. Waiting in its queue counts against the deadline, so a lock makes no pile.
    Store& storeOf(Line& line, QDeadlineTimer deadline) const;
    void adopt(const RollPtr& roll);
    void report(const Diagnostic& trouble);
    void flush();
    Result<Warnings> storeHistory(const std::vector<HistoryEntry>& unwritten);

    QString m_dataFolder;
    std::optional<QString> m_url;
    Journal m_journal;
    RollPtr m_roll = std::make_shared<const Roll>();
    std::vector<HistoryEntry> m_unwritten;                     ///< What the journal could not take.
    std::map<std::pair<AccountId, QString>, Career> m_careers; ///< By account and mode.
    bool m_flushing = false;
    bool m_flushAgain = false;
    QTimer m_retry;
    std::set<QString> m_reported;
    LoginThrottle m_throttle;      ///< Only the hasher's thread uses it, so guesses that come at once count one by one.
    Result<RollPtr> m_lastRefresh; ///< Only the reader's thread uses it.
    Line m_reader;
    Line m_writer;
    Worker m_hasher{"passwords"};
    Worker m_scribe{"journal"};
};

} // namespace fuseyard
