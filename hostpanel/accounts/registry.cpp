#include "hostpanel/accounts/registry.h"

#include "hostpanel/accounts/passwords.h"

namespace fuseyard {
namespace {

constexpr int readingMilliseconds = 1000;
constexpr int writingMilliseconds = 3000;
constexpr int flushingMilliseconds = 200;
constexpr int briefMilliseconds = 500;
constexpr std::chrono::seconds closingTime{2};
/// So few that the last is done within the ten seconds that a client waits for its answer.
constexpr int mostHashesWaiting = 32;

} // namespace

Registry::Registry(QString dataFolder) : m_dataFolder(std::move(dataFolder)), m_journal(m_dataFolder) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(500);
    connect(&m_retry, &QTimer::timeout, this, &Registry::flush);
}

Registry::~Registry() {
    close();
}

std::vector<HistoryEntry> Registry::close() {
    m_givesUpAt = std::chrono::steady_clock::now() + closingTime;
    m_url.reset();
    m_scribe.await([] {});
    std::vector<HistoryEntry> unsaved;
    for (const auto& [token, held] : std::exchange(m_unsaved, {}))
        unsaved.push_back(held.entry);
    Flushed flushed;
    // What stays in the journal waits there for the next start.
    m_writer.worker.await([&] { flushed = storeHistory(unsaved); });
    for (Line* line : {&m_writer, &m_reader})
        line->worker.await([line] {
            line->url.reset();
            line->store.reset();
        });
    std::erase_if(unsaved, [&](const HistoryEntry& entry) { return flushed.saved.contains(entry.token); });
    return unsaved;
}

template <typename Work>
Result<std::invoke_result_t<Work, Store&>> Registry::withStore(Line& line, QDeadlineTimer deadline, Work work) {
    if (!line.url)
        return failure(tr("the database is not open"), tr("Mend the settings first"));
    // Each try at a database that is out of reach takes seconds, so the jobs that queued behind one share its fate.
    if (line.trouble && deadline.hasExpired())
        return failure(*line.trouble);
    auto outcome = attempt([&] {
        if (!line.store)
            line.store = std::make_unique<Store>(
                m_dataFolder, *line.url, [this] { return std::chrono::steady_clock::now() >= m_givesUpAt.load(); });
        line.store->database().setPatience(deadline.remainingTime());
        return work(*line.store);
    });
    line.trouble = outcome ? std::nullopt : std::optional(outcome.error());
    return outcome;
}

Result<> Registry::open(const QString& url) {
    m_url = url;
    m_givesUpAt = std::chrono::steady_clock::time_point::max();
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
                roll = withStore(*line, QDeadlineTimer(writingMilliseconds), std::mem_fn(&Store::roll));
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
            return withStore(m_reader, deadline, std::mem_fn(&Store::roll));
        },
        [this, then](const Result<RollPtr>& roll) {
            roll ? adopt(*roll) : report(roll.error());
            then(roll.map([](const RollPtr&) {}));
        });
}

void Registry::refreshBriefly(std::function<void()> then) {
    // Whichever comes first takes it, so that what it holds does not wait for the other.
    const auto once = [waiting = std::make_shared<std::function<void()>>(std::move(then))] {
        if (const std::function<void()> taken = std::exchange(*waiting, nullptr))
            taken();
    };
    QTimer::singleShot(briefMilliseconds, this, once);
    refresh([once](const Result<>&) { once(); });
}

void Registry::read(const std::function<QJsonObject(Store&)>& query, const Then<QJsonObject>& then) {
    m_reader.worker.run(
        [this, query, deadline = QDeadlineTimer(readingMilliseconds)] { return withStore(m_reader, deadline, query); },
        then);
}

void Registry::write(const std::function<bool(Store&)>& change, const Then<bool>& then) {
    m_writer.worker.run(
        [this, change, deadline = QDeadlineTimer(writingMilliseconds)] {
            return withStore(m_writer, deadline, [&](Store& store) {
                const bool changed = change(store);
                return std::pair(changed, store.roll());
            });
        },
        [this, then](const Result<std::pair<bool, RollPtr>>& outcome) {
            outcome ? adopt(outcome->second) : report(outcome.error());
            then(outcome.map([](const auto& both) { return both.first; }));
        });
}

void Registry::keep(const HistoryEntry& entry, const Then<>& tried, const std::function<void()>& saved) {
    m_unsaved[entry.token] = {entry, saved};
    m_scribe.run([this, entry] { return m_journal.add(entry); },
                 [this, token = entry.token, tried](const Result<>& written) {
                     if (written) {
                         noteSaved(token);
                     } else if (const auto held = m_unsaved.find(token); held != m_unsaved.end()) {
                         held->second.tried = true;
                         report(written.error());
                     }
                     flush();
                     if (tried)
                         tried(written);
                 });
}

void Registry::noteSaved(const QString& token) {
    const auto held = m_unsaved.extract(token);
    if (held && held.mapped().saved)
        held.mapped().saved();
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
        keep(HistoryEntry::of(advance, at));
}

Registry::Flushed Registry::storeHistory(const std::vector<HistoryEntry>& unsaved) {
    Flushed flushed;
    std::vector<HistoryEntry> refused;
    for (const HistoryEntry& entry : unsaved) {
        if (m_journal.add(entry))
            flushed.saved << entry.token;
        else
            refused.push_back(entry);
    }
    flushed.unread = withStore(m_writer, QDeadlineTimer(flushingMilliseconds), [&](Store& store) {
        for (const HistoryEntry& entry : refused) {
            store.add(entry);
            flushed.saved << entry.token;
        }
        return m_journal.moveInto(store);
    });
    return flushed;
}

void Registry::flush() {
    if (!m_url)
        return;
    m_flushAgain = std::exchange(m_flushing, true);
    if (m_flushAgain)
        return;
    m_retry.stop();
    std::vector<HistoryEntry> unsaved;
    for (const auto& [token, held] : m_unsaved)
        if (held.tried)
            unsaved.push_back(held.entry);
    m_writer.worker.run([this, unsaved] { return storeHistory(unsaved); },
                        [this](const Flushed& flushed) { noteFlushed(flushed); });
}

void Registry::noteFlushed(const Flushed& flushed) {
    m_flushing = false;
    for (const QString& token : flushed.saved)
        noteSaved(token);
    if (!flushed.unread) {
        report({flushed.unread.error().cause, tr("Results wait until it can be written")});
        return m_retry.start();
    }
    if (flushed.unread->empty())
        m_reported.clear();
    for (const Diagnostic& trouble : *flushed.unread)
        report(trouble);
    if (m_flushAgain)
        flush();
    if (!hasBacklog())
        emit backlogCleared();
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
