#include "gamecore/formats/merge/markers.h"

#include <QByteArrayList>

#include <map>
#include <span>

namespace fuseyard {
namespace {

using LineSpan = std::span<const QByteArray>;

void appendLines(QByteArray& text, LineSpan lines) {
    for (const QByteArray& line : lines)
        text += line + '\n';
}

void appendConflict(QByteArray& text, LineSpan ours, LineSpan theirs) {
    if (ours.empty() && theirs.empty())
        return;
    text += "<<<<<<< ours\n";
    appendLines(text, ours);
    text += "=======\n";
    appendLines(text, theirs);
    text += ">>>>>>> theirs\n";
}

/// Appends two runs of lines, with markers around what differs. Rows of tiles repeat, so runs of equal length are
/// compared line by line. Of other runs, only the common beginning and end stay outside the markers.
void appendSegment(QByteArray& text, LineSpan ours, LineSpan theirs) {
    while (!ours.empty() || !theirs.empty()) {
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(ours, theirs).in1 - ours.begin());
        appendLines(text, ours.first(same));
        ours = ours.subspan(same);
        theirs = theirs.subspan(same);
        std::size_t ourCount = ours.size();
        std::size_t theirCount = theirs.size();
        if (ourCount == theirCount) {
            const auto firstEqual = std::ranges::mismatch(ours, theirs, std::not_equal_to()).in1;
            ourCount = static_cast<std::size_t>(firstEqual - ours.begin());
            theirCount = ourCount;
        } else {
            while (ourCount > 0 && theirCount > 0 && ours[ourCount - 1] == theirs[theirCount - 1]) {
                --ourCount;
                --theirCount;
            }
        }
        appendConflict(text, ours.first(ourCount), theirs.first(theirCount));
        ours = ours.subspan(ourCount);
        theirs = theirs.subspan(theirCount);
    }
}

/// The parts of a conflict, in their order. Only some styles of git show the base.
enum class Section : std::uint8_t { First, Base, Second };

/// Git makes markers longer than seven signs inside the base of a criss-cross merge.
bool isMarker(const QByteArray& line, char sign) {
    return line.startsWith(QByteArray(7, sign));
}

} // namespace

std::pair<QByteArray, QByteArray> sidesOfConflicts(const QByteArray& text) {
    if (!text.contains("<<<<<<<"))
        return {text, text};
    QByteArray first;
    QByteArray second;
    std::vector<Section> open;
    for (const QByteArray& line : text.split('\n')) {
        if (isMarker(line, '<')) {
            open.push_back(Section::First);
        } else if (!open.empty() && isMarker(line, '|')) {
            open.back() = Section::Base;
        } else if (!open.empty() && isMarker(line, '=')) {
            open.back() = Section::Second;
        } else if (!open.empty() && isMarker(line, '>')) {
            open.pop_back();
        } else {
            if (std::ranges::count(open, Section::First) == std::ssize(open))
                first += line + '\n';
            if (std::ranges::count(open, Section::Second) == std::ssize(open))
                second += line + '\n';
        }
    }
    // A marker that is never closed is left for the reader to refuse.
    return open.empty() ? std::pair(first, second) : std::pair(text, text);
}

QByteArray withConflictMarkers(const QByteArray& ours, const QByteArray& theirs) {
    const QByteArrayList ourLines = ours.chopped(1).split('\n');
    const QByteArrayList theirLines = theirs.chopped(1).split('\n');
    const LineSpan ourSpan(ourLines.constData(), static_cast<std::size_t>(ourLines.size()));
    const LineSpan theirSpan(theirLines.constData(), static_cast<std::size_t>(theirLines.size()));
    // As in a patience diff, the texts are lined up at the lines with a key that occur exactly once in each. For each
    // line, this table has how often we have it, and where they have it.
    std::map<QByteArray, std::pair<int, std::vector<std::size_t>>> places;
    for (const QByteArray& line : ourSpan)
        ++places[line].first;
    for (std::size_t index = 0; index < theirSpan.size(); ++index)
        places[theirSpan[index]].second.push_back(index);
    QByteArray text;
    std::size_t ourStart = 0;
    std::size_t theirStart = 0;
    for (std::size_t index = 0; index < ourSpan.size(); ++index) {
        const auto& [count, found] = places[ourSpan[index]];
        if (count != 1 || found.size() != 1 || found[0] < theirStart || !ourSpan[index].contains(':'))
            continue;
        appendSegment(text, ourSpan.subspan(ourStart, index - ourStart),
                      theirSpan.subspan(theirStart, found[0] - theirStart));
        ourStart = index;
        theirStart = found[0];
    }
    appendSegment(text, ourSpan.subspan(ourStart), theirSpan.subspan(theirStart));
    return text;
}

} // namespace fuseyard
