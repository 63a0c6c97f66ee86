#include "gamecore/formats/tiled/source_patch.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/tiled/source_layout.h"
#include "gamecore/formats/tiled/source_matching.h"

#include <algorithm>
#include <optional>

namespace fuseyard::tiled {
namespace {

using PartShape = SourcePieces::Shape;
using Parts = std::span<const SourcePart>;

/// One thing in the file, and in the writer's texts from before and after the edits.
template <typename T>
struct ThreeVersions {
    T original;
    T before;
    T after;
};

std::string_view viewOf(const QByteArray& text) {
    return {text.constData(), static_cast<std::size_t>(text.size())};
}

bool isOnlyBlanks(std::string_view text) {
    return text.find_first_not_of(sourceBlanks) == std::string_view::npos;
}

/// Steps through the numbers of a list of cells.
class CellNumbers {
public:
    explicit CellNumbers(std::string_view text) : m_next(text.data()), m_end(text.data() + text.size()) {}

    /// Returns an empty text after the last number.
    std::string_view next() {
        const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
        const char* start = std::find_if(m_next, m_end, isDigit);
        m_next = std::find_if_not(start, m_end, isDigit);
        return {start, m_next};
    }

private:
    const char* m_next;
    const char* m_end;
};

/// Replaces only the numbers that changed. Returns nothing unless the three are equally long lists of numbers.
std::optional<std::string> patchCells(const ThreeVersions<std::string_view>& cells) {
    const auto isListOfNumbers = [](std::string_view text) {
        return std::ranges::all_of(text, [](char c) {
            return (c >= '0' && c <= '9') || c == ',' || c == '[' || c == ']' || (c > 0 && c <= ' ');
        });
    };
    if (!isListOfNumbers(cells.original) || !isListOfNumbers(cells.before) || !isListOfNumbers(cells.after))
        return std::nullopt;
    ThreeVersions<CellNumbers> numbers{CellNumbers(cells.original), CellNumbers(cells.before),
                                       CellNumbers(cells.after)};
    std::string patched;
    std::size_t copied = 0;
    for (std::string_view own = numbers.original.next(); !own.empty(); own = numbers.original.next()) {
        const std::string_view before = numbers.before.next();
        const std::string_view after = numbers.after.next();
        if (before.empty() || after.empty())
            return std::nullopt;
        if (before == after)
            continue;
        const auto start = static_cast<std::size_t>(own.data() - cells.original.data());
        patched.append(cells.original.substr(copied, start - copied)).append(after);
        copied = start + own.size();
    }
    if (!numbers.before.next().empty() || !numbers.after.next().empty())
        return std::nullopt;
    return patched.append(cells.original.substr(copied));
}

/// A part of the result.
struct PatchedPart {
    std::string lead;
    std::string text;
    std::string_view trail = {};
    bool isText = false;
};

/// The attributes or the children of a part of the result.
struct PatchedList {
    std::vector<PatchedPart> parts = {};
    std::string comments = {}; ///< Those that stood before parts which were removed from the end.
};

/// Applies the differences between two versions of a part to a third.
class Patcher {
public:
    explicit Patcher(const SourcePart& root) : m_layout(root) {}

    /// `parent` is the name of the part that it is in, and `lineBreak` what the file has before it.
    std::string patch(const ThreeVersions<SourcePart>& part, std::string_view parent,
                      std::string_view lineBreak) const {
        if (part.before.text == part.after.text)
            return std::string(part.original.text);
        const ThreeVersions<SourcePieces> pieces{piecesOf(part.original), piecesOf(part.before), piecesOf(part.after)};
        const auto& [original, before, after] = pieces;
        if (original.shape != after.shape || before.shape != after.shape)
            return m_layout.adapt(part.after, lineBreak);
        const std::string name = part.after.name();
        if (original.shape == PartShape::Value) {
            const bool isCells = part.after.type == SourcePart::Type::Text
                                     ? parent == "data" || parent == "chunk"
                                     : name == "data" && after.value.starts_with('[');
            const auto cells = isCells ? patchCells({original.value, before.value, after.value}) : std::nullopt;
            const std::string value = cells ? *cells : m_layout.adaptValue(after.value, original.tail);
            return std::string(original.head).append(value).append(original.tail);
        }
        const auto attributes = patchList({original.attributes, before.attributes, after.attributes}, name, false, " ");
        const auto children = patchList({original.children, before.children, after.children}, name,
                                        original.shape != PartShape::Object, leadOfNewChild(original, lineBreak));
        if (!attributes || !children)
            return m_layout.adapt(part.after, lineBreak);
        return join(pieces, *attributes, *children, lineBreak);
    }

private:
    std::string leadOfNewChild(const SourcePieces& parent, std::string_view lineBreak) const {
        if (parent.children.empty())
            return m_layout.deeper(lineBreak);
        const std::string_view lead = parent.children.back().lead;
        const std::string_view ownBreak = SourceLayout::lineBreakOf(lead);
        const bool isPlain = isOnlyBlanks(lead) && std::ranges::count(lead, '\n') <= 1;
        return std::string(isPlain ? lead : ownBreak);
    }

