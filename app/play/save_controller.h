#pragma once

#include "app/play/player_storage.h"

namespace fuseyard {

class GameRunner;
class QuickSave;

/// Saves, loads and records the game that a runner shows, and tells the player the outcome in a notice.
class SaveController : public QObject {
    Q_OBJECT
    Q_PROPERTY(fuseyard::PlayerStorage* storage READ storage CONSTANT)

public:
    SaveController(GameRunner& runner, PlayerStorage& storage, QObject* parent = nullptr)
        : QObject(parent), m_runner(runner), m_storage(storage) {}

    Q_INVOKABLE void save(const QString& name);
    Q_INVOKABLE void load(const QString& path);
    Q_INVOKABLE void saveRecording();
    void quickSave();
    void quickLoad();
    /// Call this before a playtest begins, with the keys that `QuickSave` describes.
    void setPlaytestedDocument(const QStringList& keys) { m_documentKeys = keys; }

    PlayerStorage* storage() { return &m_storage; }

private:
    QuickSave quickSaveSlot() const;

    GameRunner& m_runner;
    PlayerStorage& m_storage;
    QStringList m_documentKeys;
};

} // namespace fuseyard
