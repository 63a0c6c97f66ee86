#include "app/shell/recent_maps.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/scene/level_scene.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QUrl>

namespace fuseyard {
namespace {

/// Returns the last folders of a path: as few as tell it from every other path, and at least one.
QString distinguishingFolders(const QString& path, const QStringList& others) {
    const auto depth = static_cast<int>(path.count(u'/'));
    int count = 1;
    const auto endsAlike = [&](const QString& other) {
        return other != path && other.section(u'/', -count - 1) == path.section(u'/', -count - 1);
    };
    while (count < depth && std::ranges::any_of(others, endsAlike))
        ++count;
    return QDir::toNativeSeparators(path.section(u'/', -count - 1, -2));
}

} // namespace

RecentMaps::RecentMaps(Preferences& preferences, SpriteCache& sprites, QString folder)
    : m_preferences(preferences), m_sprites(sprites), m_folder(std::move(folder)) {}

void RecentMaps::add(const QString& path, const Map& map) {
    m_preferences.addRecentFile(path);
    m_undrawn.insert_or_assign(m_preferences.recentFiles().value(0), map);
    std::erase_if(m_undrawn, [this](const auto& entry) { return !m_preferences.recentFiles().contains(entry.first); });
}

QString RecentMaps::thumbnailFileOf(const QString& path) const {
    return m_folder + u'/' + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png";
}

void RecentMaps::storeThumbnails(const QStringList& paths) {
    constexpr QSize size(320, 180);
    QDir().mkpath(m_folder);
    for (const auto& [path, map] : std::exchange(m_undrawn, {})) {
        QBuffer png;
        renderThumbnail(m_sprites, map, size).save(&png, "PNG");
        // A map whose thumbnail cannot be written is listed without one.
        std::ignore = writeFile(thumbnailFileOf(path), png.data());
    }
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.png"}, QDir::Files))
        if (std::ranges::none_of(paths,
                                 [&](const QString& path) { return thumbnailFileOf(path).endsWith(file.fileName()); }))
            QFile::remove(file.filePath());
}

void RecentMaps::update() {
    const QStringList paths = m_preferences.recentFiles();
    if (!m_undrawn.empty())
        storeThumbnails(paths);
    QList<QVariantMap> records;
    for (const QString& path : paths) {
        const QFileInfo picture(thumbnailFileOf(path));
        QUrl thumbnail = QUrl::fromLocalFile(picture.filePath());
        // QML caches images by their URLs.
        thumbnail.setQuery(QString::number(picture.lastModified().toMSecsSinceEpoch()));
        records << QVariantMap{{"id", path},
                               {"title", QFileInfo(path).fileName()},
                               {"subtitle", distinguishingFolders(path, paths)},
                               {"thumbnail", picture.exists() ? thumbnail.toString() : QString()}};
    }
    m_records.setRecords(records);
}

} // namespace fuseyard
