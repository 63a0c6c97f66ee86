#include "gamecore/script/sandbox.h"

#include "gamecore/base/limits.h"

#include <QRegularExpression>

#include <clocale>

#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace fuseyard::script {
namespace {

constexpr int instructionsPerCheck = 100;
/// The error handler stays at the bottom of the stack.
constexpr int handlerIndex = 1;

void countInstructions(lua_State* lua, lua_Debug*) {
    Sandbox::of(lua).charge(instructionsPerCheck);
}

} // namespace

Sandbox::Sandbox() : m_lua(lua_newstate(allocate, this), lua_close) {
    if (!m_lua)
        throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(lua())) = this;
    lua_pushcfunction(lua(), describeError);
    beginTick();
}

void Sandbox::beginTick() {
    m_tickWork = budget::workPerTick;
    m_tickBytes = budget::bytesPerTick;
    // Setting the hook again resets its counter, so that when it fires does not depend on what this state ran before.
    lua_sethook(lua(), countInstructions, LUA_MASKCOUNT, instructionsPerCheck);
}

void Sandbox::charge(std::int64_t work) {
    // A call that asks for far too much is stopped, but takes no more from the tick than one call's budget.
    work = std::clamp<std::int64_t>(work, 0, std::max<std::int64_t>(m_callWork, 0) + 1);
    m_callWork -= work;
    m_tickWork -= work;
    if (m_callWork < 0)
        raise(lua(), phrase("it ran past the limit of %1 instructions for one call", int{budget::workPerCall}));
    if (m_tickWork < 0)
        raise(lua(),
              phrase("the scripts ran past the limit of %1 instructions for one tick", int{budget::workPerTick}));
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size) {
    constexpr std::size_t textHeader = 25;
    constexpr std::int64_t workOfACollection = 10'000;
    auto& self = *static_cast<Sandbox*>(sandbox);
    const auto growth = static_cast<std::int64_t>(size) - static_cast<std::int64_t>(block ? oldSize : 0);
    if (growth > 0 && self.m_run) {
        // For a new block, Lua passes the type of the object in place of the old size.
        self.m_textWasTooLong = !block && oldSize == LUA_TSTRING && size > budget::longestText + textHeader;
        if (self.m_textWasTooLong || size > budget::largestBlock || growth > self.m_callBytes ||
            self.m_bytesAlive + growth > budget::bytesAlive) {
            // After a refusal Lua collects all garbage, which is costly, and then tries again.
            self.m_callWork -= workOfACollection;
            self.m_tickWork -= workOfACollection;
            return nullptr;
        }
        self.m_callBytes -= growth;
        self.m_tickBytes -= growth;
    }
    if (size == 0) {
        std::free(block);
        self.m_bytesAlive += growth;
        return nullptr;
    }
    void* moved = std::realloc(block, size);
    if (moved)
        self.m_bytesAlive += growth;
    return moved;
}

int Sandbox::describeError(lua_State* lua) {
    static const QRegularExpression location(R"(\A[^\n:]*?\.lua:(\d+): )");
    Diagnostic& error = of(lua).m_error;
    error = {lua_type(lua, 1) == LUA_TSTRING ? QString::fromUtf8(lua_tostring(lua, 1))
                                             : phrase("an error with no text")};
    // A syntax error has no stack frame, but its message begins with the file and the line.
    const QRegularExpressionMatch match = location.match(error.cause);
    error.line = match.captured(1).toInt();
    error.cause = error.cause.mid(match.capturedLength(), limits::shownText);
    lua_Debug frame{};
    for (int depth = 1; error.file.isEmpty() && lua_getstack(lua, depth, &frame) != 0; ++depth) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) {
            error.file = QString::fromUtf8(frame.source + 1);
            error.line = frame.currentline;
        }
    }
    return 1;
}

std::optional<Diagnostic> Sandbox::protect(void (*run)(void*), void* closure) {
    Q_ASSERT_X(!m_run, "Sandbox::protect", "protected calls must not nest");
    m_callWork = budget::workPerCall;
    m_callBytes = budget::bytesPerCall;
    m_run = run;
    m_closure = closure;
    lua_pushcfunction(lua(), [](lua_State* lua) {
        of(lua).m_run(of(lua).m_closure);
        return 0;
    });
    const int status = lua_pcall(lua(), 0, 0, handlerIndex);
    m_run = nullptr;
    if (status == LUA_OK)
        return std::nullopt;
    lua_settop(lua(), handlerIndex);
    if (status == LUA_ERRRUN)
        return std::exchange(m_error, {});
    return Diagnostic{m_textWasTooLong ? phrase("a text is longer than the limit of %1 bytes", int{budget::longestText})
                                       : phrase("it ran past the limit on memory, or called itself without end")};
}

void raise(lua_State* lua, const QString& cause) {
    lua_pushstring(lua, cause.left(limits::shownText).toUtf8().constData());
    lua_error(lua);
    Q_UNREACHABLE();
}

#ifdef Q_OS_WIN
// On Windows, Qt leaves the locale as "C".
PlainLocale::PlainLocale() = default;
PlainLocale::~PlainLocale() = default;
#else
PlainLocale::PlainLocale() {
    static auto* const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_before = uselocale(plain);
}

PlainLocale::~PlainLocale() {
    uselocale(static_cast<locale_t>(m_before));
}
#endif

} // namespace fuseyard::script
