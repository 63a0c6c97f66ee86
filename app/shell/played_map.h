#pragma once

#include "hostpanel/client/game_client.h"

namespace fuseyard {

/// What a player can do with the map of their online match: like it, and keep a copy.
class PlayedMap : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool liked MEMBER m_liked NOTIFY changed)
    Q_PROPERTY(int likes MEMBER m_likes NOTIFY changed)
    Q_PROPERTY(bool maySave READ maySave NOTIFY changed)

public:
    /// `client` must outlive it.
    PlayedMap(GameClient& client, QObject* parent) : QObject(parent), m_client(client) {}

    /// Asks the server for the likes.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void like(bool liked);
    Q_INVOKABLE void save();
    bool maySave() const;

signals:
    void changed();
    void failed(const QString& message);
    void saveRequested(const QString& name, const QByteArray& file);

private:
    const Map* map() const { return m_client.maps().find(m_client.match().map.hash); }

    GameClient& m_client;
    bool m_liked = false;
    int m_likes = 0;
};

} // namespace fuseyard
