#include "gamecore/games/topdown/rules/modes.h"

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/directing.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::topdown {
namespace {

/// Helicopters shoot each other down until the clock runs out.
class ArenaMode final : public Mode {
public:
    ArenaMode()
        : Mode({.name = "arena",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Arena"),
                .goal = QT_TRANSLATE_NOOP("Fuseyard",
                                          "Shoot down the most helicopters. Aim with the mouse, and click to fire."),
                .localPlayers = 4}) {}

    Tick duration(const Settings& settings) const override { return configuredDuration(settings); }

    void advance(TickContext& context) const override {
        const Ground ground(context.content, context.world);
        context.forEach<Director>([&](const Entity&, Director& director) { directArena(context, ground, director); });
    }
};

/// The players hold out together against waves of monsters.
class DefenceMode final : public Mode {
public:
    DefenceMode()
        : Mode({.name = "defence",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Defence"),
                .goal = QT_TRANSLATE_NOOP("Fuseyard",
                                          "Hold out together against waves of monsters. Aim with the mouse: its left "
                                          "button shoots, and its right fires a missile.")}) {}

    bool suits(const Map& map) const override {
        const auto isGate = [&](const Object& object) { return basePrefabOf(map, object) == "monster-gate"; };
        return std::ranges::any_of(*map.levels.front().objects, isGate);
    }

    void advance(TickContext& context) const override {
        const Ground ground(context.content, context.world);
        context.forEach<Director>([&](const Entity&, Director& director) { directDefence(context, ground, director); });
    }
};

} // namespace

const Mode& arenaMode() {
    static const ArenaMode mode;
    return mode;
}

const Mode& defenceMode() {
    static const DefenceMode mode;
    return mode;
}

} // namespace fuseyard::topdown
