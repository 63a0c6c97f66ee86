#pragma once

#include "app/shell/preferences.h"
#include "gamecore/map/map.h"
#include "gamecore/scene/models/record_model.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

/// The start page's list of recent maps. It keeps their thumbnails as files, so that the page need not read the maps.
class RecentMaps {
public:
    /// The references must outlive this object. The thumbnails go into `folder`.
    RecentMaps(Preferences& preferences, SpriteCache& sprites, QString folder);

    /// Puts a map that was opened or saved first in the list. Its thumbnail is not drawn until `update`.
    void add(const QString& path, const Map& map);
    /// Stores the thumbnails that are due, deletes those of maps that have left the list, and refreshes the records.
    void update();
    /// Records of {id, title, subtitle, thumbnail}. The id is the path, and the subtitle tells equal titles apart.
    RecordModel* records() { return &m_records; }

private:
    QString thumbnailFileOf(const QString& path) const;
    void storeThumbnails(const QStringList& paths);

    Preferences& m_preferences;
    SpriteCache& m_sprites;
    QString m_folder;
    std::map<QString, Map> m_undrawn; ///< By path.
    RecordModel m_records;
};

} // namespace fuseyard
