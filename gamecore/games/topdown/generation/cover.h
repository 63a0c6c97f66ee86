#pragma once

#include "gamecore/games/topdown/generation/field_plan.h"

namespace fuseyard::topdown {

/// Adds groups of trees, rocks and crates, ponds and ruins to the open ground beside the paths, until they cover about
/// `cells` cells or no more fit. Each has free ground all around it, so no way is closed.
void scatterCover(FieldPlan& plan, const QString& theme, int cells, generation::Dice& dice);

/// Puts one large group, such as a crypt or an orchard, into the middle of an empty yard, if one fits.
void addLandmark(FieldPlan& plan, const QString& theme, const QRect& yard, generation::Dice& dice);

/// Lays sand along the sea and around ponds. Narrow channels get none.
void addBeaches(FieldPlan& plan);

} // namespace fuseyard::topdown
