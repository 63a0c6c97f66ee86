#include "gamecore/formats/assets/letter_case.h"

#include "gamecore/formats/storage/files.h"

#include <QDir>

namespace fuseyard {

QString locateFile(const QString& folder, const QString& named) {
    constexpr qsizetype longestPath = 4096;
    QString path = resolvePath(folder, named);
    if (path.size() > longestPath)
        return path;
    QString found = path;
    QStringList missing;
    while (!QFileInfo::exists(found)) {
        const QFileInfo last(found);
        if (last.fileName().isEmpty())
            return path;
        missing.prepend(last.fileName());
        found = last.path();
    }
    for (const QString& name : missing) {
        const QDir parent(found);
        const QStringList entries = parent.entryList(QDir::AllEntries | QDir::Hidden, QDir::Name);
        const auto isAlike = [&](const QString& entry) { return entry.compare(name, Qt::CaseInsensitive) == 0; };
        const auto alike = std::ranges::find_if(entries, isAlike);
        if (alike == entries.end())
            return path;
        found = parent.filePath(entries.contains(name) ? name : *alike);
    }
    return found;
}

} // namespace fuseyard
