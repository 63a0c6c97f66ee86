#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"

#include <QStringList>

#include <optional>

namespace fuseyard::generation {

inline constexpr int easiest = 1;
inline constexpr int hardest = 5;

/// Something that a designer can allow or forbid in a generated map, such as springs.
struct Part {
    const char* name;
    const char* label; ///< Mark it with QT_TRANSLATE_NOOP("Fuseyard", ...).
};

/// What the generator of one mode lets a designer choose.
struct Choices {
    GridSize usualSize;
    GridSize smallestSize;
    GridSize largestSize;
    int usualLevels = 1;
    int mostLevels = 1;
    QStringList themes = {}; ///< It is empty for a game without themes.
    std::vector<Part> parts = {};
};

/// Everything that decides a generated map. Equal recipes give equal maps on every machine.
struct Recipe {
    QString game;
    QString mode = {}; ///< If it is empty, it is the first of the game's `generatedModes`.
    std::uint32_t seed = 1;
    int difficulty = 3;
    GridSize size = {};                    ///< The size of each level. If it is empty, it is the mode's usual one.
    int levels = 0;                        ///< With 0, it is the mode's usual number.
    QString theme = {};                    ///< If it is empty, the seed chooses.
    std::optional<QStringList> parts = {}; ///< The parts that may be used. Without it, all may.

    bool operator==(const Recipe&) const = default;
    bool allows(const char* part) const { return !parts || parts->contains(QLatin1String(part)); }
};

/// Returns the recipe with its mode, size, levels and theme filled in. Fails with a message that names the conflict if
/// its settings cannot be met. It is quick, so a form can call it after each change.
Result<Recipe> completed(Recipe recipe);

} // namespace fuseyard::generation
