#include "gamecore/collaboration/text_merge.h"

#include <QStringList>

#include <algorithm>

namespace fuseyard::collab {
namespace {

/// The lines of the base from `begin` up to `end` were replaced by `lines`.
struct Hunk {
    qsizetype begin = 0;
    qsizetype end = 0;
    QStringList lines = {};
};

Hunk hunkOf(const QStringList& base, const QStringList& edited) {
    const qsizetype head = std::ranges::mismatch(base, edited).in1 - base.begin();
    const qsizetype longestTail = std::min(base.size(), edited.size()) - head;
    qsizetype tail = 0;
    while (tail < longestTail && base[base.size() - 1 - tail] == edited[edited.size() - 1 - tail])
        ++tail;
    return {head, base.size() - tail, edited.mid(head, edited.size() - tail - head)};
}

} // namespace

QString mergeText(const QString& base, const QString& first, const QString& second) {
    if (first == base || first == second)
        return second;
    if (second == base)
        return first;
    const QStringList lines = base.split(u'\n');
    Hunk upper = hunkOf(lines, first.split(u'\n'));
    Hunk lower = hunkOf(lines, second.split(u'\n'));
    if (lower.begin < upper.begin && lower.end <= upper.begin)
        std::swap(upper, lower);
    const QStringList between = lines.mid(upper.end, std::max<qsizetype>(0, lower.begin - upper.end));
    const QStringList above = lines.first(std::min(upper.begin, lower.begin));
    const QStringList below = lines.sliced(std::max(upper.end, lower.end));
    return (above + upper.lines + between + lower.lines + below).join(u'\n');
}

void mergeTexts(const Edit& edit, const Map& onto, Map& merged) {
    for (auto& [name, bytes] : merged.files) {
        const auto textIn = [&name](const Map& map) {
            return map.files.contains(name) ? QString::fromUtf8(map.files.at(name)) : QString();
        };
        if (name.endsWith(u".lua") && onto.files.contains(name) && onto.files.at(name) != bytes &&
            textIn(onto) != textIn(edit.before))
            bytes = mergeText(textIn(edit.before), textIn(onto), textIn(edit.after)).toUtf8();
    }
    for (auto& [key, comment] : merged.comments) {
        const auto textIn = [&key](const Map& map) {
            return map.comments.contains(key) ? map.comments.at(key) : QString();
        };
        if (comment.endsWith(u'\n') && textIn(onto).endsWith(u'\n') && textIn(onto) != comment)
            comment = mergeText(textIn(edit.before), textIn(onto), comment);
    }
}

} // namespace fuseyard::collab
