#pragma once

#include "gamecore/generation/generator.h"
#include "gamecore/generation/symmetric_grid.h"

namespace fuseyard::topdown {

/// What stands on a cell. Each theme has a tile for each kind, and a thicket is the island's sea.
enum class Scenery : std::uint8_t { None, Wall, Thicket, Tree, Rock, Crate };
inline constexpr std::array sceneryTiles{"", "wall", "thicket", "tree", "rock", "crate"};

constexpr bool isOpenGround(Scenery scenery) {
    return scenery == Scenery::None;
}

inline const QString islandTheme = QStringLiteral("island");
inline const QString graveyardTheme = QStringLiteral("graveyard");

/// The parts that a designer can allow.
namespace part {
inline constexpr generation::Part cover{"cover", QT_TRANSLATE_NOOP("Fuseyard", "Scattered cover")};
inline constexpr generation::Part thickets{"thickets", QT_TRANSLATE_NOOP("Fuseyard", "Water and hedges")};
inline constexpr generation::Part paths{"paths", QT_TRANSLATE_NOOP("Fuseyard", "Paths")};
inline constexpr generation::Part kits{"kits", QT_TRANSLATE_NOOP("Fuseyard", "Repair kits")};
inline constexpr generation::Part traps{"traps", QT_TRANSLATE_NOOP("Fuseyard", "Traps that are already laid")};
inline constexpr generation::Part brutes{"brutes", QT_TRANSLATE_NOOP("Fuseyard", "Brutes")};
inline constexpr generation::Part throwers{"throwers", QT_TRANSLATE_NOOP("Fuseyard", "Throwers")};
} // namespace part

/// A top-down level that is being generated, before it has tiles and objects.
struct FieldPlan {
    /// An object other than a spawn point or a gate.
    struct Item {
        const char* prefab;
        Cell cell;
    };

    FieldPlan(GridSize size, generation::Symmetry symmetry)
        : scenery(size, Scenery::Wall, symmetry), paths(size, false, symmetry) {}

    GridSize size() const { return scenery.size(); }

    generation::SymmetricGrid<Scenery> scenery;
    generation::SymmetricGrid<bool> paths;
    std::vector<Cell> spawns;
    std::vector<Cell> gates;
    std::vector<Item> items;
    QString noun; ///< What such a place is called.
};

} // namespace fuseyard::topdown
