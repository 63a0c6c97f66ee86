#include "hostpanel/server/hosting/recordings.h"

#include "gamecore/base/text.h"
#include "gamecore/replay/recording_file.h"

#include <QDir>
#include <QUrl>

namespace fuseyard {
namespace {

QFileInfoList recordingsOldestFirst(const QString& folder) {
    return QDir(folder).entryInfoList({QString("*") + recordingSuffix}, QDir::Files, QDir::Name);
}

} // namespace

Result<> Recordings::add(const QString& token, const Recording& recording, qint64 budgetBytes) const {
    const qint64 needed = fileSizeOf(recording);
    if (needed > budgetBytes)
        return failure(phrase("a recording of %1 KiB does not fit the budget, and is not kept", needed >> 10));
    qint64 total = totalBytes() + needed;
    for (const QFileInfo& old : recordingsOldestFirst(m_folder)) {
        if (total <= budgetBytes)
            break;
        const qint64 size = old.size();
        if (QFile::remove(old.filePath()))
            total -= size;
    }
    QDir().mkpath(m_folder);
    return saveRecording(recording, pathOf(token));
}

QString Recordings::pathOf(const QString& token) const {
    return m_folder + '/' + QUrl::toPercentEncoding(token) + recordingSuffix;
}

qint64 Recordings::totalBytes() const {
    qint64 total = 0;
    for (const QFileInfo& file : recordingsOldestFirst(m_folder))
        total += file.size();
    return total;
}

} // namespace fuseyard
