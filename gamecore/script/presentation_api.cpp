#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/library.h"
#include "gamecore/script/values.h"

#include <cmath>

/// The tables `hud` and `camera`. A stage is edited only when it changes, as each edit is compared for every client.
namespace fuseyard::script {
namespace {

/// 0 for all.
PlayerId viewerAt(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? 0 : Context::of(lua).playerAt(lua, index).get<Player>().id;
}

int shareAt(lua_State* lua, int index) {
    return static_cast<int>(std::lround(numberAt(lua, index, 0, 1) * HudElement::whole));
}

/// The value is on top of the stack.
void setOption(lua_State* lua, Context& context, HudElement& element, const std::string& name) {
    if (name == "text") {
        pushAsText(lua, -1);
        element.text = textAt(lua, -1);
    } else if (name == "image") {
        // Adding the word may move the stage.
        const WordId word = context.artWord(lua, textAt(lua, -1));
        element.image = context.world.presentation->word(word);
    } else if (name == "onClick") {
        element.onClick = QString::fromStdString(functionNameAt(lua, -1, context, context.running));
        element.owner = context.behaviourAt(context.running).id;
    } else if (name == "x" || name == "y" || name == "size") {
        (name == "x" ? element.x : name == "y" ? element.y : element.size) = shareAt(lua, -1);
    } else if (name == "colour") {
        element.colour = colourAt(lua, -1);
    } else if (name == "depth") {
        element.depth = integerAt(lua, -1, -1'000'000, 1'000'000);
    } else if (name == "align") {
        element.align = static_cast<HudElement::Align>(choiceAt(lua, -1, HudElement::alignNames));
    } else if (name == "visible") {
        element.visible = lua_toboolean(lua, -1) != 0;
    } else if (name != "player") {
        raise(lua, phrase("the HUD has no option \"%1\"", excerpt(QString::fromStdString(name))));
    }
}

int placeOnHud(const PresentationState& presentation, const QString& id, PlayerId player) {
    return static_cast<int>(
        std::ranges::find_if(presentation.hud,
                             [&](const HudElement& each) { return each.player == player && each.id == id; }) -
        presentation.hud.begin());
}

template <HudElement::Kind Kind>
int show(lua_State* lua) {
    Context& context = Context::of(lua);
    Shared<PresentationState>& presentation = context.world.presentation;
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_getfield(lua, 2, "player");
    HudElement element{textAt(lua, 1), viewerAt(lua, -1)};
    element.owner = context.behaviourAt(context.running).id;
    const int place = placeOnHud(*presentation, element.id, element.player);
    context.program.sandbox().charge(20 + place);
    if (place >= limits::hudElements)
        raise(lua, phrase("the HUD can hold at most %1 things", limits::hudElements));
    if (hasIndex(presentation->hud, place))
        element = at(presentation->hud, place);
    element.kind = Kind;
    for (const ScriptValue& key : sortedKeys(lua, 2)) {
        lua_settop(lua, 2);
        push(lua, key);
        const std::string name(bytesAt(lua, -1));
        lua_getfield(lua, 2, name.c_str());
        setOption(lua, context, element, name);
    }
    if (!hasIndex(presentation->hud, place))
        presentation.edit().hud.push_back(element);
    else if (at(presentation->hud, place) != element)
        at(presentation.edit().hud, place) = element;
    return 0;
}

int removeFromHud(lua_State* lua) {
    Shared<PresentationState>& presentation = Context::of(lua).world.presentation;
    if (const int place = placeOnHud(*presentation, textAt(lua, 1), viewerAt(lua, 2));
        hasIndex(presentation->hud, place)) {
        auto& hud = presentation.edit().hud;
        hud.erase(hud.begin() + place);
    }
    return 0;
}

template <class Change>
int changeShot(lua_State* lua, int viewerIndex, Change change) {
    Shared<PresentationState>& presentation = Context::of(lua).world.presentation;
    const PlayerId viewer = viewerAt(lua, viewerIndex);
    CameraOverride shot = presentation->cameraOf(viewer);
    shot.player = viewer;
    change(shot);
    if (presentation->cameraOf(viewer) == shot)
        return 0;
    std::erase_if(presentation.edit().shots, [viewer](const CameraOverride& each) { return each.player == viewer; });
    presentation.edit().shots.push_back(shot);
    return 0;
}

int follow(lua_State* lua) {
    const EntityId target = Context::of(lua).entityAt(lua, 1).id;
    return changeShot(
        lua, 2, [target](CameraOverride& shot) { shot = {shot.player, target, false, {}, {}, shot.zoomPercent}; });
}

int lookAt(lua_State* lua) {
    const Vec place = pointAt(lua, 1);
    return changeShot(
        lua, 3, [place](CameraOverride& shot) { shot = {shot.player, 0, true, place.x, place.y, shot.zoomPercent}; });
}

int zoom(lua_State* lua) {
    const int percent = static_cast<int>(std::lround(numberAt(lua, 1, 0.25, 4) * 100));
    return changeShot(lua, 2, [percent](CameraOverride& shot) { shot.zoomPercent = percent; });
}

int resetCamera(lua_State* lua) {
    const PlayerId viewer = viewerAt(lua, 1);
    const auto isReset = [viewer](const CameraOverride& shot) { return viewer == 0 || shot.player == viewer; };
    if (Shared<PresentationState>& presentation = Context::of(lua).world.presentation;
        std::ranges::any_of(presentation->shots, isReset))
        std::erase_if(presentation.edit().shots, isReset);
    return 0;
}

} // namespace

void addStageApi(lua_State* lua) {
    addTable(lua, "hud",
             {{"text", show<HudElement::Text>},
              {"image", show<HudElement::Image>},
              {"button", show<HudElement::Button>},
              {"remove", removeFromHud}});
    addTable(lua, "camera", {{"follow", follow}, {"lookAt", lookAt}, {"zoom", zoom}, {"reset", resetCamera}});
}

} // namespace fuseyard::script
