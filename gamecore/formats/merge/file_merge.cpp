#include "gamecore/formats/merge/file_merge.h"

#include "gamecore/base/refusal.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/merge/markers.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native.h"

namespace fuseyard {
namespace {

/// A map's file as it reads with the first side of each conflict in it, and with the second.
struct Readings {
    Map first;
    Map second;

    bool conflicted() const { return first != second; }
};

Readings readVersion(const QString& path) {
    return valueOrRefuse(reading(path, [&] {
        const auto [first, second] = sidesOfConflicts(valueOrRefuse(readFile(path)));
        const Map map = valueOrRefuse(parseVerbatim(first));
        return Readings{map, second == first ? map : valueOrRefuse(parseVerbatim(second))};
    }));
}

Readings readBase(const QString& path) {
    // For a map that both sides added, git's base is an empty file.
    return valueOrRefuse(readFile(path)).isEmpty() ? Readings() : readVersion(path);
}

/// When two branches have merged each other, git first merges their two common ancestors, and passes the result on as
/// the base, with any markers in it. Each branch has since resolved those conflicts. If the merge comes out the same
/// with either ancestor's value as the base, that is the result. Wherever it does not, the branches resolved a conflict
/// differently: one outcome has our value there and the other theirs, so merging the two against one side gives the
/// other side's.
Merged mergeWithBases(const Readings& base, const Map& ours, const Map& theirs) {
    Merged first = mergeMaps(base.first, ours, theirs);
    if (!base.conflicted())
        return first;
    const Merged second = mergeMaps(base.second, ours, theirs);
    QStringList conflicts = first.conflicts + second.conflicts;
    if (conflicts.isEmpty() && first.favouringOurs == second.favouringOurs)
        return first;
    conflicts << phrase("the two sides resolved an earlier conflict in different ways");
    conflicts.removeDuplicates();
    return {mergeMaps(theirs, first.favouringOurs, second.favouringOurs).favouringOurs,
            mergeMaps(ours, first.favouringTheirs, second.favouringTheirs).favouringOurs, conflicts};
}

/// With more than two common ancestors, a side can have markers too. Its conflicts are then passed on.
Merged mergeReadings(const Readings& base, const Readings& ours, const Readings& theirs) {
    Merged merged = mergeWithBases(base, ours.first, theirs.first);
    if (ours.conflicted() || theirs.conflicted()) {
        merged.favouringTheirs = mergeWithBases(base, ours.second, theirs.second).favouringTheirs;
        merged.conflicts << phrase("a side still has the markers of an earlier conflict");
    }
    return merged;
}

} // namespace

Result<MergedFile> mergeFiles(const QString& basePath, const QString& oursPath, const QString& theirsPath) {
    return reading(oursPath, [&] {
        const Readings base = readBase(basePath);
        const Readings ours = readVersion(oursPath);
        const Readings theirs = readVersion(theirsPath);
        const Merged merged = mergeReadings(base, ours, theirs);
        const QByteArray text = writeVerbatim(merged.favouringOurs);
        // Each side may be within a limit that the two together pass.
        valueOrRefuse(parseVerbatim(text));
        if (merged.conflicts.isEmpty())
            return MergedFile{text, {}};
        return MergedFile{withConflictMarkers(text, writeVerbatim(merged.favouringTheirs)), merged.conflicts};
    });
}

} // namespace fuseyard
