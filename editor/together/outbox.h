#pragma once

#include "gamecore/collaboration/map_replica.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace fuseyard {

/// All that an editor needs in order to be in a shared map, with or without a connection.
struct Membership {
    QString invite;
    int role = collab::Viewer;
    collab::MapReplica replica;
};

/// Keeps the edits that the server has not acknowledged in a file, so that they outlast the editor's closing or a
/// crash. The file exists only while there are any. It holds the invite, so only its owner may read it.
class Outbox final : public QObject {
    Q_OBJECT

public:
    /// `membership` must outlive it. `file` need not exist.
    Outbox(const Membership& membership, const QString& file);
    /// Writes what has not been written yet.
    ~Outbox() override;

    /// Call it when the pending edits have changed.
    void scheduleWrite();
    /// Returns once the file is up to date.
    Result<> writeNow();
    /// Removes the file for good, because the edits are kept elsewhere.
    void discard();

    static QString newFileIn(const QString& folder);
    /// Returns the files in a folder that no running program has locked.
    static QStringList abandonedIn(const QString& folder);
    static Result<Membership> read(const QString& file);

signals:
    /// The error is empty once writing works again.
    void troubleChanged(const QString& error);

private:
    void writeInBackground();

    const Membership& m_membership;
    QString m_file;
    QLockFile m_lock;
    QTimer m_delay{this};
    QThreadPool m_writer; ///< It has one thread, so that writes keep their order.
    bool m_mayExist;
    bool m_isDiscarded = false;
    QString m_trouble;
};

} // namespace fuseyard
