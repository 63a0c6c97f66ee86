#include "gamecore/collaboration/file_sync.h"

#include "gamecore/collaboration/hand_edits.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/collaboration/stored_records.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/patch/patch_bytes.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

#include <ranges>

namespace fuseyard::collab {
namespace {

constexpr StoredFormat syncStateFormat{"fuseyard sync state", 1};

} // namespace

Result<FileSync> FileSync::begin(const QString& path, const Options& options) {
    const QStringList& allowedFolders = options.allowedFolders;
    FileSync sync(QFileInfo(path).absoluteFilePath());
    sync.m_replaces = options.replaces;
    const QString folder = QFileInfo(sync.m_path).path();
    if (const Result<bool> recovered = recoverInterruptedSave(folder); !recovered)
        return failure(recovered.error());
    if (QFileInfo::exists(sync.m_path)) {
        const Result<QByteArray> text = readPlainFile(sync.m_path);
        const Result<OpenedMap> opened =
            text.and_then([&](const QByteArray&) { return openMap(sync.m_path, {.allowedFolders = allowedFolders}); });
        if (!opened)
            return failure(opened.error());
        if (opened->place.format != Format::Native)
            return failure(
                {phrase("is not in Fuseyard's own format"), phrase("Convert it to a .fuse.yaml file"), path});
        const Result<Map> local = packForSharing(opened->map);
        if (!local)
            return failure(local.error().inFile(path));
        sync.m_text = *text;
        sync.m_original = opened->map;
        sync.m_local = *local;
        sync.m_maySendAnyFile =
            std::ranges::any_of(allowedFolders, [&](const QString& each) { return liesWithin(folder, each); });
    }
    if (sync.m_text && QFileInfo::exists(sync.statePath())) {
        const Result<State> state = readRecordFile<State>(sync.statePath(), syncStateFormat);
        if (!state)
            return failure({state.error().cause, phrase("Remove it, and sync again"), sync.statePath()});
        sync.m_state = *state;
    }
    // Copies of a folder must not share an identity, so one lasts only until its run is over.
    if (sync.m_state.replica.isEmpty())
        sync.m_state.replica = QUuid::createUuid().toRfc4122();
    return sync;
}

Result<std::optional<Message>> FileSync::receive(const Message& message) {
    if (m_report)
        return std::nullopt;
    return std::visit([this](const auto& specific) { return this->take(specific); }, message);
}

FileSync::Answer FileSync::take(const Welcome& welcome) {
    Result<Map> shared = readSnapshot(welcome.snapshot);
    if (!shared)
        return failure(shared.error());
    m_shared = *std::move(shared);
    m_sharedName = welcome.name;
    m_revision = {welcome.revision, welcome.digest};
    m_role = welcome.role;
    if (m_state.map != welcome.id)
        m_state = {.map = welcome.id, .replica = m_state.replica, .sequence = m_state.sequence};
    if (!m_text)
        return finish();

    const Receipt& last = welcome.last;
    if (!m_state.sent.isEmpty() && last.sequence == m_state.sequence && !last.refused) {
        m_state.base = m_state.sent;
        m_progress.losses = {last.losses.begin(), last.losses.end()};
    }
    if (welcome.wentBack && !m_state.revision.digest.isEmpty())
        m_progress.losses << phrase(
            "The server went back to a state from before revision %1, as when a backup is restored.",
            m_state.revision.number);
    if (m_state.base.isEmpty())
        return FindBase{writeSnapshot(m_local)};
    return readSnapshot(m_state.base).and_then([this](const Map& base) -> Answer {
        m_base = base;
        if (seemsReplaced(base, m_local) && !m_replaces)
            return FindBase{writeSnapshot(m_local)};
        return continueFrom(base, true);
    });
}

/// Two maps that began from one starter look like versions of each other, so a file of another name may only add.
FileSync::Answer FileSync::take(const FindBase& found) {
    // A file that was synced before and seems to be another map may still be one of this map's earlier revisions.
    if (!m_state.base.isEmpty())
        return readSnapshot(found.snapshot).and_then([this](const Map& closest) {
            return continueFrom(m_base, closest == m_local);
        });
    const QString name = mapNameOf(m_path);
    const QRegularExpression numbered(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(name) + "(-[0-9]+)?"));
    const bool hasItsName = numbered.match(m_sharedName).hasMatch();
    m_state.base = found.snapshot;
    return readSnapshot(found.snapshot).and_then([&](const Map& base) {
        return continueFrom(base, hasItsName ? !seemsReplaced(base, m_local) : onlyAdds(base, m_local));
    });
}

FileSync::Answer FileSync::continueFrom(const Map& base, bool isThisMap) {
    if (base.game != m_local.game)
        return failure({phrase("is for another game, and so is not a version of the shared map"),
                        phrase("Name a file that does not exist yet"), m_path});
    if (!isThisMap && !m_replaces)
        return failure({phrase("does not seem to be a version of the shared map, and would overwrite its content"),
                        phrase("Name a file that does not exist yet, or add --replace to send this one anyway"),
                        m_path});
    m_base = base;
    return sendChanges();
}

FileSync::Answer FileSync::take(const Update& update) {
    return withPatch(m_shared, update.patch).map([&](const Map& next) {
        m_shared = next;
        m_revision = {update.revision, update.digest};
        return std::optional<Message>();
    });
}

