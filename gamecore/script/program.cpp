#include "gamecore/script/program.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/text_encoding.h"
#include "gamecore/script/api.h"
#include "gamecore/script/library.h"
#include "gamecore/script/lint.h"
#include "gamecore/script/values.h"

#include <QRegularExpression>

#include <set>

namespace fuseyard::script {
namespace {

constexpr auto kindKey = "declared as";

int declareLink(lua_State* lua) {
    lua_newtable(lua);
    lua_pushinteger(lua, Property::Link);
    lua_setfield(lua, -2, kindKey);
    return 1;
}

int declareChoice(lua_State* lua) {
    const int count = std::max(1, lua_gettop(lua));
    for (int index = 1; index <= count; ++index)
        textAt(lua, index);
    lua_createtable(lua, count, 1);
    lua_insert(lua, 1);
    for (int index = count; index > 0; --index)
        lua_rawseti(lua, 1, index);
    lua_pushinteger(lua, Property::Choice);
    lua_setfield(lua, -2, kindKey);
    return 1;
}

int refuseUnknownGlobal(lua_State* lua) {
    raise(lua, phrase("there is no \"%1\" here", excerpt(textAt(lua, 2))));
}

/// The value is on top of the stack.
Property readProperty(lua_State* lua, const std::string& name) {
    const int type = lua_type(lua, -1);
    if (isMemberOfSelf(name))
        raise(lua, phrase("a property cannot be called \"%1\", which self has already", QString::fromStdString(name)));
    if (type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING)
        return {name,
                type == LUA_TBOOLEAN  ? Property::Flag
                : type == LUA_TNUMBER ? Property::Number
                                      : Property::Text,
                valueAt(lua, -1)};
    if (type != LUA_TTABLE || lua_getfield(lua, -1, kindKey) != LUA_TNUMBER)
        raise(lua, phrase("the property \"%1\" must be a number, a text, true or false, link() or choice(...)",
                          QString::fromStdString(name)));
    Property property{name, lua_tointeger(lua, -1) == Property::Link ? Property::Link : Property::Choice};
    for (lua_pop(lua, 1); lua_geti(lua, -1, property.choices.size() + 1) != LUA_TNIL; lua_pop(lua, 1))
        property.choices << textAt(lua, -1);
    lua_pop(lua, 1);
    if (!property.choices.isEmpty())
        property.usual = property.choices.front().toStdString();
    return property;
}

/// Visits the entries whose keys are texts, with the value on top of the stack.
template <class Visit>
void forEachNamed(lua_State* lua, Visit visit) {
    for (const ScriptValue& key : sortedKeys(lua, -1)) {
        const auto* name = std::get_if<std::string>(&key);
        if (!name)
            raise(lua, phrase("each entry needs a name, as in: speed = 2"));
        lua_getfield(lua, -1, name->c_str());
        visit(*name);
        lua_pop(lua, 1);
    }
}

void readShape(lua_State* lua, Script& script) {
    if (!lua_istable(lua, -1))
        raise(lua, phrase("a script must end by returning a table"));
    Schema& schema = script.schema;
    forEachNamed(lua, [&](const std::string& name) {
        if (name == "properties" && lua_istable(lua, -1))
            return forEachNamed(lua,
                                [&](const std::string& each) { schema.properties.push_back(readProperty(lua, each)); });
        (lua_isfunction(lua, -1) ? schema.functions : schema.otherKeys) << QString::fromStdString(name);
    });
    if (countOf(schema.properties) > limits::valuesOfAScript)
        raise(lua, phrase("it has more properties than the limit of %1", limits::valuesOfAScript));
    for (std::size_t hook = 0; hook < hookNames.size(); ++hook) {
        if (!schema.functions.contains(hookNames[hook]))
            continue;
        lua_getfield(lua, -1, hookNames[hook]);
        script.hooks[hook] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}

/// Freezes every table that the value on top of the stack leads to, and replaces it with the list of the locals that
/// the functions on the way use.
void freezeAll(lua_State* lua) {
    constexpr lua_Integer mostLocals = 250;
    const int root = lua_gettop(lua);
    const int waiting = root + 1;
    const int locals = root + 2;
    lua_newtable(lua);
    lua_newtable(lua);
    std::set<const void*> seen;
    lua_Integer queued = 0;
    lua_Integer listed = 0;
    const auto enqueue = [&](int index) {
        Sandbox::of(lua).charge(1);
        if ((lua_istable(lua, index) || lua_isfunction(lua, index)) && seen.insert(lua_topointer(lua, index)).second) {
            lua_pushvalue(lua, index);
            lua_rawseti(lua, waiting, ++queued);
        }
    };
    for (enqueue(root); queued > 0; lua_settop(lua, locals)) {
        const int current = locals + 1;
        lua_rawgeti(lua, waiting, queued--);
        if (lua_istable(lua, current) && lua_getmetatable(lua, current) == 0) {
            for (lua_pushnil(lua); lua_next(lua, current) != 0; lua_pop(lua, 1)) {
                enqueue(-1);
                enqueue(-2);
            }
            freeze(lua, current);
        }
        const bool isLua = lua_isfunction(lua, current) && lua_iscfunction(lua, current) == 0;
        if (lua_iscfunction(lua, current) != 0 && lua_getupvalue(lua, current, 3))
            raise(lua, phrase("what pairs returns cannot be kept"));
        for (int number = 1; isLua && lua_getupvalue(lua, current, number); ++number) {
            enqueue(-1);
            if (seen.insert(lua_upvalueid(lua, current, number)).second) {
                lua_pushvalue(lua, current);
                lua_rawseti(lua, locals, ++listed);
                lua_pushinteger(lua, number);
                lua_rawseti(lua, locals, ++listed);
                lua_pushvalue(lua, -1);
                lua_rawseti(lua, locals, ++listed);
            }
            lua_pop(lua, 1);
        }
        if (listed > 3 * mostLocals)
            raise(lua, phrase("its functions use more locals of the file than the limit of %1", mostLocals));
    }
    lua_replace(lua, root);
    lua_settop(lua, root);
}

} // namespace

Result<QByteArray> acceptSource(const QByteArray& source) {
    static const QRegularExpression zero(R"(\\(0{3}|0{1,2}(?!\d)|x00|u\{0+\}))");
    if (source.size() > limits::scriptBytes)
        return failure(phrase("is larger than the limit of %1 KiB", limits::scriptBytes >> 10));
    auto text = normaliseText(source, Undecodable::Replace);
    // A byte that is not UTF-8 matters only outside the comments.
    if (const QString code = text && !normaliseText(source) ? codeOf(source) : QString();
        code.contains(QChar::ReplacementCharacter))
        return failure(
            undecodableAt(static_cast<int>(code.section(QChar::ReplacementCharacter, 0, 0).count(u'\n')) + 1));
    // Lua compares texts piece by piece between zeros, which no budget would count.
    const QString whole = text.value_or(QByteArray());
    if (const qsizetype place = whole.indexOf(zero); place >= 0)
        return failure(
            {phrase("a text cannot hold the byte 0"), {}, {}, static_cast<int>(whole.left(place).count(u'\n')) + 1});
    return text;
}

Program::Program(const PackedFiles& sources) {
    const PlainLocale locale;
    lua_State* lua = m_sandbox.lua();
    const auto fault = m_sandbox.protect([&] {
        pushLibrary(lua);
        constexpr std::array declarations{luaL_Reg{"link", declareLink}, luaL_Reg{"choice", declareChoice}, luaL_Reg{}};
        luaL_setfuncs(lua, declarations.data(), 0);
        addApi(lua);
        lua_pushvalue(lua, -1);
        m_globals = luaL_ref(lua, LUA_REGISTRYINDEX);
        freezeAll(lua);
    });
    for (const auto& [name, source] : sources) {
        Script& script = m_scripts[name];
        script.schema = {name, fault};
        if (!fault)
            load(script, source);
    }
}

void Program::load(Script& script, const QByteArray& source) {
    lua_State* lua = m_sandbox.lua();
    const QString name = script.schema.name;
    const auto text = acceptSource(source);
    m_sandbox.renew();
    const auto fault = !text ? text.error() : m_sandbox.protect([&] {
        if (luaL_loadbufferx(lua, text->constData(), static_cast<std::size_t>(text->size()),
                             ('@' + script.schema.file()).toUtf8().constData(), "t") != LUA_OK)
            lua_error(lua);
        // Globals of its own, which begin as a copy of those that all share.
        const int globals = 2;
        lua_newtable(lua);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, m_globals);
        forEachNamed(lua, [lua](const std::string& global) {
            lua_pushvalue(lua, -1);
            lua_setfield(lua, globals, global.c_str());
        });
        lua_copy(lua, globals, -1);
        lua_setupvalue(lua, 1, 1);
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        readShape(lua, script);
        lua_pushvalue(lua, -1);
        script.table = luaL_ref(lua, LUA_REGISTRYINDEX);

        lua_createtable(lua, 2, 0);
        lua_insert(lua, -2);
        lua_rawseti(lua, -2, 1);
        lua_pushvalue(lua, globals);
        lua_rawseti(lua, -2, 2);
        freezeAll(lua);
        script.locals = luaL_ref(lua, LUA_REGISTRYINDEX);
        pushContents(lua, globals);
        lua_newtable(lua);
        lua_pushcfunction(lua, refuseUnknownGlobal);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, -2);
    });
    if (fault)
        script = {{name, fault->inFile(script.schema.file())}};
}

