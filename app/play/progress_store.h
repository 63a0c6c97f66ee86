#pragma once

#include "gamecore/replay/saved_game.h"
#include "gamecore/scene/models/record_model.h"

#include <QThreadPool>

namespace fuseyard {

class PlayerStorage;

/// How far the game in a progress slot has come.
struct SavedProgress {
    QString title = {}; ///< That of the map.
    int level = 0;
    QString levelName = {};
    Tick ticks = 0;
    bool leftFirstLevel = false;
};

/// The games that were saved automatically, with one slot for each map and mode.
///
/// A slot is an ordinary saved game. As that holds its whole map and can be large, it is written on another thread, and
/// an index file holds what the menus show of it.
class ProgressStore : public QObject {
    Q_OBJECT
    /// Records of {id, title, level, levelName, time}, newest first. The id is the path of the saved game.
    Q_PROPERTY(fuseyard::RecordModel* games READ games CONSTANT)

public:
    ProgressStore(const PlayerStorage& storage, QString indexPath, QObject* parent = nullptr);
    /// Waits for the slots that are being written.
    ~ProgressStore() override;

    static QString slotOf(const Map& map, const QString& mode);

    /// Returns nothing for an empty slot. It waits for the slots that are being written.
    std::optional<SavedProgress> find(const QString& slot);
    /// Replaces the slot in the background, and then signals `saved` or `savingFailed`.
    void save(const QString& slot, SavedGame game, const SavedProgress& progress);
    void clear(const QString& slot);
    void waitForWrites() { m_writer.waitForDone(); }

    /// Returns the slot's record in `games`, or an empty one.
    QVariantMap recordOf(const QString& slot) const;
    /// Reads the index again.
    void refresh();
    RecordModel* games() { return &m_games; }

signals:
    void saved();
    void savingFailed(const fuseyard::Diagnostic& error);
    /// The records in `games` are different.
    void changed();

private:
    const PlayerStorage& m_storage;
    QString m_indexPath;
    RecordModel m_games{this};
    QThreadPool m_writer; ///< It has one thread, so that writes happen in order.
};

} // namespace fuseyard
