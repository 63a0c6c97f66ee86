#include "gamecore/collaboration/text_merge.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/patch/item_key.h"

#include <QStringList>

#include <algorithm>

namespace fuseyard::collab {
namespace {

/// The lines from `begin` up to `end`.
struct LineRange {
    int begin = 0;
    int end = 0;
};

/// The lines `old` of the base were replaced by `lines`.
struct Hunk {
    LineRange old;
    QStringList lines = {};
};

/// Returns the place of each line, or -1 for one that is there more than once.
QHash<QString, int> placesOfLines(const QStringList& lines) {
    QHash<QString, int> places;
    for (int index = 0; index < countOf(lines); ++index)
        places[lines[index]] = places.contains(lines[index]) ? -1 : index;
    return places;
}

Hunk trimmedHunk(const QStringList& base, LineRange old, const QStringList& edited, LineRange now) {
    for (; old.begin < old.end && now.begin < now.end && base[old.begin] == edited[now.begin]; ++old.begin)
        ++now.begin;
    for (; old.begin < old.end && now.begin < now.end && base[old.end - 1] == edited[now.end - 1]; --old.end)
        --now.end;
    return {old, edited.mid(now.begin, now.end - now.begin)};
}

/// This is one round of patience diff: the lines that each text has just once, and in the same order, are unchanged.
std::vector<Hunk> hunksOf(const QStringList& base, const QStringList& edited) {
    const QHash<QString, int> oldPlaces = placesOfLines(base);
    const QHash<QString, int> newPlaces = placesOfLines(edited);
    std::vector<int> oldIndices;
    for (const QString& line : edited)
        oldIndices.push_back(newPlaces.value(line) < 0 ? -1 : oldPlaces.value(line, -1));
    std::vector<bool> isAnchor = longestRisingSubsequence(oldIndices);
    oldIndices.push_back(countOf(base));
    isAnchor.push_back(true);

    std::vector<Hunk> hunks;
    int oldBegin = 0;
    int begin = 0;
    for (int index = 0; index < countOf(oldIndices); ++index) {
        if (!isAnchor[static_cast<std::size_t>(index)])
            continue;
        const Hunk hunk = trimmedHunk(base, {oldBegin, at(oldIndices, index)}, edited, {begin, index});
        if (hunk.old.begin < hunk.old.end || !hunk.lines.isEmpty())
            hunks.push_back(hunk);
        oldBegin = at(oldIndices, index) + 1;
        begin = index + 1;
    }
    return hunks;
}

} // namespace

MergedText mergeText(const QString& base, const QString& first, const QString& second, const QString& divider) {
    if (first == base || first == second)
        return {second};
    if (second == base)
        return {first};
    const QStringList lines = base.split(u'\n');
    std::vector<Hunk> hunks;
    const auto placeOf = [](const Hunk& hunk) { return std::pair(hunk.old.begin, hunk.old.begin < hunk.old.end); };
    std::ranges::merge(hunksOf(lines, first.split(u'\n')), hunksOf(lines, second.split(u'\n')),
                       std::back_inserter(hunks), {}, placeOf, placeOf);
    const auto repeated = std::ranges::unique(
        hunks, {}, [](const Hunk& hunk) { return std::tie(hunk.old.begin, hunk.old.end, hunk.lines); });
    hunks.erase(repeated.begin(), repeated.end());

    QStringList merged;
    bool hasClash = false;
    int done = 0;
    for (const Hunk& hunk : hunks) {
        const bool clashes = hunk.old.begin < done;
        hasClash = hasClash || clashes;
        if (clashes && !divider.isEmpty())
            merged << divider;
        merged += lines.mid(done, std::max(0, hunk.old.begin - done)) + hunk.lines;
        done = std::max(done, hunk.old.end);
    }
    return {(merged + lines.sliced(done)).join(u'\n'), hasClash};
}

MergedText mergeScript(const QString& base, const QString& first, const QString& second) {
    return mergeText(base, first, second,
                     clashMark + phrase("two designers changed this at once. One version is above, and one below."));
}

Edit undoInScripts(Edit undo, Map& onto) {
    for (auto& [name, bytes] : onto.files) {
        if (!name.endsWith(u".lua") || !undo.before.files.contains(name) || !undo.after.files.contains(name))
            continue;
        const QByteArray& before = undo.before.files.at(name);
        QByteArray& after = undo.after.files.at(name);
        if (before == after)
            continue;
        const MergedText merged =
            mergeText(QString::fromUtf8(before), QString::fromUtf8(bytes), QString::fromUtf8(after));
        if (merged.hasClash)
            continue;
        bytes = bytes == before ? after : merged.text.toUtf8();
        after = before;
    }
    return undo;
}

QStringList mergeTexts(const Edit& edit, const Map& onto, Map& merged) {
    QStringList clashes;
    for (auto& [name, bytes] : merged.files) {
        const auto textIn = [&name](const Map& map) {
            return map.files.contains(name) ? QString::fromUtf8(map.files.at(name)) : QString();
        };
        if (!name.endsWith(u".lua") || !onto.files.contains(name) || onto.files.at(name) == bytes ||
            textIn(onto) == textIn(edit.before))
            continue;
        const MergedText script = mergeScript(textIn(edit.before), textIn(onto), textIn(edit.after));
        bytes = script.text.toUtf8();
        if (script.hasClash)
            clashes << name;
    }
    for (auto& [key, comment] : merged.comments) {
        const auto textIn = [&key](const Map& map) {
            return map.comments.contains(key) ? map.comments.at(key) : QString();
        };
        if (comment.endsWith(u'\n') && textIn(onto).endsWith(u'\n') && textIn(onto) != comment)
            comment = mergeText(textIn(edit.before), textIn(onto), comment).text;
    }
    return clashes;
}

} // namespace fuseyard::collab
