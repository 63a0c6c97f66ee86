#include "app/play/ghost_store.h"

#include "gamecore/formats/storage/files.h"

#include <QCryptographicHash>

namespace fuseyard {
namespace {

constexpr QLatin1String ownGhostPrefix("own-");

/// A friend's ghost may hold any text, so no text of it becomes part of a path.
QString fileNameFor(const QString& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(12).toHex());
}

} // namespace

QDir GhostStore::folderOf(const QString& course) const {
    return m_folder.filePath(fileNameFor(course));
}

std::vector<GhostStore::Entry> GhostStore::entriesOf(const QString& course) const {
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         folderOf(course).entryInfoList({QString("*") + ghostSuffix}, QDir::Files, QDir::Time | QDir::Reversed))
        if (Result<Ghost> ghost = openGhost(file.filePath()); ghost && ghost->course == course)
            entries.push_back(
                {file.fileName().startsWith(ownGhostPrefix) ? Source::Own : Source::Other, *std::move(ghost)});
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.ghost.ticks; });
    return entries;
}

Result<bool> GhostStore::keepIfBest(const Ghost& ghost, Source source) const {
    const QDir folder = folderOf(ghost.course);
    const QString prefix = source == Source::Own ? ownGhostPrefix : QLatin1String("other-");
    const QString path = folder.filePath(prefix + fileNameFor(ghost.name) + ghostSuffix);
    if (const Result<Ghost> best = openGhost(path); best && best->ticks <= ghost.ticks)
        return false;
    folder.mkpath(".");
    return writeFile(path, writeGhost(ghost)).map([] { return true; });
}

Result<Ghost> openGhost(const QString& path) {
    return readPlainFile(path).and_then(readGhost).map_error(
        [&](const Diagnostic& error) { return error.inFile(path); });
}

} // namespace fuseyard
