#include "gamecore/script/api.h"
#include "gamecore/script/entity_access.h"
#include "gamecore/script/values.h"
#include "gamecore/world/components/voices.h"

/// The methods that play an entity's sounds.
namespace fuseyard::script {
namespace {

int playSound(lua_State* lua) {
    const Access access = accessOf(lua);
    const AssetNameId sound = lua_isnoneornil(lua, 2) ? access.entity.getOrDefault<Emitter>().sound
                                                      : access.context.soundWord(lua, textAt(lua, 2));
    access.context.host.emitEvent({EventKind::Sound, access.body().level, access.centre(), sound});
    return 0;
}

int loopSound(lua_State* lua) {
    const Access access = accessOf(lua);
    auto& emitter = access.entity.add<Emitter>();
    emitter.loop = !lua_isnoneornil(lua, 2);
    emitter.paused = false;
    if (emitter.loop)
        emitter.sound = access.context.soundWord(lua, textAt(lua, 2));
    return 0;
}

/// Reads the table of options that is third on the stack.
void readVoiceOptions(lua_State* lua, Voice& voice) {
    constexpr std::array optionNames{"loop", "volume"};
    for (const ScriptValue& key : sortedKeys(lua, 3)) {
        lua_settop(lua, 3);
        push(lua, key);
        const bool isLoop = choiceAt(lua, -1, optionNames) == 0;
        lua_gettable(lua, 3);
        if (isLoop)
            voice.loop = lua_toboolean(lua, -1) != 0;
        else
            voice.volume = integerAt(lua, -1, 0, 100);
    }
}

/// A sound takes its own earlier place, or a free one, or that of the oldest sound that neither loops nor is paused.
Voice& placeForSound(lua_State* lua, Voices& voices, AssetNameId sound) {
    for (const AssetNameId wanted : {sound, 0})
        if (const auto found = std::ranges::find(voices.all, wanted, &Voice::sound); found != voices.all.end())
            return *found;
    const auto isKept = [](const Voice& voice) { return voice.loop || voice.pausedAt != 0; };
    const auto rank = [&](const Voice& voice) { return std::pair(isKept(voice), voice.startedAt); };
    Voice& oldest = *std::ranges::min_element(voices.all, {}, rank);
    if (isKept(oldest))
        raise(lua, phrase("an entity can have at most %1 sounds that loop or are paused", int{Voices::capacity}));
    return oldest;
}

int startSound(lua_State* lua) {
    const Access access = accessOf(lua);
    Voice voice{.sound = access.context.soundWord(lua, textAt(lua, 2)), .startedAt = access.context.world.tick};
    if (!lua_isnoneornil(lua, 3))
        readVoiceOptions(lua, voice);
    if (!access.entity.findStored<Emitter>())
        access.entity.add<Emitter>();
    placeForSound(lua, access.entity.add<Voices>(), voice.sound) = voice;
    return 0;
}

/// Changes the sound that the second argument names, or all of the entity's if that is left out. The emitter's own loop
/// is one of them.
template <typename ChangeVoice, typename ChangeLoop>
int changeSounds(lua_State* lua, ChangeVoice changeVoice, ChangeLoop changeLoop) {
    const Access access = accessOf(lua);
    const AssetNameId named = lua_isnoneornil(lua, 2) ? 0 : access.context.soundWord(lua, textAt(lua, 2));
    const auto isMeant = [named](AssetNameId sound) { return sound != 0 && (named == 0 || sound == named); };
    if (auto* emitter = access.entity.findStored<Emitter>(); emitter && isMeant(emitter->sound))
        changeLoop(*emitter);
    if (auto* voices = access.entity.findStored<Voices>())
        for (Voice& voice : voices->all)
            if (isMeant(voice.sound))
                changeVoice(voice, access.context.world.tick);
    return 0;
}

int pauseSound(lua_State* lua) {
    const auto pauseVoice = [](Voice& voice, Tick now) {
        if (voice.pausedAt == 0)
            voice.pausedAt = now;
    };
    return changeSounds(lua, pauseVoice, [](Emitter& emitter) { emitter.paused = true; });
}

int resumeSound(lua_State* lua) {
    const auto resumeVoice = [](Voice& voice, Tick now) {
        if (voice.pausedAt != 0)
            voice.startedAt = std::clamp(voice.startedAt + now - voice.pausedAt, 0, now);
        voice.pausedAt = 0;
    };
    return changeSounds(lua, resumeVoice, [](Emitter& emitter) { emitter.paused = false; });
}

int stopSound(lua_State* lua) {
    const auto stopLoop = [](Emitter& emitter) {
        emitter.loop = false;
        emitter.paused = false;
    };
    return changeSounds(lua, [](Voice& voice, Tick) { voice = {}; }, stopLoop);
}

} // namespace

void addSoundMethods(lua_State* lua) {
    constexpr std::array methods{luaL_Reg{"playSound", playSound},
                                 luaL_Reg{"loopSound", loopSound},
                                 luaL_Reg{"startSound", startSound},
                                 luaL_Reg{"pauseSound", pauseSound},
                                 luaL_Reg{"resumeSound", resumeSound},
                                 luaL_Reg{"stopSound", stopSound},
                                 luaL_Reg{}};
    luaL_setfuncs(lua, methods.data(), 0);
}

} // namespace fuseyard::script
