#include "gamecore/script/sandbox.h"

#include "gamecore/base/limits.h"

#include <QRegularExpression>

#include <clocale>

namespace fuseyard::script {
namespace {

constexpr int instructionsPerCheck = 100;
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
    renew();
}

void Sandbox::renew() {
    m_tickWork = budget::workOfATick;
    m_tickBytes = budget::bytesOfATick;
    // Anew, so that where a check falls does not depend on what this state ran before.
    lua_sethook(lua(), countInstructions, LUA_MASKCOUNT, instructionsPerCheck);
}

void Sandbox::charge(std::int64_t work) {
    work = std::clamp<std::int64_t>(work, 0, std::max<std::int64_t>(m_callWork, 0) + 1);
    m_callWork -= work;
    m_tickWork -= work;
    if (m_callWork < 0)
        raise(lua(), phrase("it ran past the limit of %1 instructions for one call", int{budget::workOfACall}));
    if (m_tickWork < 0)
        raise(lua(),
              phrase("the scripts ran past the limit of %1 instructions for one tick", int{budget::workOfATick}));
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size) {
    constexpr std::size_t textHeader = 25;
    constexpr std::int64_t workOfACollection = 10'000;
    auto& self = *static_cast<Sandbox*>(sandbox);
    const auto growth = static_cast<std::int64_t>(size) - static_cast<std::int64_t>(block ? oldSize : 0);
    if (growth > 0 && self.m_run) {
        self.m_textWasTooLong = !block && oldSize == LUA_TSTRING && size > budget::longestText + textHeader;
        if (self.m_textWasTooLong || size > budget::largestBlock || growth > self.m_callBytes ||
            self.m_bytesAlive + growth > budget::bytesAlive) {
            // Lua now collects all garbage, and in some cases goes on.
            self.m_callWork -= workOfACollection;
            self.m_tickWork -= workOfACollection;
            return nullptr;
        }
        self.m_callBytes -= growth;
        self.m_tickBytes -= growth;
    }
    void* moved = size == 0 ? (std::free(block), nullptr) : std::realloc(block, size);
    self.m_bytesAlive += moved || size == 0 ? growth : 0;
    return moved;
}

int Sandbox::describeError(lua_State* lua) {
    static const QRegularExpression place(R"(\A[^\n]*?\.lua:(\d+): )");
    Diagnostic& error = of(lua).m_error;
    error = {lua_type(lua, 1) == LUA_TSTRING ? QString::fromUtf8(lua_tostring(lua, 1))
                                             : phrase("an error with no text")};
    // A syntax error has no frame, but begins with its place.
    const QRegularExpressionMatch match = place.match(error.cause);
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
    m_callWork = budget::workOfACall;
    m_callBytes = budget::bytesOfACall;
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
// There, Qt leaves the locale as "C".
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
