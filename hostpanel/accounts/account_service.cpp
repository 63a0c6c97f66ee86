#include "hostpanel/accounts/account_service.h"

namespace fuseyard {
namespace {

constexpr std::chrono::seconds readLockTimeout{1};
constexpr std::chrono::seconds writeLockTimeout{3};

} // namespace

AccountService::AccountService(const QString& dataFolder)
    : m_reader(dataFolder), m_writer(dataFolder), m_history(dataFolder, m_writer) {
    connect(&m_history, &HistoryWriter::failed, this, &AccountService::reportOnce);
    connect(&m_history, &HistoryWriter::flushedCleanly, this, [this] { m_reported.clear(); });
    connect(&m_history, &HistoryWriter::backlogCleared, this, &AccountService::backlogCleared);
}

AccountService::~AccountService() {
    close();
}

Result<> AccountService::open(const QString& url) {
    m_url = url;
    ++m_openCount;
    m_snapshot = std::make_shared<const AccountSnapshot>();
    m_careers.clear();
    // SQLite finds its write-ahead log by name, so both connections to a replaced file are closed before either opens.
    for (DatabaseWorker* database : {&m_writer, &m_reader})
        database->cancelAt(std::chrono::steady_clock::time_point::max());
    for (DatabaseWorker* database : {&m_writer, &m_reader})
        database->reset(url);
    Result<AccountSnapshotPtr> loaded = m_snapshot;
    // The second connection goes on from what the first has read.
    const auto load = [&](AccountStore& store) {
        store.adopt(*loaded);
        return store.snapshot();
    };
    for (DatabaseWorker* database : {&m_writer, &m_reader}) {
        database->worker().await([&] { loaded = database->withStore(QDeadlineTimer(writeLockTimeout), load); });
        if (!loaded)
            break;
    }
    // Even if the database cannot be opened now, later history must keep trying to reach it.
    m_history.start();
    if (!loaded)
        return failure(loaded.error());
    updateSnapshot(*loaded, m_openCount);
    m_history.flush();
    return {};
}

std::vector<HistoryEntry> AccountService::close() {
    constexpr std::chrono::seconds grace{2};
    m_url.reset();
    for (DatabaseWorker* database : {&m_writer, &m_reader})
        database->cancelAt(std::chrono::steady_clock::now() + grace);
    std::vector<HistoryEntry> unsaved = m_history.stop();
    for (DatabaseWorker* database : {&m_writer, &m_reader})
        database->reset(std::nullopt);
    return unsaved;
}

bool AccountService::busy() const {
    return m_reader.pending() + m_writer.pending() + m_passwords.pending() + m_history.pending() > 0;
}

void AccountService::updateSnapshot(const AccountSnapshotPtr& snapshot, int openCount) {
    // The answers of the two connections may arrive out of order, or after the database was replaced by a backup.
    if (openCount != m_openCount || snapshot->revision() <= m_snapshot->revision())
        return;
    m_snapshot = snapshot;
    emit snapshotChanged();
}

void AccountService::reportOnce(const Diagnostic& error) {
    const QString message = error.toString();
    const bool isNew = m_reported.insert(message).second;
    if (isNew)
        emit errorOccurred(message);
}

void AccountService::refresh(const Then<>& then) {
    m_reader.run(readLockTimeout, std::mem_fn(&AccountStore::snapshot),
                 [this, then, openCount = m_openCount](const Result<AccountSnapshotPtr>& loaded) {
                     if (loaded) {
                         updateSnapshot(*loaded, openCount);
                         then({});
                     } else {
                         reportOnce(loaded.error());
                         then(failure(loaded.error()));
                     }
                 });
}

void AccountService::refreshWithTimeout(std::function<void()> then) {
    // Whichever comes first takes the function away, so that what it holds is not kept alive until the other comes.
    const auto callOnce = [waiting = std::make_shared<std::function<void()>>(std::move(then))] {
        const std::function<void()> taken = std::exchange(*waiting, nullptr);
        if (taken)
            taken();
    };
    QTimer::singleShot(std::chrono::milliseconds(500), this, callOnce);
    refresh([callOnce](const Result<>&) { callOnce(); });
}

void AccountService::read(const std::function<QJsonObject(AccountStore&)>& query, const Then<QJsonObject>& then) {
    m_reader.run(readLockTimeout, query, then);
}

void AccountService::write(const std::function<bool(AccountStore&)>& change, const Then<bool>& then) {
    /// What a change returned, and the accounts and bans after it.
    struct Written {
        bool changed = false;
        AccountSnapshotPtr snapshot;
    };
    const auto changeAndReload = [change](AccountStore& store) {
        const bool changed = change(store);
        return Written{changed, store.snapshot()};
    };
    m_writer.run(writeLockTimeout, changeAndReload,
                 [this, then, openCount = m_openCount](const Result<Written>& written) {
                     if (written) {
                         updateSnapshot(written->snapshot, openCount);
                         then(written->changed);
                     } else {
                         reportOnce(written.error());
                         then(failure(written.error()));
                     }
                 });
}

void AccountService::fetchCareers(AccountId account, const Then<>& then) {
    const auto readProfile = [account](AccountStore& store) { return store.profile(account); };
    m_reader.run(readLockTimeout, readProfile, [this, account, then](const Result<QJsonArray>& modes) {
        if (modes) {
            cacheCareers(account, *modes);
            then({});
        } else {
            then(failure(modes.error()));
        }
    });
}

void AccountService::cacheCareers(AccountId account, const QJsonArray& modes) {
    for (const QJsonValue mode : modes) {
        const QJsonObject progress = mode["progress"].toObject();
        // The cache may be ahead of the database, so this merges instead of replacing.
        for (const QString& name : progress.keys())
            mergeInto(m_careers[{account, mode["mode"].toString()}], {{name, progress[name].toInt()}});
    }
}

Career AccountService::careerOf(AccountId account, const QString& mode) const {
    const auto found = m_careers.find({account, mode});
    return found == m_careers.end() ? Career() : found->second;
}

void AccountService::updateCareer(const CareerUpdate& update, UnixTime at) {
    Career& cached = m_careers[{update.account, update.mode}];
    const Career before = cached;
    mergeInto(cached, update.career);
    if (cached != before)
        addHistory(HistoryEntry::of(update, at));
}

} // namespace fuseyard
