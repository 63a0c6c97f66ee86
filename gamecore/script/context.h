#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/script/host.h"
#include "gamecore/script/program.h"

namespace fuseyard::script {

/// What the API works on during one tick: the world, the behaviours in it, and the requests that they have made.
///
/// All that scripts remember is in the world's `ScriptState`, and none of it in Lua. So a world can be copied, hashed
/// and saved, and any `Program` of its map can run it. Reading or writing a value of `self` goes straight to its
/// behaviour's slot. A table is stored as bytes, with its keys in sorted order. The first read in a tick unpacks it
/// into a Lua table (see `openTables`), and `Runner::finish` packs it again.
///
/// A behaviour's *position* is its index in `ScriptState::behaviours`. Behaviours are only added while scripts run, so
/// positions stay valid until `Runner::removeOrphans`. The functions that take a `lua_State` may raise a Lua error.
class Context {
public:
    Context(Program& program, World& world, Host& host);
    ~Context();
    Q_DISABLE_COPY_MOVE(Context)

    /// Returns the context of the running tick, and charges for one call of the API. Raises an error while a script
    /// loads.
    static Context& of(lua_State* lua);

    Program& program;
    World& world;
    ScriptState& state;
    Host& host;
    Requests requests;
    int running = 0; ///< The position of the behaviour that was called.
    /// The tables of `self` that are unpacked in this tick. It maps a behaviour's id and a value's name to a reference
    /// in Lua's registry.
    std::map<std::pair<int, std::string>, int> openTables;

    /// Also finds the entities that were spawned in this tick. Returns null if the entity no longer exists.
    Entity* findEntity(EntityId id);
    /// These return the entity whose handle is at `index` on the stack. Only the first allows one that no longer
    /// exists.
    Entity* entityOrNullAt(lua_State* lua, int index);
    Entity& entityAt(lua_State* lua, int index);
    Entity& playerAt(lua_State* lua, int index);

    /// Returns the position of the behaviour with that id, or -1 if it no longer exists.
    int positionOf(int behaviour) const;
    Behaviour& behaviourAt(int position) {
        Q_ASSERT(hasIndex(state.behaviours, position));
        return state.behaviours[static_cast<std::size_t>(position)];
    }
    /// Returns null if the behaviour's script is missing.
    const Script* scriptAt(int position) const {
        Q_ASSERT(hasIndex(m_scripts, position));
        return m_scripts[static_cast<std::size_t>(position)];
    }
    /// The level of the running behaviour's entity. For a script of the map, it is that of the first player.
    int level();

    /// Adds a behaviour to an entity, or to the map if `entity` is 0. Returns its position, or -1 past the limit.
    int attach(EntityId entity, const QString& script);
    /// Gives an entity, or the map if `entity` is null, the scripts that its designer chose.
    void attachAuthored(const Entity* entity);
    /// Gives a behaviour the values that the designer set for its properties.
    void setAuthoredValues(int position);
    /// Drops the index that resolves links between objects. Call it when the world may have gained objects.
    void forgetLinks() { m_byObject.clear(); }

    /// Returns false if the value would exceed a limit. It is then nil.
    bool setValue(Behaviour& behaviour, std::string_view name, ScriptValue value);
    void eraseValue(Behaviour& behaviour, std::string_view name);

    /// These return the number by which the world names an image or a sound. They raise an error if there is no such
    /// file.
    AssetNameId artWord(lua_State* lua, const QString& name);
    AssetNameId soundWord(lua_State* lua, const QString& name);
    /// Adds a line to this tick's log, unless the log is full or already has the same error.
    void logLine(const Diagnostic& message, bool isError);

private:
    /// Returns the entity of the object with that id, which must be on the level of `from` unless that is null. Returns
    /// 0 if there is none.
    EntityId linkedEntity(const Entity* from, const QString& object);
    AssetNameId addAssetName(lua_State* lua, const QString& name);

    std::vector<const Script*> m_scripts; ///< By position.
    std::size_t m_lastFound = 0;
    std::multimap<QString, EntityId> m_byObject;
};

} // namespace fuseyard::script
