#pragma once

#include "editor/rules/rule_draft.h"
#include "editor/widgets/form_row.h"

namespace fuseyard {

/// Returns the options of the selected rule, followed by those of the layer. The draft must outlive the rows.
FormRows rowsForRule(RuleDraft& draft);

} // namespace fuseyard
