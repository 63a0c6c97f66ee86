#include "gamecore/script/program.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/script/api.h"
#include "gamecore/script/freezing.h"
#include "gamecore/script/library.h"
#include "gamecore/script/lint.h"
#include "gamecore/script/modules.h"
#include "gamecore/script/values.h"

#include <QRegularExpression>

namespace fuseyard::script {
namespace {

/// `link()` and `choice(...)` return a table that has the property's type under this key.
constexpr auto kindKey = "declared as";

int declareLink(lua_State* lua) {
    lua_newtable(lua);
    lua_pushinteger(lua, Property::Link);
    lua_setfield(lua, -2, kindKey);
    return 1;
}

int declareChoice(lua_State* lua) {
    const int count = std::max(1, lua_gettop(lua));
    // This raises an error unless there is at least one choice, and all are texts.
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

/// Implements `require`. Its upvalue maps each name that the file may ask for to the module, or to why it is refused.
int requireModule(lua_State* lua) {
    const QString name = moduleNameOf(textAt(lua, 1));
    pushText(lua, name);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL)
        raise(lua, phrase("write the module's name as one quoted string, as in require(\"%1\")", excerpt(name)));
    if (type == LUA_TSTRING)
        raise(lua, textAt(lua, -1));
    return 1;
}

/// Reads the declaration of a property, which is on top of the stack.
Property readProperty(lua_State* lua, const std::string& name) {
    const int type = lua_type(lua, -1);
    if (isMemberOfSelf(name))
        raise(lua, phrase("a property cannot be called \"%1\", which self has already", QString::fromStdString(name)));
    if (type == LUA_TBOOLEAN)
        return {name, Property::Flag, valueAt(lua, -1)};
    if (type == LUA_TNUMBER)
        return {name, Property::Number, valueAt(lua, -1)};
    if (type == LUA_TSTRING)
        return {name, Property::Text, valueAt(lua, -1)};
    if (type != LUA_TTABLE || lua_getfield(lua, -1, kindKey) != LUA_TNUMBER)
        raise(lua, phrase("the property \"%1\" must be a number, a text, true or false, link() or choice(...)",
                          QString::fromStdString(name)));
    Property property{name, lua_tointeger(lua, -1) == Property::Link ? Property::Link : Property::Choice};
    lua_pop(lua, 1);
    while (lua_geti(lua, -1, property.choices.size() + 1) != LUA_TNIL) {
        property.choices << textAt(lua, -1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    if (!property.choices.isEmpty())
        property.defaultValue = property.choices.front().toStdString();
    return property;
}

/// Visits the entries of the table on top of the stack, each with its value on top. Every key must be a text.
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

/// Reads the properties, functions and hooks from the table that a script returned, which is on top of the stack.
void readSchema(lua_State* lua, Script& script) {
    if (!lua_istable(lua, -1))
        raise(lua, phrase("a script must end by returning a table"));
    Schema& schema = script.schema;
    // A module may be a list or other data, which has no schema.
    const auto isName = [](const ScriptValue& key) { return std::holds_alternative<std::string>(key); };
    if (schema.isModule && !std::ranges::all_of(sortedKeys(lua, -1), isName))
        return;
    forEachNamed(lua, [&](const std::string& name) {
        if (name == "properties" && lua_istable(lua, -1))
            forEachNamed(lua, [&](const std::string& each) { schema.properties.push_back(readProperty(lua, each)); });
        else if (lua_isfunction(lua, -1))
            schema.functions << QString::fromStdString(name);
        else
            schema.otherKeys << QString::fromStdString(name);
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

/// Compiles and runs a script's file, reads its schema, and freezes all that it left behind. The stack must hold
/// only the script's `require`.
void runFile(lua_State* lua, const QByteArray& text, int sharedGlobals, Script& script) {
    constexpr int require = 1;
    constexpr int chunk = 2;
    constexpr int globals = 3;
    const QByteArray chunkName = ('@' + script.schema.file()).toUtf8();
    // The mode "t" refuses bytecode, which Lua does not check.
    if (luaL_loadbufferx(lua, text.constData(), static_cast<std::size_t>(text.size()), chunkName.constData(), "t") !=
        LUA_OK)
        lua_error(lua);

    // Each script has globals of its own, which begin as a copy of the shared ones.
    lua_newtable(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sharedGlobals);
    forEachNamed(lua, [lua](const std::string& global) {
        lua_pushvalue(lua, -1);
        lua_setfield(lua, globals, global.c_str());
    });
    lua_pushvalue(lua, require);
    lua_setfield(lua, globals, "require");
    lua_copy(lua, globals, -1);
    lua_setupvalue(lua, chunk, 1);

    lua_pushvalue(lua, chunk);
    lua_call(lua, 0, 1);
    readSchema(lua, script);
    lua_pushvalue(lua, -1);
    script.table = luaL_ref(lua, LUA_REGISTRYINDEX);

    // The script's table and its globals are frozen together, so that they give one list of locals.
    lua_createtable(lua, 2, 0);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, 1);
    lua_pushvalue(lua, globals);
    lua_rawseti(lua, -2, 2);
    freezeAll(lua);
    script.locals = luaL_ref(lua, LUA_REGISTRYINDEX);

    // From now on, reading a global that does not exist is an error.
    pushContents(lua, globals);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuseUnknownGlobal);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

/// The number, from 1, of the line that a character is on.
int lineOf(const QString& text, qsizetype position) {
    return static_cast<int>(text.left(position).count(u'\n')) + 1;
}

} // namespace

Result<QByteArray> acceptSource(const QByteArray& source) {
    static const QRegularExpression zero(R"(\\(0{3}|0{1,2}(?!\d)|x00|u\{0+\}))");
    if (source.size() > limits::scriptBytes)
        return failure(phrase("is larger than the limit of %1 KiB", limits::scriptBytes >> 10));
    auto text = normaliseText(source, Undecodable::Replace);
    // A byte that is not UTF-8 matters only outside the comments.
    if (text && !normaliseText(source)) {
        const QString code = codeOf(source);
        const qsizetype undecodable = code.indexOf(QChar::ReplacementCharacter);
        if (undecodable >= 0)
            return failure(undecodableAt(lineOf(code, undecodable)));
    }
    // Lua compares texts piece by piece between zero bytes, which no budget would count.
    const QString whole = text.value_or(QByteArray());
    const qsizetype escapedZero = whole.indexOf(zero);
    if (escapedZero >= 0)
        return failure({phrase("a text cannot hold the byte 0"), {}, {}, lineOf(whole, escapedZero)});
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
    Sources accepted;
    for (const auto& [name, source] : sources) {
        m_scripts[name].schema = {name, fault};
        const Result<QByteArray> text = acceptSource(source);
        const auto tokens = text && text->contains("require") ? tokenize(*text) : std::nullopt;
        accepted.emplace(name, Source{text, tokens ? requiredModules(*tokens) : QStringList()});
    }
    if (fault)
        return;
    for (const auto& [name, source] : accepted)
        for (const QString& required : source.required)
            if (m_scripts.contains(required))
                m_scripts.at(required).schema.isModule = true;
    for (const auto& [name, source] : accepted)
        loadWithModules(name, accepted, {});
}

void Program::loadWithModules(const QString& name, const Sources& sources, QStringList waiting) {
    Script& script = m_scripts.at(name);
    if (std::ranges::count(m_loadOrder, &script) > 0)
        return;
    waiting << name;
    auto& refused = script.schema.refusedModules;
    for (const QString& required : sources.at(name).required) {
        const Script* module = find(required);
        if (!module) {
            refused[required] = phrase("there is no \"%1.lua\" in the map's folder", excerpt(required));
            continue;
        }
        if (waiting.contains(required)) {
            const QStringList cycle = waiting.sliced(waiting.indexOf(required)) << required;
            refused[required] = phrase("modules cannot require each other in a cycle: %1", cycle.join(" → "));
            continue;
        }
        loadWithModules(required, sources, waiting);
        if (module->schema.fault)
            refused[required] = phrase("the module did not load: %1", module->schema.fault->toString());
        script.modules.insert(module);
        script.modules.insert(module->modules.begin(), module->modules.end());
    }
    load(script, sources.at(name));
    m_loadOrder.push_back(&script);
}

void Program::pushRequire(const Script& script, const QStringList& required) {
    lua_State* lua = m_sandbox.lua();
    lua_newtable(lua);
    for (const QString& name : required) {
        pushText(lua, name);
        if (script.schema.refusedModules.contains(name))
            pushText(lua, script.schema.refusedModules.at(name));
        else
            lua_rawgeti(lua, LUA_REGISTRYINDEX, m_scripts.at(name).table);
        lua_rawset(lua, -3);
    }
    lua_pushcclosure(lua, requireModule, 1);
}

void Program::load(Script& script, const Source& source) {
    const QString name = script.schema.name;
    m_sandbox.beginTick();
    std::optional<Diagnostic> fault;
    if (source.text) {
        fault = m_sandbox.protect([&] {
            pushRequire(script, source.required);
            runFile(m_sandbox.lua(), *source.text, m_globals, script);
        });
    } else {
        fault = source.text.error();
    }
    // The file may have called a function of a module that changed one of the module's locals.
    for (const Script* module : m_loadOrder) {
        const auto changed = script.modules.contains(module) ? restoreLocals(*module) : std::nullopt;
        if (changed && !fault)
            fault = changed;
    }
    if (fault)
        script = {{name, fault->inFile(script.schema.file())}};
}

const Script* Program::find(const QString& name) const {
    const auto found = m_scripts.find(name);
    return found == m_scripts.end() ? nullptr : &found->second;
}

std::optional<Diagnostic> Program::restoreLocals(const Script& script) {
    if (script.locals == LUA_NOREF)
        return std::nullopt;
    const std::optional<ChangedLocal> changed = resetLocals(m_sandbox.lua(), script.locals);
    if (!changed)
        return std::nullopt;
    const QString cause = phrase("the local \"%1\" of the file was changed: keep what changes in self", changed->name);
    return Diagnostic{cause, {}, script.schema.file(), changed->line};
}

} // namespace fuseyard::script