    bool differs(const SourcePart& before, const SourcePart& after, std::string_view parent) const {
        return before.text != after.text && patch({before, before, after}, parent, {}) != before.text;
    }

    /// Says what becomes of each of the file's parts, and which parts are put before it.
    struct ListPlan {
        std::vector<std::optional<std::string>> texts;    ///< A part that is removed or moved has none.
        std::vector<std::vector<PatchedPart>> insertions; ///< The last entry is for the end of the list.
    };

    /// Returns nothing if the file cuts a layer into other chunks than the writer.
    std::optional<PatchedList> patchList(const ThreeVersions<Parts>& parts, std::string_view parent, bool isOrdered,
                                         const std::string& newLead) const {
        const Matches originalOfBefore = matchParts(parts.before, parts.original, parent, Versions::SameMap);
        ListPlan plan{{}, std::vector<std::vector<PatchedPart>>(parts.original.size() + 1)};
        for (const SourcePart& part : parts.original)
            plan.texts.emplace_back(part.text);
        for (int index = 0; index < countOf(parts.before); ++index) {
            if (at(originalOfBefore, index) != noMatch)
                at(plan.texts, at(originalOfBefore, index)).reset();
            else if (isChunk(at(parts.before, index), parent))
                return std::nullopt;
        }
        planEdits(parts, parent, originalOfBefore, isOrdered, newLead, plan);
        return carryOut(std::move(plan), parts.original, newLead);
    }

    /// The writer leaves out some of the file's parts, such as an empty chunk and an attribute that has its default
    /// value. Returns which of those, if any, each of the new parts takes the place of.
    static Matches matchLeftOutParts(const ThreeVersions<Parts>& parts, std::string_view parent,
                                     const Matches& beforeOfAfter, const ListPlan& plan) {
        std::vector<int> leftOut;
        std::vector<SourcePart> leftOutParts;
        for (int index = 0; index < countOf(parts.original); ++index) {
            if (at(plan.texts, index)) {
                leftOut.push_back(index);
                leftOutParts.push_back(at(parts.original, index));
            }
        }
        Matches matches(parts.after.size(), noMatch);
        if (!leftOut.empty())
            matches = matchParts(parts.after, leftOutParts, parent, Versions::EditedMap);
        for (int index = 0; index < countOf(matches); ++index) {
            int& match = at(matches, index);
            match = match != noMatch && at(beforeOfAfter, index) == noMatch ? at(leftOut, match) : noMatch;
        }
        return matches;
    }

    void planEdits(const ThreeVersions<Parts>& parts, std::string_view parent, const Matches& originalOfBefore,
                   bool isOrdered, const std::string& newLead, ListPlan& plan) const {
        const Matches beforeOfAfter = matchParts(parts.after, parts.before, parent, Versions::EditedMap);
        const Matches leftOutOfAfter = matchLeftOutParts(parts, parent, beforeOfAfter, plan);
        const std::vector<bool> inOrder = partsInOrder(beforeOfAfter);
        // New parts go directly after the one that they follow. Those that follow none wait for the first that stays.
        std::vector<PatchedPart> leading;
        std::vector<PatchedPart>* insertions = &leading;
        for (int index = 0; index < countOf(parts.after); ++index) {
            const SourcePart& after = at(parts.after, index);
            const int before = at(beforeOfAfter, index);
            const int own = before == noMatch ? at(leftOutOfAfter, index) : at(originalOfBefore, before);
            if (own == noMatch) {
                if (before == noMatch || differs(at(parts.before, before), after, parent))
                    insertions->push_back(newPart(after, newLead));
                continue;
            }
            const SourcePart& original = at(parts.original, own);
            std::string text = patch({original, before == noMatch ? original : at(parts.before, before), after}, parent,
                                     SourceLayout::lineBreakOf(original.lead));
            if (isOrdered && before != noMatch && !inOrder[static_cast<std::size_t>(index)]) {
                insertions->push_back({newLead, std::move(text)});
                continue;
            }
            at(plan.texts, own) = std::move(text);
            if (insertions == &leading)
                at(plan.insertions, own).swap(leading);
            insertions = &at(plan.insertions, own + 1);
        }
        if (insertions == &leading)
            plan.insertions.back().swap(leading);
    }

