#include "gamecore/collaboration/shared_map.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/patch/patch_bytes.h"

#include <QCryptographicHash>

#include <ranges>

namespace fuseyard::collab {
namespace {

constexpr std::size_t recentRevisions = 32;
/// This leaves room below the limit of a patch, which a snapshot must keep in order to be sent.
constexpr qsizetype largestSnapshot = qsizetype{96} << 20;

/// The journal's patches were checked when they came, and its checksums vouch for them.
Result<> applyStored(QByteArrayView bytes, Map& map) {
    return readPatch(bytes).and_then([&](const MapPatch& patch) { return apply(patch, map); });
}

/// Returns the map of one of the segment's revisions.
Result<Map> replay(const Segment& segment, int revision) {
    Map map;
    Result<> applied = applyStored(segment.checkpoint.snapshot, map);
    for (const JournalEntry& entry : segment.entries)
        if (applied && entry.revision.number <= revision)
            applied = applyStored(entry.patch, map);
    return applied.map([&] { return std::move(map); });
}

QByteArray digestAfter(const QByteArray& previous, const QByteArray& patch) {
    constexpr qsizetype digestBytes = 8;
    return QCryptographicHash::hash(previous + patch, QCryptographicHash::Sha256).first(digestBytes);
}

Diagnostic tooLargeToShare() {
    return {phrase("a shared map can have at most %1 MiB of content", largestSnapshot >> 20)};
}

} // namespace

Result<SharedMap> SharedMap::create(const QString& folder, const Map& map, const Authorship& author) {
    Checkpoint first{{0, author.time, author.name, phrase("Share the map")}, writeSnapshot(map)};
    if (first.snapshot.size() > largestSnapshot)
        return failure(tooLargeToShare());
    first.revision.digest = digestAfter({}, first.snapshot);
    Warnings ignored;
    return MapJournal(folder).beginSegment(first).and_then([&] { return open(folder, ignored); });
}

Result<SharedMap> SharedMap::open(const QString& folder, Warnings& warnings) {
    SharedMap shared(folder);
    const Result<Segment> segment = shared.m_journal.open(warnings);
    if (!segment)
        return failure(segment.error());
    shared.m_latest = segment->checkpoint.revision;
    shared.m_replicas = segment->checkpoint.replicas;
    shared.m_snapshotBound = segment->checkpoint.snapshot.size();
    for (const JournalEntry& entry : segment->entries) {
        shared.m_latest = entry.revision;
        shared.m_snapshotBound += entry.patch.size();
        shared.remember(entry.source);
    }
    Result<Map> map = replay(*segment, shared.revision());
    if (!map)
        return failure(map.error().inFile(folder));
    shared.m_recent.push_back(*std::move(map));
    return shared;
}

Welcome SharedMap::welcome(const Join& join) {
    return {.revision = revision(),
            .snapshot = writeSnapshot(map()),
            .last = lastReceiptOf(join.replica),
            .digest = m_latest.digest,
            .wentBack = !isInHistory(join.known)};
}

bool SharedMap::isInHistory(const RevisionMark& mark) {
    if (mark.digest.isEmpty() || mark.digest == m_latest.digest)
        return true;
    if (mark.number >= revision())
        return false;
    const Result<std::vector<Revision>> found = history(mark.number + 1, 1);
    return found && !found->empty() && found->front().digest == mark.digest;
}

SharedMap::Outcome SharedMap::submit(const QByteArray& replica, const Submit& submit, const Authorship& author) {
    const Receipt last = lastReceiptOf(replica);
    if (submit.sequence <= last.sequence)
        return {.receipt = submit.sequence == last.sequence ? last : Receipt{submit.sequence}};
    if (submit.base > revision() || revision() - submit.base >= countOf(m_recent))
        return {.receipt = {.sequence = submit.sequence, .stale = true}};
    Outcome outcome = applySubmitted(replica, submit, author);
    remember({replica, outcome.receipt});
    return outcome;
}

SharedMap::Outcome SharedMap::applySubmitted(const QByteArray& replica, const Submit& submit,
                                             const Authorship& author) {
    constexpr qsizetype longestLoss = 300;
    const auto refusal = [&](const Diagnostic& why) {
        return Outcome{.receipt = {.sequence = submit.sequence,
                                   .losses = {phrase("The server refused it: %1", why.toString())},
                                   .refused = true}};
    };
    const Map& base = at(m_recent, countOf(m_recent) - 1 - (revision() - submit.base));
    const Result<Map> edited = withPatch(base, submit.patch);
    if (!edited)
        return refusal(edited.error());
    const Rebased rebased = rebase({base, *edited}, map(), {.yields = submit.yields});
    Receipt receipt{submit.sequence};
    for (const QString& loss :
         (QStringList(submit.losses.begin(), submit.losses.end()) + rebased.losses).mid(0, mostLosses))
        receipt.losses.push_back(loss.left(longestLoss));
    const QStringList removed = rebased.map.levels.size() < map().levels.size()
                                    ? namesOfRemovedLevels(diff(map(), rebased.map))
                                    : QStringList();
    const Result<std::optional<Update>> update = commit(rebased.map, submit.label, author, {replica, receipt});
    if (!update)
        return refusal(update.error());
    return {*update, receipt, removed};
}

Result<std::optional<Update>> SharedMap::commit(const Map& next, const QString& label, const Authorship& author,
                                                const ReplicaRecord& source) {
    const MapPatch patch = diff(map(), next);
    if (patch.isEmpty())
        return std::nullopt;
    // The revision is made from the bytes, as everyone else will make it.
    const QByteArray bytes = writePatch(patch);
    Result<Map> made = withPatch(map(), bytes);
    if (const Result<> fits = made.and_then([&](const Map& map) { return checkSize(map, bytes.size()); }); !fits)
        return failure(fits.error());

    m_latest = {revision() + 1,
                author.time,
                author.name,
                label.left(longestLabel),
                summaryOf(patch, *made),
                digestAfter(m_latest.digest, bytes)};
    m_journal.add({m_latest, bytes, source});
    m_recent.push_back(*std::move(made));
    if (m_recent.size() > recentRevisions)
        m_recent.pop_front();
    return Update{.revision = revision(), .patch = bytes, .digest = m_latest.digest};
}

/// A snapshot grows by no more than the patches since the last one, so it is rarely necessary to write one.
Result<> SharedMap::checkSize(const Map& next, qsizetype patchBytes) {
    qsizetype bound = m_snapshotBound + patchBytes;
    if (bound > largestSnapshot)
        bound = writeSnapshot(next).size();
    if (bound > largestSnapshot)
        return failure(tooLargeToShare());
    m_snapshotBound = bound;
    return {};
}

Result<> SharedMap::sync() {
    return m_journal.sync().and_then([this] {
        if (!m_journal.isSegmentFull())
            return Result<>();
        return m_journal.beginSegment({m_latest, writeSnapshot(map()), m_replicas});
    });
}

void SharedMap::remember(const ReplicaRecord& record) {
    if (record.replica.isEmpty())
        return;
    std::erase_if(m_replicas, [&](const ReplicaRecord& old) { return old.replica == record.replica; });
    if (countOf(m_replicas) == ReplicaRecord::longestList)
        m_replicas.erase(m_replicas.begin());
    m_replicas.push_back(record);
}

Receipt SharedMap::lastReceiptOf(const QByteArray& replica) const {
    const auto found = std::ranges::find(m_replicas, replica, &ReplicaRecord::replica);
    return found == m_replicas.end() ? Receipt() : found->receipt;
}

Result<std::vector<Revision>> SharedMap::history(int before, int count) {
    const int newest = before > 0 ? before - 1 : revision();
    std::vector<Revision> revisions;
    const auto list = [&](const Revision& each) {
        if (each.number <= newest && countOf(revisions) < count)
            revisions.push_back(each);
    };
    const auto listSegment = [&](const Segment& segment) -> Result<bool> {
        for (const auto& entry : std::views::reverse(segment.entries))
            list(entry.revision);
        if (segment.checkpoint.revision.number == 0)
            list(segment.checkpoint.revision);
        return countOf(revisions) < count;
    };
    return sync().and_then([&] { return m_journal.visitBackwards(newest, listSegment); }).map([&] {
        return revisions;
    });
}

Result<Map> SharedMap::mapAt(int revision) {
    Result<Map> found = failure(phrase("the map has no revision %1", revision));
    if (revision > this->revision())
        return found;
    const auto take = [&](const Segment& segment) -> Result<bool> {
        found = replay(segment, revision);
        return false;
    };
    return sync().and_then([&] { return m_journal.visitBackwards(revision, take); }).and_then([&] { return found; });
}

Result<SharedMap::Outcome> SharedMap::restore(int revision, const Authorship& author) {
    return mapAt(revision)
        .and_then([&](const Map& old) { return commit(old, phrase("Restore revision %1", revision), author, {}); })
        .map([](const std::optional<Update>& update) { return Outcome{update}; });
}

Result<> SharedMap::visitEdits(const std::function<bool(const Revision&, const Edit&)>& visit) {
    Edit edit{map(), map()};
    const auto visitSegment = [&](const Segment& segment) -> Result<bool> {
        for (const auto& entry : std::views::reverse(segment.entries)) {
            edit.after = edit.before;
            const Result<> undone = readPatch(entry.patch).and_then([&](const MapPatch& patch) {
                return apply(inverse(patch), edit.before);
            });
            if (!undone)
                return failure(undone.error());
            if (!visit(entry.revision, edit))
                return false;
        }
        return true;
    };
    return sync().and_then([&] { return m_journal.visitBackwards(revision(), visitSegment); });
}

Result<SharedMap::Outcome> SharedMap::takeBack(const QString& name, const Authorship& author) {
    // The walk goes back in time, so at each edit the log holds exactly what the others have written since.
    WriteLog later;
    Map result = map();
    bool hasEdits = false;
    int spared = 0;
    const Result<> walked = visitEdits([&](const Revision& each, const Edit& edit) {
        if (each.author == name) {
            const Rebased undone = rebase(edit.inverse(), result, {.yields = true, .log = &later});
            result = undone.map;
            spared += undone.losses.isEmpty() ? 0 : 1;
            hasEdits = true;
        } else {
            noteWrites(edit, later);
        }
        return true;
    });
    if (!walked)
        return failure(walked.error());
    if (!hasEdits)
        return failure(phrase("the history has no edit by \"%1\"", excerpt(name)));
    return commit(result, phrase("Take back the edits of %1", name), author, {})
        .map([&](const std::optional<Update>& update) { return Outcome{.update = update, .sparedEdits = spared}; });
}

Result<Map> SharedMap::closestTo(const Map& map) {
    constexpr int mostCompared = 500;
    Map closest = this->map();
    qsizetype least = writePatch(diff(closest, map)).size();
    const auto consider = [&](const Map& candidate) {
        if (const qsizetype distance = writePatch(diff(candidate, map)).size(); distance < least) {
            closest = candidate;
            least = distance;
        }
    };
    const Result<> walked = visitEdits([&](const Revision& each, const Edit& edit) {
        consider(edit.before);
        return revision() - each.number < mostCompared;
    });
    return walked.and_then([this] { return mapAt(0); }).map([&](const Map& first) {
        consider(first);
        return closest;
    });
}

} // namespace fuseyard::collab
