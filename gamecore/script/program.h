#pragma once

#include "gamecore/map/map.h"
#include "gamecore/script/sandbox.h"
#include "gamecore/script/schema.h"

namespace fuseyard::script {

/// A loaded script. Its numbers are references in the Lua registry of its program.
struct Script {
    Schema schema;
    int table = LUA_NOREF;                     ///< The table that its file returned.
    std::array<int, hookNames.size()> hooks{}; ///< Each is 0 if the script lacks that hook.
    int locals = LUA_NOREF;                    ///< The list of its file's locals that `freezeAll` made.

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
    /// Returns null if there is no such script.
    const Script* find(const QString& name) const;

    /// Undoes all changes to the locals of a script's file. Returns an error for the first one, if there was any.
    std::optional<Diagnostic> restoreLocals(const Script& script);

private:
    void load(Script& script, const QByteArray& source);

    Sandbox m_sandbox;
    int m_globals = LUA_NOREF;
    std::map<QString, Script> m_scripts;
};

} // namespace fuseyard::script
