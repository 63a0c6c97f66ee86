#pragma once

#include "gamecore/generation/recipe.h"

/// The names of maps that stand for what a server generates: "daily", "generated:MODE" and "generated:MODE:DIFFICULTY".
/// A map of the host's own that has such a name comes first.
namespace fuseyard {

inline constexpr auto dailyMapName = "daily";

/// Whether the name has one of these forms. Its mode or its difficulty may still be wrong.
bool isGeneratedName(const QString& name);
/// Returns the name that stands for new maps of a mode, in the usual difficulty.
QString generatedNameFor(const QString& mode);
/// Returns the recipe that a name beginning with "generated" stands for, with any seed.
Result<generation::Recipe> recipeNamed(const QString& name);
/// Fails if the server cannot generate maps for the name, which must have one of the forms.
Result<> checkGeneratedName(const QString& name);
/// Returns what lists call it while the map itself is still to come, such as "Generated Race (difficulty 4)".
QString titleOfGeneratedName(const QString& name);

} // namespace fuseyard
