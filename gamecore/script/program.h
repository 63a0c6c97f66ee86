#pragma once

#include "gamecore/map/map.h"
#include "gamecore/script/sandbox.h"
#include "gamecore/script/schema.h"

namespace fuseyard::script {

/// A loaded script. Its numbers are references in the registry of its program's state.
struct Script {
    Schema schema;
    int table = LUA_NOREF;
    std::array<int, hookNames.size()> hooks{}; ///< 0 for one that it lacks.
    int locals = LUA_NOREF;                    ///< For each of its file's locals: a function, a number and the value.

    int hook(Hook which) const { return hooks[static_cast<std::size_t>(which)]; }
};

/// The text that Lua is given for a file, or why it is given none.
Result<QByteArray> acceptSource(const QByteArray& source);

/// Some scripts, loaded into a sandbox and frozen. Between ticks it holds nothing of a world, so any world can use it.
class Program {
public:
    explicit Program(const PackedFiles& sources);

    Sandbox& sandbox() { return m_sandbox; }
    const std::map<QString, Script>& scripts() const { return m_scripts; }
    /// Null when there is none.
    const Script* find(const QString& name) const;

    /// Lua cannot freeze a local. So this undoes any change to one of a script's, and tells of the first.
    std::optional<Diagnostic> restoreLocals(const Script& script);

private:
    void load(Script& script, const QByteArray& source);

    Sandbox m_sandbox;
    int m_globals = LUA_NOREF;
    std::map<QString, Script> m_scripts;
};

} // namespace fuseyard::script
