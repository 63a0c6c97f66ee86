#include "hostpanel/accounts/history_writer.h"

namespace fuseyard {

HistoryWriter::HistoryWriter(const QString& dataFolder, DatabaseWorker& database)
    : m_database(database), m_journal(dataFolder) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::milliseconds(500));
    connect(&m_retry, &QTimer::timeout, this, &HistoryWriter::flush);
}

std::vector<HistoryEntry> HistoryWriter::storeNow() {
    // The database's thread may be stuck, so it is awaited only if the journal does not take everything.
    for (const HistoryEntry& entry : unsavedEntries()) {
        Result<> written;
        m_journalWorker.await([&] { written = m_journal.add(entry); });
        if (written)
            markSaved(entry.token);
    }
    const std::vector<HistoryEntry> refused = unsavedEntries();
    if (refused.empty())
        return {};
    FlushResult result;
    m_database.worker().await([&] { result = writeEverything(refused); });
    for (const QString& token : std::as_const(result.savedTokens))
        markSaved(token);
    return unsavedEntries();
}

std::vector<HistoryEntry> HistoryWriter::stop() {
    m_started = false;
    m_journalWorker.await([] {});
    std::vector<HistoryEntry> unsaved = unsavedEntries();
    m_unsaved.clear();
    FlushResult result;
    m_database.worker().await([&] { result = writeEverything(unsaved); });
    std::erase_if(unsaved, [&](const HistoryEntry& entry) { return result.savedTokens.contains(entry.token); });
    return unsaved;
}

void HistoryWriter::add(const HistoryEntry& entry, const std::function<void(const Result<>&)>& tried,
                        const std::function<void()>& saved) {
    m_unsaved[entry.token] = {entry, saved};
    m_journalWorker.run([this, entry] { return m_journal.add(entry); },
                        [this, token = entry.token, tried](const Result<>& written) {
                            handleJournalWrite(token, written);
                            if (tried)
                                tried(written);
                        });
}

std::vector<HistoryEntry> HistoryWriter::unsavedEntries() const {
    std::vector<HistoryEntry> entries;
    entries.reserve(m_unsaved.size());
    for (const auto& [token, held] : m_unsaved)
        entries.push_back(held.entry);
    return entries;
}

void HistoryWriter::handleJournalWrite(const QString& token, const Result<>& written) {
    const auto held = m_unsaved.find(token);
    if (written) {
        markSaved(token);
    } else if (held != m_unsaved.end()) {
        held->second.refusedByJournal = true;
        emit failed(written.error());
    }
    flush();
}

void HistoryWriter::markSaved(const QString& token) {
    const auto held = m_unsaved.extract(token);
    if (held && held.mapped().saved)
        held.mapped().saved();
}

void HistoryWriter::flush() {
    if (!m_started)
        return;
    m_flushAgain = m_flushing;
    if (m_flushing)
        return;
    m_flushing = true;
    m_retry.stop();
    std::vector<HistoryEntry> unsaved;
    for (const auto& [token, held] : m_unsaved)
        if (held.refusedByJournal)
            unsaved.push_back(held.entry);
    m_database.worker().run([this, unsaved] { return writeEverything(unsaved); },
                            [this](const FlushResult& result) { handleFlush(result); });
}

HistoryWriter::FlushResult HistoryWriter::writeEverything(const std::vector<HistoryEntry>& unsaved) {
    // The wait is short, because the flush can be repeated, while other jobs wait behind it.
    constexpr std::chrono::milliseconds lockTimeout{200};
    FlushResult result;
    std::vector<HistoryEntry> refused;
    for (const HistoryEntry& entry : unsaved) {
        if (m_journal.add(entry))
            result.savedTokens << entry.token;
        else
            refused.push_back(entry);
    }
    result.unreadable = m_database.withStore(QDeadlineTimer(lockTimeout), [&](AccountStore& store) {
        for (const HistoryEntry& entry : refused) {
            store.add(entry);
            result.savedTokens << entry.token;
        }
        return m_journal.moveInto(store);
    });
    return result;
}

void HistoryWriter::handleFlush(const FlushResult& result) {
    m_flushing = false;
    for (const QString& token : result.savedTokens)
        markSaved(token);
    if (!result.unreadable) {
        emit failed({result.unreadable.error().cause, tr("Results wait until it can be written")});
        m_retry.start();
        return;
    }
    if (result.unreadable->empty())
        emit flushedCleanly();
    for (const Diagnostic& warning : *result.unreadable)
        emit failed(warning);
    if (m_flushAgain)
        flush();
    if (!hasBacklog())
        emit backlogCleared();
}

} // namespace fuseyard
