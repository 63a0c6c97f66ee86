#pragma once

#include "gamecore/map/map.h"
#include "gamecore/script/schema.h"

#include <memory>
#include <mutex>

namespace fuseyard::script {

class Program;

/// The scripts that a map can use: its own, and the built-in ones whose names those and its game's components leave
/// free. No Lua runs until a program is borrowed. Any number of worlds and threads may share it.
class Scripts {
public:
    explicit Scripts(const Map& map);
    ~Scripts();
    Q_DISABLE_COPY_MOVE(Scripts)

    const PackedFiles& sources() const { return m_sources; }
    /// The name of each bit of `ScriptControls::buttons`.
    const QStringList& buttonNames() const { return m_buttonNames; }
    /// Returns the schema of each script by its name. This loads them in the sandbox.
    std::map<QString, Schema> schemas() const;

    /// Lends a program to one thread. It returns to the pool when the last pointer to it is dropped, which must happen
    /// before this object is destroyed.
    std::shared_ptr<Program> borrow() const;

private:
    PackedFiles m_sources;
    QStringList m_buttonNames;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<Program>> m_idle;
};

} // namespace fuseyard::script
