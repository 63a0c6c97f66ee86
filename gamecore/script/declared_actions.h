#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <QStringList>

/// The actions that a map adds to those of its game. They are a property of the map and not part of a script, because
/// clients need them and run no scripts.
namespace fuseyard::script {

/// The map's property, which has a value such as "dash Q RB, throw-rope F".
inline constexpr auto declaredActionsKey = "input-actions";
inline constexpr int mostDeclaredActions = 16;

/// These have the lowest bits of `ScriptControls::buttons`. The declared actions follow them.
inline constexpr std::array pointerButtonNames{"pointer-left", "pointer-right", "pointer-middle"};
/// A default key is a capital letter, a digit or one of these.
inline constexpr std::array declarableKeyNames{"Space", "Shift", "Ctrl", "Alt", "Tab", "Enter"};
inline constexpr std::array declarablePadButtonNames{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "L3", "R3"};

/// One action of a map, with the keys that it has until a player binds others.
struct DeclaredAction {
    QString name;
    QString key;
    QString padButton; ///< It may be empty.
};

/// Leaves out each entry that is wrong, and says why in `warnings`.
std::vector<DeclaredAction> parseDeclaredActions(const QString& declaration, Warnings& warnings);
std::vector<DeclaredAction> declaredActionsOf(const Map& map);

} // namespace fuseyard::script
