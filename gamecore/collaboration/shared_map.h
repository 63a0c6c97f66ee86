#pragma once

#include "gamecore/collaboration/map_journal.h"
#include "gamecore/collaboration/rebase.h"

#include <deque>

namespace fuseyard::collab {

/// Who makes a revision, and when.
struct Authorship {
    QString name;
    qint64 time = 0;
};

/// The server's copy of a map, which puts all edits into one order. Each becomes a revision with an exact patch, so
/// whoever applies those has the same map.
///
/// Nothing that it returns may be sent before `sync` has succeeded. If that fails, drop it and open the folder again.
class SharedMap {
public:
    /// What a request has led to. There is no update if the map is as it was.
    struct Outcome {
        std::optional<Update> update = {};
        Receipt receipt = {};
        QStringList removedLevels = {}; ///< The names of those that a designer's edit has removed.
        int sparedEdits = 0;            ///< How many edits could not be taken back in full.
    };

    /// The folder must exist and be empty, and the map must be shareable.
    static Result<SharedMap> create(const QString& folder, const Map& map, const Authorship& author);
    static Result<SharedMap> open(const QString& folder, Warnings& warnings);

    const Map& map() const { return m_recent.back(); }
    int revision() const { return m_latest.number; }
    /// Fills in what a replica needs in order to go on.
    Welcome welcome(const Join& join);

    /// Takes any edit. One that it has seen before is not applied again.
    Outcome submit(const QByteArray& replica, const Submit& submit, const Authorship& author);
    Result<> sync();

    /// These read the journal, so they sync first, and their time grows with how far back they go.
    Result<std::vector<Revision>> history(int before, int count);
    Result<Outcome> restore(int revision, const Authorship& author);
    /// Undoes all edits of the designer `name`, but spares whatever others have written since each of them.
    Result<Outcome> takeBack(const QString& name, const Authorship& author);
    /// Returns the first revision or a recent one, whichever differs least from `map`.
    Result<Map> closestTo(const Map& map);

private:
    explicit SharedMap(const QString& folder) : m_journal(folder) {}

    Outcome applySubmitted(const QByteArray& replica, const Submit& submit, const Authorship& author);
    /// Makes `next` the new revision, if it differs and may be shared.
    Result<std::optional<Update>> commit(const Map& next, const QString& label, const Authorship& author,
                                         const ReplicaRecord& source);
    Result<> checkSize(const Map& next, qsizetype patchBytes);
    void remember(const ReplicaRecord& record);
    Receipt lastReceiptOf(const QByteArray& replica) const;
    /// A revision that can no longer be read counts as gone.
    bool isInHistory(const RevisionMark& mark);
    Result<Map> mapAt(int revision);
    /// Visits the revisions with their edits, the newest first, until `visit` returns false.
    Result<> visitEdits(const std::function<bool(const Revision&, const Edit&)>& visit);

    MapJournal m_journal;
    Revision m_latest;
    std::deque<Map> m_recent;              ///< The latest revisions, on one of which an edit must be based.
    std::vector<ReplicaRecord> m_replicas; ///< The one that edited last comes last.
    qsizetype m_snapshotBound = 0;         ///< About the most bytes that a snapshot can have by now.
};

} // namespace fuseyard::collab
