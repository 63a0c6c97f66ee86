#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"
#include "gamecore/world/input.h"

#include <QStringList>

#include <span>

namespace fuseyard {

/// One line of an input script: the actions that a player holds for some ticks.
struct InputSpan {
    Tick ticks = 0;
    Actions held = Actions::None;
    int aim = noAim;
    std::vector<OrderCommand> orders = {}; ///< These are given in the first tick.
    ScriptControls script = {};
    QString character = {}; ///< The character who plays the script. Only the first span may name one.

    bool operator==(const InputSpan&) const = default;
};

/// One player's inputs, in a form that people can read and write.
using InputScript = std::vector<InputSpan>;

/// A script may last for a day of play.
inline constexpr Tick longestScript = 24 * 60 * 60 * ticksPerSecond;

/// Reads lines of `TICKS [WORD...]`, where `#` starts a comment. A word is one of the `allowed` actions, one of the
/// `scriptButtons`, `order=NAME[:X:Y]`, `aim=DEGREES` or `pointer=X:Y`. The last two stay in force until they are
/// changed. The first line may also have `character=NAME`.
Result<InputScript> parseInputScript(const QByteArray& bytes, std::span<const Action> allowed,
                                     const QStringList& scriptButtons = {});

/// Returns the name of the character who plays the script. It is empty if the script names none.
QString characterOf(const InputScript& script);
/// Returns the script with a first line that names the character, unless the name is empty.
InputScript withCharacter(InputScript script, const QString& character);

/// Returns the text that `parseInputScript` reads. It leaves out script controls, which no solver uses.
QByteArray writeInputScript(const InputScript& script);

} // namespace fuseyard
