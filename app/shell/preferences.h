#pragma once

#include "app/audio/mixer.h"
#include "app/play/key_bindings.h"
#include "gamecore/formats/storage/settings_file.h"
#include "hostpanel/client/pins.h"

namespace fuseyard {

/// The user's settings, kept in an INI file. Every change is written at once.
class Preferences : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString playerName READ playerName WRITE setPlayerName NOTIFY changed)
    Q_PROPERTY(QString lastAddress READ lastAddress NOTIFY changed)
    Q_PROPERTY(bool darkTheme READ darkTheme WRITE setDarkTheme NOTIFY themeChanged)
    Q_PROPERTY(double masterVolume READ masterVolume WRITE setMasterVolume NOTIFY changed)
    Q_PROPERTY(double musicVolume READ musicVolume WRITE setMusicVolume NOTIFY changed)
    Q_PROPERTY(double effectsVolume READ effectsVolume WRITE setEffectsVolume NOTIFY changed)
    Q_PROPERTY(QVariantList keys READ keys NOTIFY keysChanged)
    Q_PROPERTY(QStringList recentFiles READ recentFiles NOTIFY recentFilesChanged)

public:
    explicit Preferences(const QString& path, QObject* parent = nullptr);
    /// Tries once more to write any changes that could not be written.
    ~Preferences() override;

    QString playerName() const;
    bool hasPlayerName() const { return playerName() != tr("Player"); }
    void setPlayerName(const QString& name) { store("player/name", name); }
    QString lastAddress() const { return m_file.value("player/address", "localhost").toString(); }
    void setLastAddress(const QString& address) { store("player/address", address); }
    /// Returns the certificate fingerprints of known servers, which are kept in the same file.
    Pins pins() const { return Pins(m_path); }
    /// Returns pairs of an address and a server's name, the most recent first.
    QList<std::pair<QString, QString>> recentServers() const;
    void addRecentServer(const QString& address, const QString& name);

    bool darkTheme() const { return m_file.value("window/theme").toString() != "light"; }
    void setDarkTheme(bool dark);

    audio::Volumes volumes() const { return {masterVolume(), musicVolume(), effectsVolume()}; }
    double masterVolume() const { return volume("sound/master", audio::Volumes().master); }
    double musicVolume() const { return volume("sound/music", audio::Volumes().music); }
    double effectsVolume() const { return volume("sound/effects", audio::Volumes().effects); }
    void setMasterVolume(double volume) { store("sound/master", volume); }
    void setMusicVolume(double volume) { store("sound/music", volume); }
    void setEffectsVolume(double volume) { store("sound/effects", volume); }

    const KeyBindings& bindings() const { return m_bindings; }
    /// The records of all games' bindings, and then of the map's that was last given to `useMap`.
    QVariantList keys() const {
        return m_bindings.records(nullptr, 2) + m_bindings.ofMap().records(m_mapKeyboardSeats);
    }
    /// Makes the actions that this map declares part of `bindings`, in place of those of the map before.
    void useMap(const Content& content);
    /// Returns the records of the actions of a map that is not being played. The arguments are those of `MapBindings`.
    Q_INVOKABLE QVariantList mapKeys(const QString& mapName, const QString& declaration) const;
    /// Binds a key, by its physical position if `scanCode` is given. Returns false if the key cannot be bound.
    Q_INVOKABLE bool rebind(const QString& id, int key, quint32 scanCode = 0);
    /// Returns whether pressing `key`, while the binding `id` waits for its new key, cancels the change.
    Q_INVOKABLE static bool cancelsBinding(const QString& id, int key);
    Q_INVOKABLE int keyboardSeats(const QString& game) const;
    Q_INVOKABLE void resetKeys();

    QStringList recentFiles() const { return m_file.value("editor/recent").toStringList(); }
    void addRecentFile(const QString& path);

    /// These two are for settings that only one part of the window uses, such as its layout.
    QVariant value(const QString& key) const { return m_file.value(key); }
    void store(const QString& key, const QVariant& value);

signals:
    void changed();
    void themeChanged();
    void keysChanged();
    void recentFilesChanged();
    /// The file could not be written. This is not signalled again until a write has succeeded.
    void storingFailed(const fuseyard::Diagnostic& error);

private:
    double volume(const char* key, double fallback) const;
    void write();
    QList<int> storedKeys(const QString& id) const;
    void storeKeys(const QString& id, const QList<int>& keys);
    /// Returns a map's default bindings, with those in their place that the player has chosen.
    MapBindings storedMapBindings(MapBindings defaults) const;

    QString m_path;
    SettingsFile m_file;
    bool m_lastWriteFailed = false;
    KeyBindings m_bindings;
    MapBindings m_mapDefaults;
    int m_mapKeyboardSeats = 1;
};

/// Leaves out the invite's match, which will be over by the next time, and its fingerprint, which is stored separately.
QString addressToRemember(const Invite& invite);

} // namespace fuseyard
