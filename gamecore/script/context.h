#pragma once

#include "gamecore/script/host.h"
#include "gamecore/script/program.h"

namespace fuseyard::script {

/// What the API works on during one tick. What takes a `lua_State` may raise an error.
class Context {
public:
    Context(Program& program, World& world, Host& host);
    ~Context();
    Q_DISABLE_COPY_MOVE(Context)

    static Context& of(lua_State* lua);

    Program& program;
    World& world;
    ScriptState& state;
    Host& host;
    Requests requests;
    int running = 0; ///< The place of the behaviour that was called.

    /// Also among those that were spawned in this tick. Null for one that is gone.
    Entity* findEntity(EntityId id);
    Entity& entityAt(lua_State* lua, int index);
    /// Null for one that is gone.
    Entity* entityOrNullAt(lua_State* lua, int index);
    /// Call when the world may have gained objects.
    void forgetLinks() { m_byObject.clear(); }
    void eraseValue(Behaviour& behaviour, std::string_view name);
    Entity& playerAt(lua_State* lua, int index);
    /// Behaviours are only added during a tick, so their places hold. -1 for one that is gone.
    int placeOf(int behaviour) const;
    Behaviour& behaviourAt(int place) { return state.behaviours[static_cast<std::size_t>(place)]; }
    /// Null when the script is missing.
    const Script* scriptAt(int place) const { return m_scripts[static_cast<std::size_t>(place)]; }
    /// That of the running behaviour's entity; for the map, that of the first player.
    int level();

    /// The place of the new behaviour; -1 past the limit. `entity` is 0 for the map.
    int attach(EntityId entity, const QString& script);
    /// Gives an entity, or the map, the scripts that its designer chose.
    void attachAuthored(const Entity* entity);
    void setAuthoredValues(int place);
    /// False past a limit.
    bool setValue(Behaviour& behaviour, std::string_view name, ScriptValue value);

    /// The tables of `self` are real ones until the end of the tick, and these are their references.
    std::map<std::pair<int, std::string>, int> openTables;

    WordId artWord(lua_State* lua, const QString& name);
    WordId soundWord(lua_State* lua, const QString& name);
    void logLine(const Diagnostic& said, bool isError);

private:
    EntityId linkedEntity(const Entity* from, const QString& object);
    WordId addWord(lua_State* lua, const QString& name);

    std::vector<const Script*> m_scripts;
    std::size_t m_lastFound = 0;
    std::multimap<QString, EntityId> m_byObject;
};

} // namespace fuseyard::script
