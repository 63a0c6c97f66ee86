#include "gamecore/script/values.h"

#include "gamecore/script/freezing.h"
#include "gamecore/world/components/attachments.h"

#include <QStringList>

#include <bit>
#include <cmath>

namespace fuseyard::script {
namespace {

constexpr int deepestTable = 8;
constexpr qsizetype largestTable = 32 << 10;
constexpr int kindBits = 17;
static_assert(ScriptHandle::lastKind < 1 << kindBits);
constexpr std::int64_t workOfAnEntry = 10;

void pushTable(lua_State* lua, const PackedTable& table, int depth) {
    luaL_checkstack(lua, 4, nullptr);
    lua_newtable(lua);
    for (ByteReader in(table.bytes); !in.atEnd() && depth < deepestTable;) {
        Sandbox::of(lua).charge(workOfAnEntry);
        // The bytes may come from a saved game. A key that is a table is left empty, by giving it the greatest depth.
        push(lua, readValue(in), deepestTable);
        push(lua, readValue(in), depth + 1);
        lua_rawset(lua, -3);
    }
}

PackedTable packTable(lua_State* lua, int index, int depth) {
    if (depth >= deepestTable)
        raise(lua, phrase("a table holds itself, or is more than %1 deep", deepestTable));
    luaL_checkstack(lua, 6, nullptr);
    pushContents(lua, index);
    ByteWriter out;
    for (const ScriptValue& key : sortedKeys(lua, -1)) {
        writeValue(key, out);
        push(lua, key);
        lua_rawget(lua, -2);
        writeValue(valueAt(lua, -1, depth + 1), out);
        lua_pop(lua, 1);
        if (out.bytes().size() > largestTable)
            raise(lua, phrase("a table is larger than the limit of %1 KiB for what is kept", largestTable >> 10));
    }
    lua_pop(lua, 1);
    return {out.bytes()};
}

bool keyPrecedes(const ScriptValue& first, const ScriptValue& second) {
    if (first.index() != second.index())
        return first.index() < second.index();
    return std::visit(
        [&]<class T>(const T& key) {
            if constexpr (std::is_same_v<T, PackedTable>)
                return false;
            else
                return std::less<T>()(key, std::get<T>(second));
        },
        first);
}

} // namespace

void push(lua_State* lua, ScriptHandle handle) {
    lua_pushlightuserdata(lua, std::bit_cast<void*>(std::intptr_t{handle.id} << kindBits | handle.kind));
}

void push(lua_State* lua, const ScriptValue& value, int depth) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        lua_pushinteger(lua, *whole);
    else if (const auto* number = std::get_if<double>(&value))
        lua_pushnumber(lua, *number);
    else if (const auto* flag = std::get_if<bool>(&value))
        lua_pushboolean(lua, int{*flag});
    else if (const auto* text = std::get_if<std::string>(&value))
        lua_pushlstring(lua, text->data(), text->size());
    else if (const auto* handle = std::get_if<ScriptHandle>(&value))
        push(lua, *handle);
    else if (const auto* table = std::get_if<PackedTable>(&value))
        pushTable(lua, *table, depth);
    else
        lua_pushnil(lua);
}

void pushText(lua_State* lua, const QString& text) {
    lua_pushstring(lua, text.toUtf8().constData());
}

void pushLength(lua_State* lua, Fixed length) {
    if (length.raw() % Fixed::scale == 0)
        lua_pushinteger(lua, length.raw() / Fixed::scale);
    else
        lua_pushnumber(lua, length.toDouble());
}

void pushEntity(lua_State* lua, EntityId id) {
    if (id == 0)
        lua_pushnil(lua);
    else
        push(lua, ScriptHandle{ScriptHandle::ofEntity, id});
}

void pushEntities(lua_State* lua, std::span<const EntityId> ids) {
    lua_createtable(lua, static_cast<int>(ids.size()), 0);
    for (lua_Integer position = 0; const EntityId id : ids) {
        pushEntity(lua, id);
        lua_rawseti(lua, -2, ++position);
    }
}

