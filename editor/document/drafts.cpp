#include "editor/document/drafts.h"

#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"

#include <QDir>
#include <QUrl>
#include <QUuid>

namespace fuseyard {
namespace {

constexpr QByteArrayView fileHeading("# Unsaved work on: ");
constexpr QByteArrayView folderHeading("# In the folder: ");

QByteArray pathLine(QByteArrayView heading, const QString& path) {
    return heading.toByteArray() + QUrl::toPercentEncoding(path, "/ ") + '\n';
}

/// Empty when the next line has another heading.
QString readPathLine(QFile& text, QByteArrayView heading) {
    const QByteArray line = text.readLine();
    return line.startsWith(heading) ? QUrl::fromPercentEncoding(line.sliced(heading.size()).replace("\n", ""))
                                    : QString();
}

QString lockOf(const QString& file) {
    return file + ".lock";
}

bool take(QLockFile& lock) {
    // Only the death of its program makes a lock stale, not its age.
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Draft::Draft(Document& document, const QString& file) : m_document(document), m_file(file), m_lock(lockOf(file)) {
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(600);
    connect(&m_delay, &QTimer::timeout, this, &Draft::update);
    for (const auto signal : {&Document::changed, &Document::settled})
        connect(&document, signal, this, [this] {
            if (!m_delay.isActive())
                m_delay.start();
        });
    connect(&document, &Document::saved, this, &Draft::update);
    QDir().mkpath(QFileInfo(file).path());
    take(m_lock);
    m_delay.start();
}

Draft::~Draft() {
    m_writer.clear();
    m_writer.waitForDone();
    QFile::remove(m_file);
}

QString Draft::newFileIn(const QString& folder) {
    return QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + nativeSuffix);
}

void Draft::update() {
    const bool unsaved = m_document.modified() || m_document.inGesture();
    if (unsaved && m_written == m_document.map())
        return;
    m_written = unsaved ? std::optional(m_document.map()) : std::nullopt;
    m_writer.clear();
    m_writer.start([this, map = m_written,
                    heading = pathLine(fileHeading, m_document.path()) + pathLine(folderHeading, m_document.folder())] {
        if (!map) {
            QFile::remove(m_file);
            return;
        }
        const QByteArray text = heading + writeNative(*map, QFileInfo(m_file).path());
        if (const auto written = writeFile(m_file, text); !written)
            QMetaObject::invokeMethod(this, [this, cause = written.error().toString()] {
                emit m_document.noticed({tr("Unsaved work cannot be kept safe from a crash: %1").arg(cause), "draft"});
            });
    });
}

QStringList abandonedDrafts(const QString& folder) {
    QStringList files;
    for (const QFileInfo& info :
         QDir(folder).entryInfoList({QString('*') + nativeSuffix}, QDir::Files, QDir::Time | QDir::Reversed))
        if (QLockFile lock(lockOf(info.filePath())); take(lock))
            files << info.filePath();
    return files;
}

Result<OpenedMap> openDraft(const QString& file) {
    return openMap(file).map([&](OpenedMap&& opened) {
        QFile text(file);
        const bool isOpen = text.open(QIODevice::ReadOnly);
        opened.place.path = isOpen ? readPathLine(text, fileHeading) : QString();
        opened.folder = isOpen ? readPathLine(text, folderHeading) : QString();
        return std::move(opened);
    });
}

} // namespace fuseyard
