#pragma once

#include "gamecore/map/map.h"
#include "gamecore/script/sandbox.h"
#include "gamecore/script/schema.h"

#include <set>

namespace fuseyard::script {

/// A loaded script. Its numbers are references in the Lua registry of its program.
struct Script {
    Schema schema;
    int table = LUA_NOREF;                     ///< The table that its file returned.
    std::array<int, hookNames.size()> hooks{}; ///< Each is 0 if the script lacks that hook.
    int locals = LUA_NOREF;                    ///< The list of its file's locals that `freezeAll` made.
    std::set<const Script*> modules = {};      ///< Those that it requires, directly or through others.

    int hook(Hook which) const { return hooks[static_cast<std::size_t>(which)]; }
};

/// Returns the text that Lua is given for a file, or why the file is refused.
Result<QByteArray> acceptSource(const QByteArray& source);

/// A map's scripts, loaded into one sandbox and then frozen (see freezing.h). So between ticks it holds nothing of any
/// world, and any world of that map can use it next.
class Program {
public:
    explicit Program(const PackedFiles& sources);

    Sandbox& sandbox() { return m_sandbox; }
    const std::map<QString, Script>& scripts() const { return m_scripts; }
    /// Every script, each after the modules that it requires.
    const std::vector<const Script*>& loadOrder() const { return m_loadOrder; }
    /// Returns null if there is no such script.
    const Script* find(const QString& name) const;

    /// Undoes all changes to the locals of a script's file. Returns an error for the first one, if there was any.
    std::optional<Diagnostic> restoreLocals(const Script& script);

private:
    /// A script's file, as far as it is known before it runs.
    struct Source {
        Result<QByteArray> text;
        QStringList required;
    };
    using Sources = std::map<QString, Source>;

    /// Loads a script after its modules, unless it is loaded. `waiting` is the chain of scripts that led to it.
    void loadWithModules(const QString& name, const Sources& sources, QStringList waiting);
    void load(Script& script, const Source& source);
    /// Pushes the `require` of one script, which gives only the modules that the script names.
    void pushRequire(const Script& script, const QStringList& required);

    Sandbox m_sandbox;
    int m_globals = LUA_NOREF;
    std::map<QString, Script> m_scripts;
    std::vector<const Script*> m_loadOrder;
};

} // namespace fuseyard::script
