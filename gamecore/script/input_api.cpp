#include "gamecore/base/indexing.h"
#include "gamecore/script/api.h"
#include "gamecore/script/entity_access.h"
#include "gamecore/script/values.h"
#include "gamecore/world/components/script_input.h"

/// The methods that read a player's actions and pointer.
namespace fuseyard::script {
namespace {

/// `OfGame` has the bits of the game's own actions, and `OfMap` those of the pointer's buttons and the map's actions.
template <Actions Player::* OfGame, int ScriptInput::* OfMap>
int hasAction(lua_State* lua) {
    const Access access = accessOf(lua);
    const Player& player = access.player();
    const auto builtIn = std::find(actionNames.begin(), actionNames.end(), bytesAt(lua, 2));
    if (builtIn != actionNames.end()) {
        lua_pushboolean(lua, int{has(player.*OfGame, static_cast<Action>(builtIn - actionNames.begin()))});
        return 1;
    }
    const QString name = textAt(lua, 2);
    const QStringList& buttons = access.context.host.buttonNames();
    const qsizetype bit = buttons.indexOf(name);
    if (bit < 0) {
        const QStringList names = QStringList(actionNames.begin(), actionNames.end()) + buttons;
        raise(lua, phrase("\"%1\" is not one of: %2", excerpt(name), names.join(", ")));
    }
    lua_pushboolean(lua, (access.entity.getOrDefault<ScriptInput>().*OfMap >> bit) & 1);
    return 1;
}

int pointerPosition(lua_State* lua) {
    const Entity& player = Context::of(lua).playerAt(lua, 1);
    const Vec position = player.getOrDefault<ScriptInput>().pointer(player.body());
    pushLength(lua, position.x);
    pushLength(lua, position.y);
    return 2;
}

int pointerOnScreen(lua_State* lua) {
    const ScriptInput input = Context::of(lua).playerAt(lua, 1).getOrDefault<ScriptInput>();
    lua_pushnumber(lua, static_cast<double>(input.pointerX) / ScriptControls::wholeView);
    lua_pushnumber(lua, static_cast<double>(input.pointerY) / ScriptControls::wholeView);
    return 2;
}

} // namespace

void addInputMethods(lua_State* lua) {
    constexpr std::array methods{luaL_Reg{"pressed", hasAction<&Player::pressed, &ScriptInput::pressed>},
                                 luaL_Reg{"held", hasAction<&Player::held, &ScriptInput::held>},
                                 luaL_Reg{"released", hasAction<&Player::released, &ScriptInput::released>},
                                 luaL_Reg{"pointerPosition", pointerPosition},
                                 luaL_Reg{"pointerOnScreen", pointerOnScreen},
                                 luaL_Reg{}};
    luaL_setfuncs(lua, methods.data(), 0);
}

} // namespace fuseyard::script