ScriptHandle handleAt(lua_State* lua, int index) {
    if (!lua_islightuserdata(lua, index)) {
        // With a dot in place of the colon, a method gets its first argument in place of the handle.
        if (index == 1 && !lua_isnoneornil(lua, 1))
            raise(lua, phrase("an entity or a component was expected: is a colon missing, as in self:after?"));
        raise(lua, phrase("an entity or a component was expected, not %1", luaL_typename(lua, index)));
    }
    const auto bits = std::bit_cast<std::intptr_t>(lua_touserdata(lua, index));
    return {static_cast<int>(bits & ((1 << kindBits) - 1)), static_cast<int>(bits >> kindBits)};
}

ScriptValue valueAt(lua_State* lua, int index, int depth) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index) != 0)
            return std::int64_t{lua_tointeger(lua, index)};
        return numberAt(lua, index, -HUGE_VAL, HUGE_VAL);
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TSTRING:
        Sandbox::of(lua).charge(static_cast<std::int64_t>(lua_rawlen(lua, index) / 32));
        return std::string(bytesAt(lua, index));
    case LUA_TLIGHTUSERDATA:
        return handleAt(lua, index);
    case LUA_TTABLE:
        return packTable(lua, index, depth);
    case LUA_TFUNCTION:
        raise(lua, phrase("a function cannot be kept: keep its name instead"));
    default:
        return {};
    }
}

std::string_view bytesAt(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* bytes = luaL_checklstring(lua, index, &size);
    return {bytes, size};
}

QString textAt(lua_State* lua, int index, int longest) {
    const std::string_view bytes = bytesAt(lua, index);
    Sandbox::of(lua).charge(5 + std::ssize(bytes) / 16);
    return QString::fromUtf8(QByteArrayView(bytes)).left(longest);
}

double numberAt(lua_State* lua, int index, double least, double most) {
    if (lua_type(lua, index) != LUA_TNUMBER)
        raise(lua, phrase("a number was expected, not %1", luaL_typename(lua, index)));
    const double number = lua_tonumber(lua, index);
    if (std::isnan(number))
        raise(lua, phrase("this is not a number: was 0 divided by 0?"));
    return std::clamp(number, least, most);
}

int integerAt(lua_State* lua, int index, int least, int most) {
    return static_cast<int>(std::floor(numberAt(lua, index, least, most)));
}

Fixed lengthAt(lua_State* lua, int index, double most) {
    return Fixed::nearest(numberAt(lua, index, -most, most));
}

Vec pointAt(lua_State* lua, int index) {
    return {lengthAt(lua, index), lengthAt(lua, index + 1)};
}

int choiceAt(lua_State* lua, int index, std::span<const char* const> names) {
    const auto found = std::find(names.begin(), names.end(), bytesAt(lua, index));
    if (found == names.end())
        raise(lua, phrase("\"%1\" is not one of: %2", excerpt(textAt(lua, index)),
                          QStringList(names.begin(), names.end()).join(", ")));
    return static_cast<int>(found - names.begin());
}

int colourAt(lua_State* lua, int index) {
    const auto colour = field<&Light::colour>(0, "colour").asColour().parse(textAt(lua, index));
    if (!colour)
        raise(lua, colour.error().cause);
    return *colour;
}

std::vector<ScriptValue> sortedKeys(lua_State* lua, int index) {
    std::vector<ScriptValue> keys;
    pushContents(lua, index);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_istable(lua, -2) || lua_isfunction(lua, -2))
            raise(lua, phrase("a table or a function has no order, so it cannot be a key here"));
        Sandbox::of(lua).charge(workOfAnEntry);
        keys.push_back(valueAt(lua, -2));
    }
    lua_pop(lua, 1);
    std::ranges::sort(keys, keyPrecedes);
    return keys;
}

} // namespace fuseyard::script
