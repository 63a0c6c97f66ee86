#include "hostpanel/server/matches/recordings.h"

#include "gamecore/replay/recording_file.h"

#include <QDir>
#include <QUrl>

namespace fuseyard {
namespace {

QFileInfoList oldestFirst(const QString& folder) {
    return QDir(folder).entryInfoList({QString("*") + recordingSuffix}, QDir::Files, QDir::Name);
}

} // namespace

QString Recordings::pathOf(const QString& token) const {
    return m_folder + '/' + QUrl::toPercentEncoding(token) + recordingSuffix;
}

qint64 Recordings::bytes() const {
    qint64 total = 0;
    for (const QFileInfo& file : oldestFirst(m_folder))
        total += file.size();
    return total;
}

Result<> Recordings::add(const QString& token, const Recording& recording, qint64 budget) const {
    const qint64 needed = fileSizeOf(recording);
    if (needed > budget)
        return failure(phrase("a recording of %1 KiB does not fit the budget, and is not kept", needed >> 10));
    qint64 total = bytes() + needed;
    for (const QFileInfo& old : oldestFirst(m_folder))
        if (const qint64 size = old.size(); total > budget && QFile::remove(old.filePath()))
            total -= size;
    QDir().mkpath(m_folder);
    return saveRecording(recording, pathOf(token));
}

} // namespace fuseyard
