#include "hostpanel/accounts/journal.h"

#include "gamecore/formats/storage/files.h"

namespace fuseyard {

Result<> Journal::add(const HistoryEntry& entry) const {
    QDir().mkpath(m_folder);
    return writeFile(m_folder + '/' + entry.token + ".json", entry.toJson());
}

Warnings Journal::moveInto(AccountStore& store) const {
    Warnings unread;
    for (const QFileInfo& file : files()) {
        if (const auto entry = readFile(file.filePath()).and_then(HistoryEntry::fromJson)) {
            store.add(*entry);
            QFile::remove(file.filePath());
        } else if (QFile::exists(file.filePath())) {
            // A file that has gone was moved by someone else, which is no error.
            unread.push_back(entry.error().inFile(file.filePath()));
        }
    }
    return unread;
}

std::vector<HistoryEntry> Journal::entries() const {
    std::vector<HistoryEntry> entries;
    for (const QFileInfo& file : files())
        if (const auto entry = readFile(file.filePath()).and_then(HistoryEntry::fromJson))
            entries.push_back(*entry);
    return entries;
}

QFileInfoList Journal::files() const {
    return QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
}

} // namespace fuseyard
