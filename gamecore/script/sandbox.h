#pragma once

#include "gamecore/base/diagnostic.h"

// Not <lua.hpp>, which gives the functions C linkage: this is Lua built as C++.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <memory>

namespace fuseyard::script {

class Context;

/// The limits on what scripts may use. Work is counted in Lua instructions, and bytes are those that Lua allocates.
namespace budget {
inline constexpr std::int64_t workPerCall = 100'000;
inline constexpr std::int64_t workPerTick = 500'000;
inline constexpr std::int64_t bytesPerCall = 2 << 20;
inline constexpr std::int64_t bytesPerTick = 8 << 20;
inline constexpr std::int64_t bytesAlive = 32 << 20;
/// One instruction can copy a whole text or grow a whole table, so these two bound the time that it can take.
inline constexpr std::size_t longestText = 2048;
inline constexpr std::size_t largestBlock = 256 << 10;
} // namespace budget

/// A Lua state that has no library, and that meters work and memory.
///
/// A hook charges for the instructions that Lua runs, a hundred at a time. Each function of the API charges what its
/// own work is worth in instructions. The allocator charges each allocation, and refuses one that is over a limit. Each
/// call into a script has one budget, and all calls of a tick share another. The budgets count what scripts do and
/// never read a clock, so a script runs out at the same point on every machine.
class Sandbox {
public:
    Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
    lua_State* lua() const { return m_lua.get(); }

    /// Starts the budget of a new tick.
    void beginTick();
    bool exhausted() const { return m_tickWork <= 0 || m_tickBytes <= 0; }
    /// Counts work against the call and the tick. Raises an error if either budget is used up.
    void charge(std::int64_t work);
    /// Counts work against the tick alone, and never raises an error.
    void spend(std::int64_t work) { m_tickWork -= work; }

    /// Runs `body` with the budget of one call, and returns the error that ended it, if any. Whatever can allocate or
    /// raise an error must run inside such a call, and they must not nest. An error for lack of memory has no file or
    /// line.
    template <class Body>
    std::optional<Diagnostic> protect(Body body) {
        return protect([](void* closure) { (*static_cast<Body*>(closure))(); }, &body);
    }

    Context* context = nullptr; ///< It is null while no tick runs.

private:
    std::optional<Diagnostic> protect(void (*run)(void*), void* closure);
    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size);
    static int describeError(lua_State* lua);

    std::int64_t m_callWork = 0;
    std::int64_t m_tickWork = 0;
    std::int64_t m_callBytes = 0;
    std::int64_t m_tickBytes = 0;
    std::int64_t m_bytesAlive = 0;
    bool m_textWasTooLong = false;
    void (*m_run)(void*) = nullptr; ///< It is null outside `protect`, where no limit holds.
    void* m_closure = nullptr;
    Diagnostic m_error;
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_lua;
};

/// Ends the running call with an error at the script's present line.
[[noreturn]] void raise(lua_State* lua, const QString& cause);

/// Lua writes numbers and compares texts by the C library's locale. While this lives, the thread's is "C".
class PlainLocale {
public:
    PlainLocale();
    ~PlainLocale();
    Q_DISABLE_COPY_MOVE(PlainLocale)

private:
    void* m_before = nullptr;
};

} // namespace fuseyard::script
