#include "editor/document/drafts.h"

#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"

#include <QDir>
#include <QUrl>
#include <QUuid>

namespace fuseyard {
namespace {

constexpr QByteArrayView fileHeading("# Unsaved work on: ");
constexpr QByteArrayView folderHeading("# In the folder: ");
constexpr QByteArrayView formatHeading("# In the format: ");
constexpr QByteArrayView sourceHeading("# Opened from: ");
constexpr QByteArrayView campaignHeading("# With the campaign file: ");
constexpr QByteArrayView levelFileHeading("# With the level file: ");
constexpr QByteArrayView levelIdHeading("# Which holds the level: ");

QByteArray headingLine(QByteArrayView heading, const QString& value) {
    return heading.toByteArray() + QUrl::toPercentEncoding(value, "/ ") + '\n';
}

/// Removes the first line of `text` if it has that heading, and returns the rest of the line.
std::optional<QString> takeLine(QByteArrayView& text, QByteArrayView heading) {
    const qsizetype end = text.indexOf('\n');
    if (!text.startsWith(heading) || end < 0)
        return std::nullopt;
    const QByteArray value = text.first(end).sliced(heading.size()).toByteArray();
    text = text.sliced(end + 1);
    return QUrl::fromPercentEncoding(value);
}

QByteArray headingsOf(const Document& document) {
    const MapLocation& place = document.location();
    QByteArray lines = headingLine(fileHeading, place.path) + headingLine(folderHeading, document.folder());
    lines += headingLine(formatHeading, infoOf(place.format).name);
    lines += headingLine(sourceHeading, document.source());
    lines += headingLine(campaignHeading, place.campaignFile);
    for (qsizetype index = 0; index < place.levelFiles.size(); ++index)
        lines +=
            headingLine(levelFileHeading, place.levelFiles[index]) + headingLine(levelIdHeading, place.levelIds[index]);
    return lines;
}

/// Removes the headings from the start of `text`. A draft of release 1.0 has only the first two.
OpenedDraft takeHeadings(QByteArrayView& text) {
    OpenedDraft draft;
    MapLocation& place = draft.opened.place;
    place.path = takeLine(text, fileHeading).value_or(QString());
    draft.opened.folder = takeLine(text, folderHeading).value_or(QString());
    place.format = chooseFormat(takeLine(text, formatHeading).value_or(QString()), {}).value_or(Format::Native);
    draft.source = takeLine(text, sourceHeading).value_or(QString());
    place.campaignFile = takeLine(text, campaignHeading).value_or(QString());
    while (const auto levelFile = takeLine(text, levelFileHeading)) {
        place.levelFiles << *levelFile;
        place.levelIds << takeLine(text, levelIdHeading).value_or(QString());
    }
    return draft;
}

QString lockFileOf(const QString& file) {
    return file + ".lock";
}

bool tryToLock(QLockFile& lock) {
    // A lock is stale only when its process has ended, however old it is.
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Draft::Draft(Document& document, const QString& file) : m_document(document), m_file(file), m_lock(lockFileOf(file)) {
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(600);
    connect(&m_delay, &QTimer::timeout, this, &Draft::update);
    m_retry.setSingleShot(true);
    m_retry.setInterval(3000);
    connect(&m_retry, &QTimer::timeout, this, &Draft::update);
    for (const auto signal : {&Document::changed, &Document::changeFinished})
        connect(&document, signal, this, [this] {
            if (!m_delay.isActive())
                m_delay.start();
        });
    connect(&document, &Document::saved, this, &Draft::update);
    QDir().mkpath(QFileInfo(file).path());
    tryToLock(m_lock);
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
    // The disk may have been full when the draft began.
    if (!m_lock.isLocked())
        tryToLock(m_lock);
    const bool unsaved = !m_document.sharing() && (m_document.modified() || m_document.inGesture());
    if (unsaved && m_written == m_document.map())
        return;
    m_written = unsaved ? std::optional(m_document.map()) : std::nullopt;
    m_writer.clear();
    m_writer.start([this, map = m_written, headings = headingsOf(m_document)] {
        if (!map) {
            QFile::remove(m_file);
            return;
        }
        const QString folder = QFileInfo(m_file).path();
        QDir().mkpath(folder);
        const Result<> written = writeFile(m_file, headings + writeNative(*map, folder));
        QMetaObject::invokeMethod(this, [this, written] { finishWrite(written); });
    });
}

void Draft::finishWrite(const Result<>& written) {
    if (!written) {
        retryLater(written.error());
    } else if (m_failing) {
        m_failing = false;
        emit m_document.noticeRequested({{}, "draft"});
    }
}

void Draft::retryLater(const Diagnostic& error) {
    m_written.reset();
    m_retry.start();
    if (m_failing)
        return;
    m_failing = true;
    emit m_document.noticeRequested(
        {tr("Unsaved work cannot be kept safe from a crash: %1").arg(error.toString()), "draft", {{tr("OK")}}});
}

QStringList abandonedDrafts(const QString& folder) {
    QStringList files;
    const QFileInfoList candidates =
        QDir(folder).entryInfoList({QString('*') + nativeSuffix}, QDir::Files, QDir::Time | QDir::Reversed);
    for (const QFileInfo& info : candidates) {
        QLockFile lock(lockFileOf(info.filePath()));
        if (tryToLock(lock))
            files << info.filePath();
    }
    return files;
}

Result<OpenedDraft> openDraft(const QString& file) {
    return catchDiagnostic(file, [&] {
        const QByteArray bytes = valueOrThrow(readFile(file));
        QByteArrayView text(bytes);
        OpenedDraft draft = takeHeadings(text);
        OpenedMap& opened = draft.opened;
        opened.map = valueOrThrow(parseNative(text.toByteArray(), opened.warnings, QFileInfo(file).absolutePath()));
        return draft;
    });
}

} // namespace fuseyard
