#pragma once

#include "editor/document/document.h"

namespace fuseyard {

/// Duplicates, nudges, aligns and distributes what is selected. Each of these is one undo step.

/// Puts a copy of the selection beside it, and selects the copy.
Result<> duplicateSelection(Document& document);

/// Lines the selected objects up with the edge or the middle of the box around them. `alignment` is a single flag.
void alignObjects(Document& document, Qt::AlignmentFlag alignment);
/// Leaves equal gaps between three or more selected objects. The outermost two stay.
void distributeObjects(Document& document, Qt::Orientation orientation);

/// Moves the selection in steps. Steps that follow each other are one move from where the selection first was, so its
/// tiles do not wipe out those that they pass over.
class SelectionNudge {
public:
    /// `step` is in units.
    void moveBy(Document& document, QPointF step);

private:
    bool continuesLastMove(Document& document) const;

    QPointF m_shift;
    /// The state in which the last step left the document. The map is empty if that step made no undo step.
    std::optional<Map> m_map;
    Selection m_selection;
    int m_historyIndex = 0;
};

} // namespace fuseyard
