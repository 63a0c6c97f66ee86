#include "hostpanel/accounts/registry.h"

#include "hostpanel/accounts/passwords.h"

namespace fuseyard {
namespace {

constexpr int readingMilliseconds = 1000;
constexpr int writingMilliseconds = 3000;
constexpr int flushingMilliseconds = 200;
/// So few that the last is done within the ten seconds that a client waits for its answer.
constexpr int mostHashesWaiting = 32;

} // namespace

Registry::Registry(QString dataFolder) : m_dataFolder(std::move(dataFolder)), m_journal(m_dataFolder) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(500);
    connect(&m_retry, &QTimer::timeout, this, &Registry::flush);
}

Registry::~Registry() {
    m_scribe.await([] {});
    m_reader.worker.await([this] { m_reader.store.reset(); });
    m_writer.worker.await([this] {
        // What does not get in now waits in the journal for the next start.
        if (m_writer.store)
            std::ignore = storeHistory(m_unwritten);
        m_writer.store.reset();
    });
}

Store& Registry::storeOf(Line& line, QDeadlineTimer deadline) const {
    if (!line.url)
        throw DatabaseTrouble({tr("the database is not open"), tr("Mend the settings first")});
    if (!line.store)
        line.store = std::make_unique<Store>(m_dataFolder, *line.url);
    line.store->database().setPatience(deadline.remainingTime());
    return *line.store;
}

Result<> Registry::open(const QString& url) {
    m_url = url;
    m_roll = std::make_shared<const Roll>();
    m_careers.clear();
    // Both first: SQLite finds its write-ahead log by name, so no connection to a replaced file may remain.
    for (Line* line : {&m_writer, &m_reader})
        line->worker.await([&] {
            line->url = url;
            line->store.reset();
        });
    Result<RollPtr> roll;
    for (Line* line : {&m_writer, &m_reader})
        line->worker.await([&] {
            if (roll)
                roll = attempt([&] { return storeOf(*line, QDeadlineTimer(writingMilliseconds)).roll(); });
        });
    return roll.map([this](const RollPtr& read) {
        adopt(read);
        flush();
    });
}

bool Registry::busy() const {
    return m_reader.worker.pending() + m_writer.worker.pending() + m_hasher.pending() + m_scribe.pending() > 0;
}

void Registry::adopt(const RollPtr& roll) {
    if (roll->revision() <= m_roll->revision())
        return;
    m_roll = roll;
    emit rollChanged();
}

/// Once for each cause, until history can be stored again.
void Registry::report(const Diagnostic& trouble) {
    if (m_reported.insert(trouble.toString()).second)
        emit troubled(trouble.toString());
}

void Registry::refresh(const Then<>& then) {
    m_reader.worker.run(
        [this, deadline = QDeadlineTimer(readingMilliseconds)] {
            // Each try at a database that is out of reach takes seconds, and every visitor asks for one.
            if (m_lastRefresh || !deadline.hasExpired())
                m_lastRefresh = attempt([&] { return storeOf(m_reader, deadline).roll(); });
            return m_lastRefresh;
        },
        [this, then](const Result<RollPtr>& roll) {
            roll ? adopt(*roll) : report(roll.error());
            then(roll.map([](const RollPtr&) {}));
        });
}

void Registry::read(const std::function<QJsonObject(Store&)>& query, const Then<QJsonObject>& then) {
    m_reader.worker.run(
        [this, query, deadline = QDeadlineTimer(readingMilliseconds)] {
            return attempt([&] { return query(storeOf(m_reader, deadline)); });
        },
        then);
}

void Registry::write(const std::function<bool(Store&)>& change, const Then<bool>& then) {
    m_writer.worker.run(
        [this, change, deadline = QDeadlineTimer(writingMilliseconds)] {
            return attempt([&] {
                Store& store = storeOf(m_writer, deadline);
                const bool changed = change(store);
                return std::pair(changed, store.roll());
            });
        },
        [this, then](const Result<std::pair<bool, RollPtr>>& outcome) {
            outcome ? adopt(outcome->second) : report(outcome.error());
            then(outcome.map([](const auto& both) { return both.first; }));
        });
}

void Registry::keep(const HistoryEntry& entry, const Then<>& then) {
    m_scribe.run([this, entry] { return m_journal.add(entry); },
                 [this, entry, then](const Result<>& written) {
                     if (!written) {
                         report(written.error());
                         m_unwritten.push_back(entry);
                     }
                     flush();
                     then(written);
                 });
}

void Registry::fetchCareers(AccountId account, const Then<>& then) {
    read([account](Store& store) { return QJsonObject{{"modes", store.profile(account)}}; },
         [this, account, then](const Result<QJsonObject>& profile) {
             for (const QJsonValue mode : profile ? (*profile)["modes"].toArray() : QJsonArray())
                 for (const QString& name : mode["progress"].toObject().keys())
                     mergeInto(m_careers[{account, mode["mode"].toString()}], {{name, mode["progress"][name].toInt()}});
             then(profile.map([](const QJsonObject&) {}));
         });
}

Career Registry::careerOf(AccountId account, const QString& mode) const {
    const auto found = m_careers.find({account, mode});
    return found == m_careers.end() ? Career() : found->second;
}

void Registry::advanceCareer(const Advance& advance, Moment at) {
    Career& known = m_careers[{advance.account, advance.mode}];
    const Career before = known;
    mergeInto(known, advance.career);
    if (known != before)
        keep(HistoryEntry::of(advance, at), [](const Result<>&) {});
}

Result<Warnings> Registry::storeHistory(const std::vector<HistoryEntry>& unwritten) {
    return attempt([&] {
        Store& store = storeOf(m_writer, QDeadlineTimer(flushingMilliseconds));
        for (const HistoryEntry& entry : unwritten)
            store.add(entry);
        return m_journal.moveInto(store);
    });
}

void Registry::flush() {
    m_flushAgain = std::exchange(m_flushing, true);
    if (m_flushAgain)
        return;
    m_writer.worker.run([this, unwritten = m_unwritten] { return storeHistory(unwritten); },
                        [this, count = std::ssize(m_unwritten)](const Result<Warnings>& unread) {
                            m_flushing = false;
                            if (!unread) {
                                report(
                                    {unread.error().cause, tr("Results wait in the journal until it can be written")});
                                return m_retry.start();
                            }
                            m_unwritten.erase(m_unwritten.begin(), m_unwritten.begin() + count);
                            if (unread->empty())
                                m_reported.clear();
                            for (const Diagnostic& trouble : *unread)
                                report(trouble);
                            if (m_flushAgain)
                                flush();
                        });
}

void Registry::hash(const QString& password, const Then<QString>& then) {
    if (m_hasher.pending() >= mostHashesWaiting)
        return then(failure(tr("the server is busy: try again in a moment")));
    m_hasher.run([password] { return hashPassword(password); }, then);
}

void Registry::verify(const LoginThrottle::Attempt& attempt, const QString& hash, const QString& password,
                      const std::function<void(Login)>& then) {
    if (m_hasher.pending() >= mostHashesWaiting)
        return then(Login::Busy);
    m_hasher.run(
        [this, attempt, hash, password] {
            if (!m_throttle.allows(attempt))
                return Login::Throttled;
            const bool right = passwordMatches(hash, password);
            m_throttle.note(attempt, right);
            return right ? Login::Right : Login::Wrong;
        },
        then);
}

} // namespace fuseyard
