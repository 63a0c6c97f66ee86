#pragma once

#include "app/shell/pictures.h"
#include "app/shell/preferences.h"
#include "hostpanel/link/server_link.h"
#include "hostpanel/panel/record_model.h"

namespace fuseyard {

/// The model of the screens from a server's address to its lobby.
class JoinController : public QObject {
    Q_OBJECT
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* matches READ matches CONSTANT)
    /// A match's record, and {goal, percent, character, ready, creator}.
    Q_PROPERTY(QVariantMap lobby MEMBER m_lobby NOTIFY lobbyChanged)
    Q_PROPERTY(QVariantList characters MEMBER m_characters NOTIFY changed)
    Q_PROPERTY(QVariantList keys MEMBER m_keys NOTIFY changed)

public:
    enum Stage { Offline, Connecting, Browsing, Downloading, InLobby, Playing };
    Q_ENUM(Stage)

    JoinController(Preferences& preferences, Pictures& pictures, QObject* parent = nullptr);

    Q_INVOKABLE void open(const QString& address);
    Q_INVOKABLE void close();
    Q_INVOKABLE void create(const QString& mapId, const QString& mode, int capacity, bool cheats);
    Q_INVOKABLE void join(int match);
    Q_INVOKABLE void choose(const QString& character, bool ready) { m_link.choose(character, ready); }
    Q_INVOKABLE void start() { m_link.start(); }
    Q_INVOKABLE void leave() { m_link.leave(); }

    ServerLink& link() { return m_link; }
    Stage stage() const { return static_cast<Stage>(m_link.state()); }
    QString name() const { return m_link.name(); }
    RecordModel* maps() { return &m_maps; }
    RecordModel* matches() { return &m_matches; }

signals:
    void changed();
    void lobbyChanged();

private:
    void setError(const QString& error);
    void showState();
    void showListing();
    void showLobby();
    /// Blanks the record's thumbnail until its map is here, and fetches the map if it is small.
    QVariantMap withThumbnail(QVariantMap record, const protocol::OfferedMap& map);

    Preferences& m_preferences;
    ServerLink m_link{this};
    RecordModel m_maps{this};
    RecordModel m_matches{this};
    QString m_error;
    QVariantMap m_lobby;
    QVariantList m_characters;
    QVariantList m_keys;
};

} // namespace fuseyard