    PatchedPart newPart(const SourcePart& part, const std::string& lead) const {
        if (part.type == SourcePart::Type::Text)
            return {m_layout.adaptValue(part.lead, {}), m_layout.adapt(part, {}), {}, true};
        return {lead, m_layout.adapt(part, SourceLayout::lineBreakOf(lead))};
    }

    /// The comments before a part stay where they are, even if the part does not.
    static PatchedList carryOut(ListPlan plan, Parts originals, const std::string& newLead) {
        PatchedList list;
        const auto add = [&](PatchedPart part) {
            // The first part may have other blanks before it than the rest, whichever part that is.
            if (list.parts.empty() && !originals.empty() && isOnlyBlanks(part.lead) && !part.isText &&
                isOnlyBlanks(originals.front().lead))
                part.lead = originals.front().lead;
            part.lead.insert(0, std::exchange(list.comments, {}));
            list.parts.push_back(std::move(part));
        };
        for (int index = 0; index <= countOf(originals); ++index) {
            for (PatchedPart& part : at(plan.insertions, index))
                add(std::move(part));
            if (index == countOf(originals))
                break;
            const SourcePart& original = at(originals, index);
            const bool isText = original.type == SourcePart::Type::Text;
            const bool isNoLongerFirst = index == 0 && !list.parts.empty() && isOnlyBlanks(original.lead) && !isText;
            if (std::optional<std::string>& text = at(plan.texts, index))
                add({isNoLongerFirst ? newLead : std::string(original.lead), *std::move(text), original.trail, isText});
            else
                list.comments += commentsIn(original.lead) + commentsIn(original.trail);
        }
        return list;
    }

    /// A comment of JSON may need the line end after it.
    static std::string commentsIn(std::string_view lead) {
        if (isOnlyBlanks(lead))
            return {};
        const std::string_view trimmed = lead.substr(0, lead.find_last_not_of(sourceBlanks) + 1);
        return std::string(trimmed.ends_with("-->") ? trimmed : lead);
    }

    std::string join(const ThreeVersions<SourcePieces>& pieces, const PatchedList& attributes,
                     const PatchedList& children, std::string_view lineBreak) const {
        const SourcePieces& original = pieces.original;
        const bool isElement = original.shape == PartShape::Element;
        std::string text(original.head);
        for (const PatchedPart& attribute : attributes.parts)
            text.append(attribute.lead).append(attribute.text);
        const bool wasEmptied = children.parts.empty() && children.comments.empty() && !original.children.empty() &&
                                isOnlyBlanks(original.gap);
        if (wasEmptied)
            return text.append(isElement ? m_layout.emptyTagEnd() : original.tail);
        const bool isOpened = original.tagEnd.ends_with("/>") && !children.parts.empty();
        text += isOpened ? ">" : original.tagEnd;
        for (const PatchedPart& child : children.parts) {
            text.append(child.lead).append(child.text).append(child.trail);
            if (!isElement && (&child != &children.parts.back() || original.endsInComma))
                text += ',';
        }
        text += children.comments;
        if (!original.children.empty() || children.parts.empty() || !isOnlyBlanks(original.gap))
            text += original.gap;
        else
            text += children.parts.back().isText ? m_layout.adaptValue(pieces.after.gap, {}) : std::string(lineBreak);
        if (isOpened)
            return text.append("</").append(original.head.substr(1)).append(">");
        return text.append(original.tail);
    }

    SourceLayout m_layout;
};

} // namespace

bool isXmlText(const QByteArray& text) {
    return rootPartOf(viewOf(text)).type == SourcePart::Type::Element;
}

QByteArray applyDifferences(const QByteArray& original, const QByteArray& before, const QByteArray& after) {
    const SourcePart root = rootPartOf(viewOf(original));
    const std::string patched = Patcher(root).patch({root, rootPartOf(viewOf(before)), rootPartOf(viewOf(after))}, {},
                                                    SourceLayout::lineBreakOf(root.trail));
    QByteArray result;
    for (const std::string_view piece : {root.lead, std::string_view(patched), root.trail})
        result.append(piece.data(), static_cast<qsizetype>(piece.size()));
    return result;
}

bool haveSameContent(const QByteArray& first, const QByteArray& second) {
    return first == second || applyDifferences(first, first, second) == first;
}

} // namespace fuseyard::tiled
