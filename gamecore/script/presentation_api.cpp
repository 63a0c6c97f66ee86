#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/library.h"
#include "gamecore/script/values.h"
#include "gamecore/world/components/script_input.h"

#include <cmath>

/// The tables `hud` and `camera`. The presentation state is edited only when it really changes, because every edit
/// makes the server compare it for each client.
namespace fuseyard::script {
namespace {

/// Returns the player whom the argument names, or 0 for all players if it is left out.
PlayerId viewerAt(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? 0 : Context::of(lua).playerAt(lua, index).get<Player>().id;
}

/// Reads a fraction of the screen, from 0 to 1.
int screenFractionAt(lua_State* lua, int index) {
    return static_cast<int>(std::lround(numberAt(lua, index, 0, 1) * HudElement::whole));
}

/// Sets one option of an element to the value on top of the stack.
void setOption(lua_State* lua, Context& context, HudElement& element, const std::string& name) {
    if (name == "text") {
        pushAsText(lua, -1);
        element.text = textAt(lua, -1, HudElement::longestWrappedText);
    } else if (name == "image") {
        // Adding the word may reallocate the presentation state, so it is looked up afterwards.
        const AssetNameId word = context.artWord(lua, textAt(lua, -1));
        element.image = context.world.presentation->assetName(word);
    } else if (name == "onClick") {
        element.onClick = QString::fromStdString(functionNameAt(lua, -1, context, context.running));
        element.owner = context.behaviourAt(context.running).id;
    } else if (name == "x") {
        element.x = screenFractionAt(lua, -1);
    } else if (name == "y") {
        element.y = screenFractionAt(lua, -1);
    } else if (name == "size") {
        element.size = screenFractionAt(lua, -1);
    } else if (name == "colour") {
        element.colour = colourAt(lua, -1);
    } else if (name == "depth") {
        element.depth = integerAt(lua, -1, -1'000'000, 1'000'000);
    } else if (name == "align") {
        element.align = static_cast<HudElement::Align>(choiceAt(lua, -1, HudElement::alignNames));
    } else if (name == "visible") {
        element.visible = lua_toboolean(lua, -1) != 0;
    } else if (name == "wrap") {
        element.wrap = screenFractionAt(lua, -1);
    } else if (name == "attachTo") {
        element.attachedTo = lua_toboolean(lua, -1) != 0 ? context.entityAt(lua, -1).id : 0;
    } else if (name == "offsetX") {
        element.offsetX = lengthAt(lua, -1);
    } else if (name == "offsetY") {
        element.offsetY = lengthAt(lua, -1);
    } else if (name != "player") {
        raise(lua, phrase("the HUD has no option \"%1\"", excerpt(QString::fromStdString(name))));
    }
}

/// Returns the position of an element, or the number of elements if there is no such element.
int positionOnHud(const PresentationState& presentation, const QString& id, PlayerId player) {
    const auto matches = [&](const HudElement& each) { return each.player == player && each.id == id; };
    return static_cast<int>(std::ranges::find_if(presentation.hud, matches) - presentation.hud.begin());
}

/// Adds an element, or changes the given options of the one that has the same id and player.
template <HudElement::Kind Kind>
int show(lua_State* lua) {
    Context& context = Context::of(lua);
    Shared<PresentationState>& presentation = context.world.presentation;
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_getfield(lua, 2, "player");
    HudElement element{textAt(lua, 1), viewerAt(lua, -1)};
    element.owner = context.behaviourAt(context.running).id;
    const int position = positionOnHud(*presentation, element.id, element.player);
    context.program.sandbox().charge(20 + position);
    if (position >= limits::hudElements)
        raise(lua, phrase("the HUD can hold at most %1 elements", limits::hudElements));
    if (hasIndex(presentation->hud, position))
        element = at(presentation->hud, position);
    element.kind = Kind;
    for (const ScriptValue& key : sortedKeys(lua, 2)) {
        lua_settop(lua, 2);
        push(lua, key);
        const std::string name(bytesAt(lua, -1));
        lua_getfield(lua, 2, name.c_str());
        setOption(lua, context, element, name);
    }
    if (element.wrap == 0)
        element.text.truncate(limits::shownText);
    if (!hasIndex(presentation->hud, position))
        presentation.edit().hud.push_back(element);
    else if (at(presentation->hud, position) != element)
        at(presentation.edit().hud, position) = element;
    return 0;
}

/// Without a player, it removes the elements of that id whoever sees them.
int removeFromHud(lua_State* lua) {
    Shared<PresentationState>& presentation = Context::of(lua).world.presentation;
    const QString id = textAt(lua, 1);
    const PlayerId viewer = viewerAt(lua, 2);
    const auto isMeant = [&](const HudElement& each) {
        return (viewer == 0 || each.player == viewer) && each.id == id;
    };
    if (std::ranges::any_of(presentation->hud, isMeant))
        std::erase_if(presentation.edit().hud, isMeant);
    return 0;
}

template <class Change>
int changeCamera(lua_State* lua, int viewerIndex, Change change) {
    Shared<PresentationState>& presentation = Context::of(lua).world.presentation;
    const PlayerId viewer = viewerAt(lua, viewerIndex);
    CameraOverride camera = presentation->cameraOf(viewer);
    camera.player = viewer;
    change(camera);
    if (presentation->cameraOf(viewer) == camera)
        return 0;
    std::erase_if(presentation.edit().cameras, [viewer](const CameraOverride& each) { return each.player == viewer; });
    presentation.edit().cameras.push_back(camera);
    return 0;
}

int follow(lua_State* lua) {
    const EntityId target = Context::of(lua).entityAt(lua, 1).id;
    return changeCamera(lua, 2, [target](CameraOverride& camera) {
        camera = {camera.player, target, false, {}, {}, camera.zoomPercent};
    });
}

int lookAt(lua_State* lua) {
    const Vec position = pointAt(lua, 1);
    return changeCamera(lua, 3, [position](CameraOverride& camera) {
        camera = {camera.player, 0, true, position.x, position.y, camera.zoomPercent};
    });
}

int zoom(lua_State* lua) {
    const int percent = static_cast<int>(std::lround(numberAt(lua, 1, 0.25, 4) * 100));
    return changeCamera(lua, 2, [percent](CameraOverride& camera) { camera.zoomPercent = percent; });
}

int resetCamera(lua_State* lua) {
    const PlayerId viewer = viewerAt(lua, 1);
    const auto isReset = [viewer](const CameraOverride& camera) { return viewer == 0 || camera.player == viewer; };
    Shared<PresentationState>& presentation = Context::of(lua).world.presentation;
    if (std::ranges::any_of(presentation->cameras, isReset))
        std::erase_if(presentation.edit().cameras, isReset);
    return 0;
}

/// What the player whose handle is at `index` sees of the level.
Box viewAt(lua_State* lua, int index) {
    const Entity& player = Context::of(lua).playerAt(lua, index);
    return player.getOrDefault<ScriptInput>().view(player.body());
}

int worldToScreen(lua_State* lua) {
    const Vec position = pointAt(lua, 1);
    const Box view = viewAt(lua, 3);
    lua_pushnumber(lua, (position.x - view.x).toDouble() / view.width.toDouble());
    lua_pushnumber(lua, (position.y - view.y).toDouble() / view.height.toDouble());
    return 2;
}

int screenToWorld(lua_State* lua) {
    const int x = screenFractionAt(lua, 1);
    const int y = screenFractionAt(lua, 2);
    const Box view = viewAt(lua, 3);
    pushLength(lua, view.x + view.width.scaled(x, HudElement::whole));
    pushLength(lua, view.y + view.height.scaled(y, HudElement::whole));
    return 2;
}

} // namespace

void addPresentationApi(lua_State* lua) {
    addTable(lua, "hud",
             {{"text", show<HudElement::Text>},
              {"image", show<HudElement::Image>},
              {"button", show<HudElement::Button>},
              {"remove", removeFromHud}});
    addTable(lua, "camera",
             {{"follow", follow},
              {"lookAt", lookAt},
              {"zoom", zoom},
              {"reset", resetCamera},
              {"worldToScreen", worldToScreen},
              {"screenToWorld", screenToWorld}});
}

} // namespace fuseyard::script
