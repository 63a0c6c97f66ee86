#pragma once

#include "gamecore/base/angle.h"

#include <QString>

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <variant>
#include <vector>

namespace fuseyard {

/// Names a player for as long as a match lasts. 0 is nobody.
using PlayerId = std::int32_t;

/// A bot's id holds its strength in the bits from this one up, so a saved game knows which players are bots.
inline constexpr int botIdShift = 20;

constexpr bool isBot(PlayerId id) {
    return (id >> botIdShift) > 0;
}

/// Something that a player can hold down. Recordings and the wire store actions as bits, so add new ones at the end.
enum class Action : std::uint8_t { Left, Right, Up, Down, Jump, Shoot, Run, Bomb, Weapon, Special, Taunt, Pause, Trap };
inline constexpr std::array actionNames{"left", "right",  "up",      "down",  "jump",  "shoot", "run",
                                        "bomb", "weapon", "special", "taunt", "pause", "trap"};

/// This has a namespace of its own, because an operator in the project's namespace would hide those of Qt's flags.
namespace input {

/// A set of actions.
enum class Actions : std::uint16_t { None = 0, All = (1U << actionNames.size()) - 1 };

constexpr Actions operator|(Actions a, Actions b) {
    return static_cast<Actions>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
} // namespace input

using input::Actions;

constexpr Actions only(Action action) {
    return static_cast<Actions>(1U << static_cast<unsigned>(action));
}
constexpr Actions without(Actions actions, Actions removed) {
    return static_cast<Actions>(static_cast<unsigned>(actions) & ~static_cast<unsigned>(removed));
}
constexpr bool has(Actions actions, Action action) {
    return without(actions, only(action)) != actions;
}

/// This stands in place of an angle when the player goes on aiming in the same direction.
inline constexpr int noAim = -1;

/// The controls that only a map's scripts read. Windows differ in size, so each player reports what theirs shows. That
/// report is an input like any other, which keeps a script that reads it deterministic.
struct ScriptControls {
    /// Positions in the window are parts of this.
    static constexpr int wholeView = 10'000;
    /// The size in units that is assumed for a player who reports no view, such as a bot.
    static constexpr GridSize defaultView{800, 450};

    /// Has a bit for the pointer's left, right and middle button, and then for each action that the map declares.
    int buttons = 0;
    int pointerX = 0;
    int pointerY = 0;
    int viewX = 0; ///< `viewX` and `viewY` are the centre of what the window shows, in whole units.
    int viewY = 0;
    int viewWidth = 0; ///< At 0, neither the view nor the pointer is reported, and both stay as they were.
    int viewHeight = 0;

    bool operator==(const ScriptControls&) const = default;
    /// In the order in which the wire and recordings store them. None is negative.
    static auto fields(auto& m) {
        return std::tie(m.buttons, m.pointerX, m.pointerY, m.viewX, m.viewY, m.viewWidth, m.viewHeight);
    }
};

/// What a player holds, and where it aims, in one tick.
struct Controls {
    constexpr Controls(Actions held = Actions::None, int aim = noAim, ScriptControls script = {})
        : held(held), aim(aim), script(script) {}

    Actions held;
    int aim;
    ScriptControls script;

    bool operator==(const Controls&) const = default;
};

/// Who a player in a world is.
struct Profile {
    PlayerId id = 0;
    QString name;
    QString character; ///< The name of a prefab. An unknown name stands for the game's first character.

    bool operator==(const Profile&) const = default;
};

enum class Cheat : std::uint8_t { FullAmmunition, FullHealth, Invincible, Revive, EndlessAmmunition, KillAll };
inline constexpr int cheatCount = 6;

/// What a mode lets a player keep from match to match. No amount ever falls, so two versions merge by the greater.
using Career = std::map<QString, int>;

inline void mergeInto(Career& kept, const Career& other) {
    for (const auto& [name, amount] : other)
        kept[name] = std::max(kept[name], amount);
}

/// The side that a player is on. Only the modes with teams use any but the first.
enum class Team : std::uint8_t { None, Red, Blue };
inline constexpr std::array teamNames{"none", "red", "blue"};
inline constexpr std::array bothTeams{Team::Red, Team::Blue};

/// `team` must be one of `bothTeams`.
constexpr Team opponentsOf(Team team) {
    return team == Team::Red ? Team::Blue : Team::Red;
}

/// Adds the player to the world.
struct JoinCommand {
    QString name;
    QString character;
    Career career = {};
    Team team = Team::None; ///< The team that the player would like to be on, if any.
};
/// Removes the player from the world.
struct LeaveCommand {};
/// Uses a cheat. Whoever runs the world decides who may give this command.
struct CheatCommand {
    Cheat cheat = Cheat::FullAmmunition;
};
/// Pauses or resumes the whole match.
struct PauseCommand {
    bool paused = false;
};
/// Clicks a button that a script put on the HUD.
struct ClickCommand {
    QString element;
};
/// Something that only the game knows the meaning of, such as laying a trap. The game may refuse it.
struct OrderCommand {
    QString name;
    Cell cell = {};

    bool operator==(const OrderCommand&) const = default;
};
/// Says by how many ticks the player's screen shows the others behind; see `LagCompensation`. Only a server gives it.
struct LagCommand {
    int ticks = 0;
};
/// Recordings store a command's index in this list, so add new ones at the end.
using Command =
    std::variant<JoinCommand, LeaveCommand, CheatCommand, PauseCommand, ClickCommand, OrderCommand, LagCommand>;

/// All that one player does in one tick. Nothing else changes a world.
struct PlayerInput {
    PlayerId player = 0;
    Actions held = Actions::None;
    std::vector<Command> commands = {};
    int aim = noAim;
    ScriptControls script = {};
};

} // namespace fuseyard
