#pragma once

#include "app/play/progress_store.h"

namespace fuseyard {

/// Saves the progress of one local game whenever its players reach another level or lose, and empties its slot when
/// they win.
///
/// A game that begins behind the one in its slot, such as a new game, must not replace that by accident. It asks the
/// player when it would first be saved.
class AutoSave : public QObject {
    Q_OBJECT
    /// The record in `ProgressStore::games` of the game that would be replaced.
    Q_PROPERTY(QVariantMap savedGame READ savedGame NOTIFY permissionNeeded)

public:
    explicit AutoSave(ProgressStore& store, QObject* parent = nullptr) : QObject(parent), m_store(store) {}

    /// Begins to follow a game, unless its mode keeps no progress.
    void begin(ContentPtr content, const World& world);
    void stop() { m_content.reset(); }
    /// Call this after each tick.
    void update(const World& world);
    /// Answers `permissionNeeded`. Without this answer, the game is never saved.
    Q_INVOKABLE void replaceSavedGame();

    QVariantMap savedGame() const { return m_store.recordOf(m_slot); }

signals:
    void permissionNeeded();

private:
    enum class Permission : std::uint8_t { Given, NotAsked, Withheld };

    void save(World world);

    ProgressStore& m_store;
    ContentPtr m_content; ///< It is null while no game is followed.
    QString m_slot;
    Permission m_permission = Permission::Withheld;
    std::optional<World> m_unsaved; ///< The world about which the player was asked.
    int m_level = 0;
    Status m_status = Status::Playing;
    bool m_leftFirstLevel = false;
};

} // namespace fuseyard
