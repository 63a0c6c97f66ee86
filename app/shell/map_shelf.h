#pragma once

#include "app/shell/pictures.h"
#include "gamecore/rules/content.h"
#include "hostpanel/panel/record_model.h"

namespace fuseyard {

/// Records of {name, label, description, portrait} for the characters of a game.
QVariantList characterRecords(const Content& content);

/// The maps that the menus offer: the built-in ones, and any that the player has browsed for.
class MapShelf : public QObject {
    Q_OBJECT
    /// What a server's maps have, and {path, characters}.
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    /// {name, title, subtitle, thumbnail} for each game that a new map can be of.
    Q_PROPERTY(QVariantList games MEMBER m_games CONSTANT)

public:
    explicit MapShelf(Pictures& pictures, QObject* parent = nullptr);

    /// Puts a map first on the shelf, and returns its record.
    Result<QVariantMap> add(const QString& path);
    /// Null for an unknown path.
    const Map* find(const QString& path) const;
    RecordModel* maps() { return &m_records; }

private:
    Pictures& m_pictures;
    RecordModel m_records{this};
    std::map<QString, Map> m_maps;
    QVariantList m_games;
    int m_added = 0;
};

} // namespace fuseyard