const Script* Program::find(const QString& name) const {
    const auto found = m_scripts.find(name);
    return found == m_scripts.end() ? nullptr : &found->second;
}

std::optional<Diagnostic> Program::restoreLocals(const Script& script) {
    lua_State* lua = m_sandbox.lua();
    std::optional<Diagnostic> first;
    if (script.locals == LUA_NOREF)
        return first;
    const int list = lua_gettop(lua) + 1;
    const int function = list + 1;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script.locals);
    for (lua_Integer place = 1; lua_rawgeti(lua, list, place) != LUA_TNIL; place += 3, lua_settop(lua, list)) {
        lua_rawgeti(lua, list, place + 1);
        const int number = static_cast<int>(lua_tointeger(lua, -1));
        const char* name = lua_getupvalue(lua, function, number);
        lua_rawgeti(lua, list, place + 2);
        const bool changed = lua_rawequal(lua, -1, -2) == 0;
        lua_setupvalue(lua, function, number);
        if (!changed || first)
            continue;
        lua_Debug about{};
        lua_pushvalue(lua, function);
        lua_getinfo(lua, ">S", &about);
        first = {phrase("the local \"%1\" of the file was changed: keep what changes in self", name),
                 {},
                 script.schema.file(),
                 about.linedefined};
    }
    lua_settop(lua, list - 1);
    return first;
}

} // namespace fuseyard::script
