#pragma once

#include "gamecore/base/diagnostic.h"

// Not <lua.hpp>, which gives the functions C linkage: this is Lua built as C++.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <memory>

namespace fuseyard::script {

class Context;

/// Work is counted in Lua instructions. A function of ours charges what it costs in the same coin.
namespace budget {
inline constexpr std::int64_t workOfACall = 100'000;
inline constexpr std::int64_t workOfATick = 500'000;
inline constexpr std::int64_t bytesOfACall = 2 << 20;
inline constexpr std::int64_t bytesOfATick = 8 << 20;
inline constexpr std::int64_t bytesAlive = 32 << 20;
/// These two bound what one instruction can cost.
inline constexpr std::size_t longestText = 2048;
inline constexpr std::size_t largestBlock = 256 << 10;
} // namespace budget

/// A Lua state with no library, and with budgets for work and memory.
class Sandbox {
public:
    Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }
    lua_State* lua() const { return m_lua.get(); }

    /// Gives it the budget of a tick.
    void renew();
    bool exhausted() const { return m_tickWork <= 0 || m_tickBytes <= 0; }
    /// Raises an error past the budget.
    void charge(std::int64_t work);
    /// Counts for the tick alone, and raises nothing.
    void spend(std::int64_t work) { m_tickWork -= work; }

    /// Runs `body` with the budget of a call, and returns the error that ended it. All that can allocate or raise
    /// belongs in one. They do not nest. An error for lack of memory has no place.
    template <class Body>
    std::optional<Diagnostic> protect(Body body) {
        return protect([](void* closure) { (*static_cast<Body*>(closure))(); }, &body);
    }

    Context* context = nullptr; ///< Null while no tick runs.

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
    void (*m_run)(void*) = nullptr; ///< Null outside `protect`, where no limit holds.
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
