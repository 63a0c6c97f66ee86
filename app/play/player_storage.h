#pragma once

#include "app/play/ghost_store.h"
#include "app/play/progress_store.h"
#include "gamecore/replay/recording.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/scene/models/record_model.h"

#include <QDir>

namespace fuseyard {

/// The player's files on this computer: saved games and recordings, each in a file of its own, ghosts and careers.
class PlayerStorage : public QObject {
    Q_OBJECT
    Q_PROPERTY(fuseyard::RecordModel* saves READ saves CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* recordings READ recordings CONSTANT)
    Q_PROPERTY(fuseyard::ProgressStore* progress READ progress CONSTANT)
    Q_PROPERTY(int maxNameLength READ maxNameLength CONSTANT)

public:
    explicit PlayerStorage(const QString& dataFolder, QObject* parent = nullptr);

    /// Saves a game under `name`, and replaces any saved game of that name.
    Result<> save(const QString& name, const Content& content, const World& world);
    /// Stores a recording under the map's name and the current time. Returns the path of the file.
    Result<QString> storeRecording(const Recording& recording);

    /// Returns what the player has earned in a mode, offline or as a guest of a server. Only offline games begin with
    /// it.
    Career career(const QString& mode) const;
    Result<> storeCareer(const QString& mode, const Career& career);

    QString pathOfSave(const QString& name) const;
    Q_INVOKABLE bool hasSave(const QString& name) const;
    /// Moves a file to the trash, or deletes it if the system has no trash.
    Q_INVOKABLE void remove(const QString& path);
    /// Reads the lists of saved games and recordings again.
    Q_INVOKABLE void refresh();

    /// Records of {id, name, when}, newest first. The id is the file's path.
    RecordModel* saves() { return &m_saves; }
    RecordModel* recordings() { return &m_recordings; }
    const GhostStore& ghosts() const { return m_ghosts; }
    ProgressStore* progress() { return &m_progress; }
    static int maxNameLength() { return 48; }

private:
    QString m_careersPath;
    QDir m_saveFolder;
    QDir m_recordingFolder;
    GhostStore m_ghosts;
    RecordModel m_saves{this};
    RecordModel m_recordings{this};
    ProgressStore m_progress;
};

Result<SavedGame> openSavedGame(const QString& path);
/// Creates the folder if it is missing. Any thread may call it.
Result<> storeSavedGame(const QString& path, const Content& content, const World& world);

} // namespace fuseyard
