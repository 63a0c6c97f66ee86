#pragma once

#include "gamecore/replay/recording.h"
#include "gamecore/replay/saved_game.h"
#include "hostpanel/panel/record_model.h"

#include <QDir>

namespace fuseyard {

/// What the player keeps on this computer: saved games and recordings, one file each, and careers.
class Library : public QObject {
    Q_OBJECT
    Q_PROPERTY(fuseyard::RecordModel* saves READ saves CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* recordings READ recordings CONSTANT)
    Q_PROPERTY(int longestName READ longestName CONSTANT)

public:
    explicit Library(const QString& dataFolder, QObject* parent = nullptr);

    /// Replaces the slot of that name, if there is one.
    Result<> save(const QString& name, const Content& content, const World& world);
    /// Under the map's name and the time. Returns the file's path.
    Result<QString> keep(const Recording& recording);

    /// What play on this computer, and play as a guest, has earned in a mode. Only the former begins with it.
    Career career(const QString& mode) const;
    Result<> keepCareer(const QString& mode, const Career& career);

    QString pathOfSave(const QString& name) const;
    Q_INVOKABLE bool hasSave(const QString& name) const;
    /// To the trash, where the system has one.
    Q_INVOKABLE void remove(const QString& path);
    Q_INVOKABLE void refresh();

    /// Records of {id, name, when}, newest first. The id is the file's path.
    RecordModel* saves() { return &m_saves; }
    RecordModel* recordings() { return &m_recordings; }
    static int longestName() { return 48; }

private:
    Result<> write(const QString& path, const QByteArray& bytes);

    QString m_careersPath;
    QDir m_saveFolder;
    QDir m_recordingFolder;
    RecordModel m_saves{this};
    RecordModel m_recordings{this};
};

Result<SavedGame> openSavedGame(const QString& path);

} // namespace fuseyard
