#include "editor/document/disk_watcher.h"

#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/storage/files.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace fuseyard {
namespace {

const QLatin1String fileTopic("file");

/// Returns an empty digest for a file that cannot be read.
QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return {};
    return hash.result();
}

QByteArray digestOfAll(const MapLocation& place) {
    QByteArray all = digestOf(place.path) + digestOf(place.campaignFile);
    for (const QString& file : place.levelFiles)
        all += digestOf(file);
    return all;
}

} // namespace

DiskWatcher::DiskWatcher(Document& document) : m_document(document) {
    // Programs write in steps, or replace a file by renaming another, which also ends the watch on it.
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&m_delay, &QTimer::timeout, this, [this] {
        m_watchedPaths.clear();
        updateWatchedPaths();
        checkTilesets();
        checkRuleSets();
        checkMap();
        m_document.readNearbyFiles();
    });
    connect(&document, &Document::changeFinished, this, &DiskWatcher::updateWatchedPaths);
    connect(&document, &Document::saved, this, &DiskWatcher::acceptFile);
    acceptFile();
    updateWatchedPaths();
}

bool DiskWatcher::wouldOverwrite() const {
    if (m_document.path().isEmpty())
        return digestOfAll(m_document.location()) != m_foreignDigest;
    const QByteArray digest = digestOf(m_document.path());
    return !digest.isEmpty() && digest != m_digest;
}

void DiskWatcher::markFileChanged() {
    m_digest.clear();
    m_foreignDigest.clear();
}

void DiskWatcher::updateWatchedPaths() {
    QStringList files{m_document.path()};
    for (const MapTileset& entry : m_document.map().tilesets)
        if (const auto& image = entry.tileset->image)
            files << entry.tileset->path << image->file.path;
    for (const auto& [id, rules] : m_document.map().ruleSets)
        files << rules->path;
    if (const QString& folder = m_document.folder(); !folder.isEmpty()) {
        for (const auto& [name, bytes] : m_document.map().nearby)
            files << resolvePath(folder, name);
        // The map may name a script that does not exist yet.
        files << folder;
    }
    files.removeAll(QString());
    if (m_watchedPaths == files)
        return;
    m_watchedPaths = files;
    const QStringList old = m_watcher.files() + m_watcher.directories();
    if (!old.isEmpty())
        m_watcher.removePaths(old);
    for (const QString& file : files) {
        // For a missing file, its folder is watched until the file appears.
        const QString path = QFileInfo::exists(file) ? file : QFileInfo(file).path();
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DiskWatcher::acceptFile() {
    m_digest = digestOf(m_document.path());
    m_lastCheckedDigest = m_digest;
    m_foreignDigest = m_document.path().isEmpty() ? digestOfAll(m_document.location()) : QByteArray();
    emit m_document.noticeRequested({{}, fileTopic});
}

void DiskWatcher::checkTilesets() {
    // This is a copy, because refreshing a tileset changes the list.
    const std::vector<MapTileset> tilesets = m_document.map().tilesets;
    for (const MapTileset& entry : tilesets) {
        if (entry.tileset->path.isEmpty())
            continue;
        const auto reloaded = openTileset(entry.tileset->path);
        if (reloaded && *reloaded != *entry.tileset)
            m_document.refreshTileset(*reloaded);
        else if (!reloaded && !entry.tileset->fileMissing)
            emit m_document.noticeRequested({reloaded.error().toString()});
    }
}

void DiskWatcher::checkRuleSets() {
    // This is a copy too.
    const std::map<QString, Shared<RuleSet>> sets = m_document.map().ruleSets;
    for (const auto& [id, rules] : sets) {
        if (rules->path.isEmpty())
            continue;
        const auto reloaded = openRuleSet(rules->path);
        if (reloaded && *reloaded != *rules)
            m_document.refreshRuleSet(*reloaded);
        else if (!reloaded && !rules->fileMissing)
            emit m_document.noticeRequested({reloaded.error().toString()});
    }
}

void DiskWatcher::checkMap() {
    const QByteArray digest = digestOf(m_document.path());
    // Loading the file would take back the work of everyone in a shared map.
    if (m_lastCheckedDigest == digest || m_document.sharing())
        return;
    m_lastCheckedDigest = digest;
    if (digest == m_digest) {
        acceptFile();
    } else if (digest.isEmpty()) {
        m_document.history().resetClean();
        emit m_document.noticeRequested(
            {tr("The map's file was removed. Saving writes it again."), fileTopic, {{tr("OK")}}});
    } else if (m_document.modified() || m_document.inGesture()) {
        emit m_document.noticeRequested(
            {tr("Another program changed the map's file, and you have unsaved changes."),
             fileTopic,
             {{tr("Load the file"), [this] { reload(); }}, {tr("Keep mine"), [this] { acceptFile(); }}}});
    } else {
        reload();
    }
}

void DiskWatcher::reload() {
    const auto opened = openMap(m_document.path());
    if (!opened || opened->map.game != m_document.map().game) {
        const QString cause = opened ? tr("It is now a map of another game.") : opened.error().toString();
        m_document.history().resetClean();
        emit m_document.noticeRequested(
            {tr("Another program changed the map's file, and it cannot be loaded. %1").arg(cause),
             fileTopic,
             {{tr("OK")}}});
        return;
    }
    m_document.revert();
    m_document.edit(tr("Load the changed file"), [&](Map& map) { map = opened->map; });
    m_document.history().setClean();
    acceptFile();
    emit m_document.noticeRequested(
        {tr("Another program changed the map's file, so it was loaded again. Undo brings back what you had.")});
}

} // namespace fuseyard
