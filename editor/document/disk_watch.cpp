#include "editor/document/disk_watch.h"

#include "gamecore/formats/files.h"
#include "gamecore/formats/tileset_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace fuseyard {
namespace {

const QLatin1String topic("file");

/// Empty for a file that cannot be read.
QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

QByteArray digestOfAll(const MapLocation& place) {
    QByteArray all = digestOf(place.path) + digestOf(place.campaignFile);
    for (const QString& file : place.levelFiles)
        all += digestOf(file);
    return all;
}

} // namespace

DiskWatch::DiskWatch(Document& document) : m_document(document) {
    // Programs write in steps, or replace a file by renaming another, which also ends the watch on it.
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&m_delay, &QTimer::timeout, this, [this] {
        m_files.clear();
        watch();
        checkTilesets();
        checkMap();
        m_document.readNearbyFiles();
    });
    connect(&document, &Document::settled, this, &DiskWatch::watch);
    connect(&document, &Document::saved, this, &DiskWatch::acceptFile);
    acceptFile();
    watch();
}

bool DiskWatch::wouldOverwrite() const {
    if (m_document.path().isEmpty())
        return digestOfAll(m_document.place()) != m_foreignDigest;
    const QByteArray now = digestOf(m_document.path());
    return !now.isEmpty() && now != m_digest;
}

void DiskWatch::distrustFile() {
    m_digest.clear();
    m_foreignDigest.clear();
}

void DiskWatch::watch() {
    QStringList files{m_document.path()};
    for (const MapTileset& entry : m_document.map().tilesets)
        if (const auto& image = entry.tileset->image)
            files << entry.tileset->path << image->file.path;
    if (const QString& folder = m_document.folder(); !folder.isEmpty()) {
        for (const auto& [name, bytes] : m_document.map().nearby)
            files << resolvePath(folder, name);
        // A script may be awaited.
        files << folder;
    }
    files.removeAll(QString());
    if (std::exchange(m_files, files) == files)
        return;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    // A missing file is awaited in its folder.
    for (const QString& file : files)
        if (const QString path = QFileInfo::exists(file) ? file : QFileInfo(file).path(); QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void DiskWatch::acceptFile() {
    m_reported = m_digest = digestOf(m_document.path());
    m_foreignDigest = m_document.path().isEmpty() ? digestOfAll(m_document.place()) : QByteArray();
    emit m_document.noticed({{}, topic});
}

void DiskWatch::checkTilesets() {
    for (const MapTileset& entry : std::vector(m_document.map().tilesets)) {
        if (entry.tileset->path.isEmpty())
            continue;
        const auto fresh = openTileset(entry.tileset->path);
        if (fresh && *fresh != *entry.tileset)
            m_document.refreshTileset(*fresh);
        else if (!fresh && !entry.tileset->fileMissing)
            emit m_document.noticed({fresh.error().toString()});
    }
}

void DiskWatch::checkMap() {
    const QByteArray now = digestOf(m_document.path());
    if (std::exchange(m_reported, now) == now)
        return;
    if (now == m_digest) {
        acceptFile();
    } else if (now.isEmpty()) {
        m_document.history().resetClean();
        emit m_document.noticed(
            {tr("The map's file was removed. Saving writes it again."), topic, {{tr("OK"), [] {}}}});
    } else if (m_document.modified() || m_document.inGesture()) {
        emit m_document.noticed(
            {tr("Another program changed the map's file, and you have unsaved changes."),
             topic,
             {{tr("Load the file"), [this] { reload(); }}, {tr("Keep mine"), [this] { acceptFile(); }}}});
    } else {
        reload();
    }
}

void DiskWatch::reload() {
    const auto opened = openMap(m_document.path());
    if (!opened || opened->map.game != m_document.map().game) {
        const QString cause = opened ? tr("It is now a map of another game.") : opened.error().toString();
        m_document.history().resetClean();
        emit m_document.noticed({tr("Another program changed the map's file, and it cannot be loaded. %1").arg(cause),
                                 topic,
                                 {{tr("OK"), [] {}}}});
        return;
    }
    m_document.revert();
    m_document.edit(tr("Load the changed file"), [&](Map& map) { map = opened->map; });
    m_document.history().setClean();
    acceptFile();
    emit m_document.noticed(
        {tr("Another program changed the map's file, so it was loaded again. Undo brings back what you had.")});
}

} // namespace fuseyard