FileSync::Answer FileSync::take(const Receipt& receipt) {
    const QStringList losses(receipt.losses.begin(), receipt.losses.end());
    if (receipt.stale)
        return sendChanges();
    if (receipt.refused)
        return failure({phrase("its changes were not sent. %1", losses.join(u' ')).chopped(1), {}, m_path});
    m_progress.hasSent = true;
    m_progress.losses += losses;
    return finish();
}

/// Anyone who edits the map can make it name "photo.png". That must not fetch them a file which happens to lie here.
void FileSync::withholdFilesNamedByOthers(const Map& base) {
    Warnings ignored;
    for (const auto& [name, bytes] : readNearbyFiles(base, QFileInfo(m_path).path(), ignored)) {
        if (m_maySendAnyFile || !m_original.nearby.contains(name) || base.files.contains(name) ||
            m_local.files.erase(name) == 0)
            continue;
        m_progress.warnings.push_back(
            {phrase("\"%1\" is not sent, because the shared map named it before it was here", excerpt(name)),
             phrase("To send it, allow the map's folder with --allow-folder"), m_path});
    }
}

/// The map's own copy of a file comes first, so edits to the one beside it would be ignored in silence.
void FileSync::warnOfUnusedFiles(const Map& written) {
    const QString folder = QFileInfo(m_path).path();
    for (const auto& [name, bytes] : written.files) {
        const QString beside = QDir(folder).filePath(name);
        if (liesWithin(beside, folder) && readPlainFile(beside).value_or(bytes) != bytes)
            m_progress.warnings.push_back(
                {phrase("the shared \"%1\" is inside the map, so the different one beside it is not sent",
                        excerpt(name)),
                 phrase("To send that one, delete its entry in the map, and sync with --allow-folder"), m_path});
    }
}

FileSync::Answer FileSync::sendChanges() {
    withholdFilesNamedByOthers(m_base);
    const Map local = withInferredOrigins(m_base, m_local);
    const Rebased rebased = rebase({m_base, local}, m_shared);
    const MapPatch patch = diff(m_shared, rebased.map);
    if (patch.isEmpty()) {
        m_progress.losses += rebased.losses;
        return finish();
    }
    if (m_role == Viewer)
        return failure({phrase("has changes, and the invite only lets you look"),
                        phrase("Ask for an invite to edit, or sync to another file"), m_path});
    for (const QString& level : levelsWithObjectsLeftBehind(m_base, local))
        m_progress.warnings.push_back(
            {phrase("the tiles of \"%1\" have moved, but its objects have not", excerpt(level)),
             phrase("Change their x and y too, or resize the level in the editor"), m_path});
    m_progress.summary = summaryOf(patch, rebased.map);
    ++m_state.sequence;
    m_state.sent = writeSnapshot(local);
    const Submit submit{.sequence = m_state.sequence,
                        .base = m_revision.number,
                        .label = phrase("Sync %1", QFileInfo(m_path).fileName()),
                        .patch = writePatch(patch),
                        .losses = {rebased.losses.begin(), rebased.losses.end()}};
    return writeFile(statePath(), syncStateFormat.heading() + storedRecord(m_state)).map([&] {
        return std::optional<Message>(submit);
    });
}

FileSync::Answer FileSync::finish() {
    if (QFileInfo::exists(m_path) != m_text.has_value() ||
        (m_text && readPlainFile(m_path).value_or(QByteArray()) != *m_text))
        return failure(
            {phrase("was changed during the sync, and so is not overwritten"), phrase("Sync again"), m_path});
    std::vector<FileChange> changes;
    // The next run compares the file with this, so it must be just what reading the file will give.
    Result<Map> base = m_local;
    if (!m_text || m_shared != m_local) {
        const Map linked = withPathsOf(m_original, m_shared);
        // Version 1 can hold a script only as Base64, which nobody can read in a diff.
        const bool holdsScripts = std::ranges::any_of(std::views::keys(linked.files),
                                                      [](const QString& name) { return name.endsWith(u".lua"); });
        const QByteArray written = writeNativeAs(holdsScripts ? 2 : 1, linked, QFileInfo(m_path).path());
        const QByteArray text = withLineEndsOf(written, m_text.value_or(QByteArray()));
        m_progress.hasWritten = text != m_text;
        if (m_progress.hasWritten)
            changes.push_back({m_path, text, true});
        base = packForSharing(linked);
        warnOfUnusedFiles(linked);
    } else {
        warnOfUnusedFiles(m_original);
    }
    if (!base)
        return failure(base.error());
    if (!m_progress.losses.isEmpty()) {
        const Result<QString> copy = keepCopy();
        if (!copy)
            return failure(copy.error());
        m_progress.keptCopy = *copy;
    }
    const State next{.map = m_state.map, .base = writeSnapshot(*base), .revision = m_revision};
    m_progress.revision = m_revision.number;
    changes.push_back({statePath(), syncStateFormat.heading() + storedRecord(next), true});
    return changeFiles(changes).map([this] {
        m_report = m_progress;
        return std::optional<Message>();
    });
}

Result<QString> FileSync::keepCopy() const {
    const QString stem = QFileInfo(m_path).dir().filePath(mapNameOf(m_path) + "-unsynced");
    QString path = stem + nativeSuffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + u'-' + QString::number(number) + nativeSuffix;
    return writeFile(path, m_text.value_or(QByteArray())).map([&] { return path; });
}

QString FileSync::statePath() const {
    const QFileInfo file(m_path);
    return file.dir().filePath(u'.' + file.fileName() + ".sync");
}

} // namespace fuseyard::collab
