#pragma once

#include "gamecore/generation/generate.h"

#include <QDate>

/// The maps that are generated with nobody at hand to choose another seed.
namespace fuseyard::generation {

/// Does what `generateMap` does, but goes on to a few other seeds if the recipe's own gives no map. They follow from
/// it, so equal recipes still give equal maps.
Result<Map> generateWithSpareSeeds(Recipe recipe, const Progress& progress = {});

/// Returns the UTC date at a time, in seconds since 1970.
QDate utcDateAt(std::int64_t seconds);
/// Returns the recipe of a day's level. It is a race whose seed is the date, such as 20270102, and it gets harder
/// towards the weekend.
Recipe dailyRecipe(QDate day);
/// Returns the level of a day, which has the date in its name.
Result<Map> dailyMap(QDate day, const Progress& progress = {});

} // namespace fuseyard::generation
