#pragma once

#include "gamecore/collaboration/messages.h"
#include "gamecore/collaboration/rebase.h"

#include <deque>

namespace fuseyard::collab {

/// An edit of which some or all could not be applied.
struct Loss {
    QString label;
    QStringList reasons;
    Map intended;            ///< The map as its author saw it after the edit.
    bool isUndo = false;     ///< It only spared the work of others, so nothing of the designer's is gone.
    bool isRollback = false; ///< It is no edit, but all that a restored backup has taken away.
};

/// One designer's copy of a shared map. It knows no network: the caller passes it the server's messages, and sends what
/// `takeSubmission` returns.
///
/// It has the server's latest revision, and the designer's edits that have no receipt yet. What it shows is that
/// revision with those edits repeated on it. Only the server's patches change the revision, so all replicas show the
/// same map once they have nothing left to send.
class MapReplica {
public:
    /// The sequence number of an edit.
    using EditId = int;
    /// How many finished edits can still be reverted.
    static constexpr int undoDepth = 256;

    /// `id` is sixteen random bytes. Until the first Welcome it shows `map`, which may be empty if nobody edits it.
    explicit MapReplica(QByteArray id, const Map& map = {}) : m_id(std::move(id)), m_confirmed(map), m_shown(map) {}

    const QByteArray& id() const { return m_id; }
    /// After the revision has changed, this takes a time that grows with the number of pending edits.
    const Map& map();
    int revision() const { return m_revision.number; }
    /// Returns the message with which a connection must begin now.
    Join join() const { return {.replica = m_id, .known = m_revision}; }
    /// The edits that the server has not acknowledged.
    int pendingCount() const { return static_cast<int>(m_pending.size()); }
    bool isConnected() const { return m_isConnected; }

    /// The edit may have been made on an earlier state than `map`.
    EditId submit(const QString& label, const Edit& edit);
    /// Adds an edit that takes back an earlier one, except where others have written since. Reverting that one is a
    /// redo. Each edit can be reverted once. Returns nothing if it is too old.
    std::optional<EditId> revert(EditId id, const QString& label);

    /// These fail for what no honest server sends. The connection must then be dropped.
    Result<> receive(const Welcome& welcome);
    Result<> receive(const Update& update);
    Result<> receive(const Receipt& receipt);
    void disconnect();
    /// Returns the next edit to send, unless one is on its way or there is no connection.
    std::optional<Submit> takeSubmission();
    std::vector<Loss> takeLosses() { return std::exchange(m_losses, {}); }

    /// Returns all that is needed to go on after the program has ended.
    QByteArray save() const;
    /// Save the result again before it sends anything, so that no later run uses its sequence numbers.
    static Result<MapReplica> load(const QByteArray& bytes);

private:
    /// One edit of the designer.
    struct Record {
        EditId id = 0;
        QString label = {};
        Edit authored = {}; ///< It is always repeated from this, so that nothing is lost by steps.
        Edit applied = {};  ///< What it does to the state that now comes before it.
        EditId reverts = 0;
        QStringList losses = {};
        /// The log's time when the server applied it. Until then, it comes after all that the log has seen.
        std::optional<WriteLog::Stamp> appliedAt = {};
    };

    EditId add(Record record);
    /// Sees to it that this many of the pending edits have been repeated on the revision.
    void showFirst(int count);
    void show(Record& record);
    /// Goes back to the bare revision.
    void invalidate();
    void finishFirst(const QStringList& losses);
    const Record* find(EditId id) const;

    QByteArray m_id;
    Map m_confirmed;
    Map m_shown; ///< The revision with the first `m_shownCount` pending edits.
    int m_shownCount = 0;
    RevisionMark m_revision;
    EditId m_lastId = 0;
    std::deque<Record> m_pending;
    std::deque<Record> m_finished;
    WriteLog m_othersWrites;
    bool m_isConnected = false;
    bool m_isFirstSent = false;
    std::vector<Loss> m_losses;
};

} // namespace fuseyard::collab
