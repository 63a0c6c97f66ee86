#include "gamecore/formats/merge/file_merge.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/merge/markers.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/map/identity.h"

namespace fuseyard {
namespace {

/// A map's file as it reads with the first side of each conflict in it, and with the second.
struct ConflictedMap {
    Map first;
    Map second;

    bool conflicted() const { return first != second; }
};

/// `side` names the version in an error, because git gives the files meaningless names.
ConflictedMap readVersion(const QByteArray& bytes, const QString& side) {
    return valueOrThrow(catchDiagnostic(side, [&] {
        const auto [first, second] = sidesOfConflicts(bytes);
        const Map map = valueOrThrow(parseVerbatim(first));
        return ConflictedMap{map, second == first ? map : valueOrThrow(parseVerbatim(second))};
    }));
}

/// When two branches have merged each other, git first merges their two common ancestors, and passes the result on as
/// the base, with any markers in it. Each branch has since resolved those conflicts. If the merge comes out the same
/// with either ancestor's value as the base, that is the result. Wherever it does not, the branches resolved a conflict
/// differently: one outcome has our value there and the other theirs, so merging the two against one side gives the
/// other side's.
MergeResult mergeWithBases(const ConflictedMap& base, const Map& ours, const Map& theirs) {
    MergeResult first = mergeMaps(base.first, ours, theirs);
    if (!base.conflicted())
        return first;
    const MergeResult second = mergeMaps(base.second, ours, theirs);
    QStringList conflicts = first.conflicts + second.conflicts;
    if (conflicts.isEmpty() && first.favouringOurs == second.favouringOurs)
        return first;
    conflicts << phrase("the two sides resolved an earlier conflict in different ways");
    conflicts.removeDuplicates();
    return {mergeMaps(theirs, first.favouringOurs, second.favouringOurs).favouringOurs,
            mergeMaps(ours, first.favouringTheirs, second.favouringTheirs).favouringOurs, conflicts};
}

/// With more than two common ancestors, a side can have markers too. Its conflicts are then passed on.
MergeResult mergeConflicted(const ConflictedMap& base, const ConflictedMap& ours, const ConflictedMap& theirs) {
    MergeResult merged = mergeWithBases(base, ours.first, theirs.first);
    if (ours.conflicted() || theirs.conflicted()) {
        merged.favouringTheirs = mergeWithBases(base, ours.second, theirs.second).favouringTheirs;
        merged.conflicts << phrase("a side still has the markers of an earlier conflict");
    }
    return merged;
}

MergedFile mergeAsMaps(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs) {
    // For a map that both sides added, git's base is an empty file.
    const ConflictedMap ancestor = base.isEmpty() ? ConflictedMap() : readVersion(base, phrase("the common ancestor"));
    const ConflictedMap ourMap = readVersion(ours, phrase("our version"));
    const ConflictedMap theirMap = readVersion(theirs, phrase("their version"));
    MergeResult merged = mergeConflicted(ancestor, ourMap, theirMap);
    const QByteArray text = writeVerbatim(merged.favouringOurs);
    // Each side may be within a limit that the two together pass.
    valueOrThrow(catchDiagnostic(phrase("the merged map"), [&] { return valueOrThrow(parseVerbatim(text)); }));
    if (merged.conflicts.isEmpty())
        return {text, {}};
    if (idsOf(merged.favouringOurs.levels) != idsOf(merged.favouringTheirs.levels))
        merged.conflicts << phrase("the sides have different levels, so keep the same side at every marker");
    return {withConflictMarkers(text, writeVerbatim(merged.favouringTheirs)), merged.conflicts};
}

QByteArray wholeLinesOf(const QByteArray& bytes, const QString& path) {
    const QByteArray text =
        valueOrThrow(normaliseText(bytes).map_error([&](const Diagnostic& error) { return error.inFile(path); }));
    return text.endsWith('\n') ? text : text + '\n';
}

} // namespace

Result<MergedFile> mergeFiles(const QString& basePath, const QString& oursPath, const QString& theirsPath) {
    return catchDiagnostic(oursPath, [&] {
        const QByteArray base = valueOrThrow(readFile(basePath));
        const QByteArray ours = valueOrThrow(readFile(oursPath));
        const QByteArray theirs = valueOrThrow(readFile(theirsPath));
        const auto asMaps = catchDiagnostic({}, [&] { return mergeAsMaps(base, ours, theirs); });
        MergedFile merged;
        if (asMaps) {
            merged = *asMaps;
        } else {
            merged.text = withConflictMarkers(wholeLinesOf(ours, oursPath), wholeLinesOf(theirs, theirsPath));
            merged.unreadable = asMaps.error();
        }
        merged.text = withLineEndsOf(merged.text, ours);
        return merged;
    });
}

} // namespace fuseyard
