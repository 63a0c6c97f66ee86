#include "gamecore/collaboration/map_replica.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/patch/patch_bytes.h"
#include "gamecore/protocol/record_codec.h"

namespace fuseyard::collab {
namespace {

/// A pending edit as it is stored. Each map is a patch on the one that was stored before it.
struct SavedEdit {
    static constexpr int longestList = 1'000'000;
    int id = 0;
    QString label;
    int reverts = 0;
    QByteArray before;
    QByteArray after;
    static auto fields(auto& m) { return std::tie(m.id, m.label, m.reverts, m.before, m.after); }
};

/// A replica as it is stored.
struct SavedReplica {
    QByteArray id;
    int lastId = 0;
    QByteArray confirmed;
    std::vector<SavedEdit> pending = {};
    RevisionMark revision = {};
    static auto fields(auto& m) { return std::tie(m.id, m.lastId, m.confirmed, m.pending, m.revision); }
};

} // namespace

const Map& MapReplica::map() {
    showFirst(pendingCount());
    return m_shown;
}

MapReplica::EditId MapReplica::submit(const QString& label, const Edit& edit) {
    return add({.label = label, .authored = edit});
}

std::optional<MapReplica::EditId> MapReplica::revert(EditId id, const QString& label) {
    showFirst(pendingCount());
    const Record* reverted = find(id);
    if (!reverted)
        return std::nullopt;
    return add({.label = label, .authored = reverted->applied.inverse(), .reverts = id});
}

MapReplica::EditId MapReplica::add(Record record) {
    Q_ASSERT(!m_shown.levels.empty());
    ++m_lastId;
    record.id = m_lastId;
    m_pending.push_back(std::move(record));
    return m_lastId;
}

void MapReplica::show(Record& record) {
    Precedence precedence{.yields = record.reverts != 0};
    // An undo takes back what its edit has really done, which changes for as long as that is pending.
    if (const Record* reverted = find(record.reverts)) {
        record.authored = reverted->applied.inverse();
        precedence.log = &m_othersWrites;
        precedence.since = reverted->appliedAt.value_or(m_othersWrites.now());
    }
    Rebased rebased = rebase(record.authored, m_shown, precedence);
    record.applied = {m_shown, rebased.map};
    record.losses = rebased.losses;
    m_shown = std::move(rebased.map);
}

void MapReplica::showFirst(int count) {
    for (; m_shownCount < count; ++m_shownCount)
        if (Record& record = at(m_pending, m_shownCount); !record.appliedAt)
            show(record);
}

void MapReplica::invalidate() {
    m_shown = m_confirmed;
    m_shownCount = 0;
}

Result<> MapReplica::receive(const Welcome& welcome) {
    Result<Map> map = readSnapshot(welcome.snapshot);
    if (!map)
        return failure(map.error());
    if (welcome.wentBack && m_confirmed != *map)
        m_losses.push_back({.label = {}, .reasons = {}, .intended = this->map(), .isRollback = true});
    // The server may have applied edits whose receipts were lost, or that an earlier run did not live to cross off.
    while (!m_pending.empty() && m_pending.front().id <= welcome.last.sequence) {
        showFirst(1);
        const Record& first = m_pending.front();
        const bool isLast = first.id == welcome.last.sequence;
        if (!first.appliedAt && !(isLast && welcome.last.refused))
            m_confirmed = first.applied.after;
        finishFirst(isLast ? QStringList(welcome.last.losses.begin(), welcome.last.losses.end()) : QStringList());
    }
    // After a backup was restored, the server no longer has an edit that it had passed on.
    if (!m_pending.empty())
        m_pending.front().appliedAt.reset();
    if (!m_finished.empty() && m_confirmed != *map)
        noteWrites({m_confirmed, *map}, m_othersWrites);
    m_confirmed = *std::move(map);
    m_revision = {welcome.revision, welcome.digest};
    m_lastId = std::max(m_lastId, welcome.last.sequence);
    m_isConnected = true;
    m_isFirstSent = false;
    invalidate();
    return {};
}

Result<> MapReplica::receive(const Update& update) {
    const bool isOwn = m_isFirstSent && update.sequence == m_pending.front().id;
    if (!m_isConnected || update.revision - 1 != revision())
        return failure(phrase("the revisions came out of order"));
    Result<Map> next = withPatch(m_confirmed, update.patch);
    if (!next)
        return failure(next.error());
    const Edit edit{m_confirmed, *std::move(next)};
    m_confirmed = edit.after;
    m_revision = {update.revision, update.digest};
    if (isOwn) {
        Record& first = m_pending.front();
        const bool isAsExpected = m_shownCount > 1 && first.applied.after == edit.after;
        first.applied = edit;
        first.appliedAt = m_othersWrites.now();
        // This keeps a long queue from being repeated for each of its edits.
        if (isAsExpected)
            return {};
    } else if (!m_finished.empty()) {
        noteWrites(edit, m_othersWrites);
    }
    invalidate();
    return {};
}

Result<> MapReplica::receive(const Receipt& receipt) {
    if (!m_isFirstSent || receipt.sequence != m_pending.front().id)
        return failure(phrase("a receipt came for an edit that was not sent"));
    m_isFirstSent = false;
    if (receipt.stale)
        return {};
    const bool hasChangedNothing = !m_pending.front().appliedAt;
    if (hasChangedNothing)
        m_pending.front().applied = {m_confirmed, m_confirmed};
    finishFirst({receipt.losses.begin(), receipt.losses.end()});
    if (hasChangedNothing)
        invalidate();
    return {};
}

void MapReplica::disconnect() {
    m_isConnected = false;
    m_isFirstSent = false;
}

std::optional<Submit> MapReplica::takeSubmission() {
    while (m_isConnected && !m_isFirstSent && !m_pending.empty()) {
        showFirst(1);
        Record& first = m_pending.front();
        const MapPatch patch = diff(m_confirmed, first.applied.after);
        if (patch.isEmpty()) {
            finishFirst(QStringList(first.losses));
            continue;
        }
        const QByteArray bytes = writePatch(patch);
        if (bytes.size() > maxPatchBytes) {
            first.applied.after = first.applied.before;
            finishFirst({phrase("It is larger than the limit of %1 MiB.", maxPatchBytes >> 20)});
            invalidate();
            continue;
        }
        m_isFirstSent = true;
        return Submit{first.id, revision(),         first.label.left(longestLabel),
                      bytes,    first.reverts != 0, {first.losses.begin(), first.losses.end()}};
    }
    return std::nullopt;
}

void MapReplica::finishFirst(const QStringList& losses) {
    Record record = std::move(m_pending.front());
    m_pending.pop_front();
    m_shownCount = std::max(0, m_shownCount - 1);
    if (!losses.isEmpty())
        m_losses.push_back({record.label, losses, record.authored.after, record.reverts != 0});
    record.authored = {};
    record.appliedAt = record.appliedAt.value_or(m_othersWrites.now());
    std::erase_if(m_finished, [&](const Record& old) { return old.id == record.reverts; });
    if (countOf(m_finished) == undoDepth)
        m_finished.pop_front();
    m_finished.push_back(std::move(record));
}

const MapReplica::Record* MapReplica::find(EditId id) const {
    for (const std::deque<Record>* records : {&m_pending, &m_finished}) {
        const auto found = std::ranges::lower_bound(*records, id, {}, &Record::id);
        if (found != records->end() && found->id == id)
            return &*found;
    }
    return nullptr;
}

QByteArray MapReplica::save() const {
    SavedReplica saved{m_id, m_lastId, writeSnapshot(m_confirmed), {}, m_revision};
    const Map* previous = &m_confirmed;
    for (const Record& record : m_pending) {
        // The revision already has an edit that is only waiting for its receipt.
        if (record.appliedAt)
            continue;
        const auto& [before, after] = record.authored;
        saved.pending.push_back({record.id, record.label, record.reverts, writePatch(diff(*previous, before)),
                                 writePatch(diff(before, after))});
        previous = &after;
    }
    return protocol::codec::bytesOf(saved);
}

Result<MapReplica> MapReplica::load(const QByteArray& bytes) {
    // The run that saved it may have sent further edits before it ended. New ones must not be taken for those.
    constexpr int sequenceGap = 1'000'000;
    const std::optional<SavedReplica> saved = protocol::codec::parse<SavedReplica>(bytes);
    if (!saved || saved->lastId > std::numeric_limits<int>::max() - 2 * sequenceGap)
        return failure(phrase("the stored edits are damaged"));
    Result<Map> map = readSnapshot(saved->confirmed);
    if (!map)
        return failure(map.error());
    MapReplica replica(saved->id, *map);
    replica.m_revision = saved->revision;
    replica.m_lastId = saved->lastId + sequenceGap;
    // The designer's own edits are not checked here, so that the server can say what is wrong with one.
    const auto advance = [&](const QByteArray& patch) {
        return readPatch(patch).and_then([&](const MapPatch& read) { return apply(read, *map); });
    };
    for (const SavedEdit& edit : saved->pending) {
        Record record{.id = edit.id, .label = edit.label, .reverts = edit.reverts};
        const Result<> read = advance(edit.before).and_then([&] {
            record.authored.before = *map;
            return advance(edit.after);
        });
        if (!read)
            return failure(read.error());
        record.authored.after = *map;
        replica.m_pending.push_back(std::move(record));
    }
    return replica;
}

} // namespace fuseyard::collab
