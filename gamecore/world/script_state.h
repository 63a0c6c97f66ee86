#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/world/components/common.h"

#include <string>

namespace fuseyard {

/// How a script names an entity, one of its built-in components, or a behaviour.
struct ScriptHandle {
    static constexpr int ofEntity = 0;
    static constexpr int ofBehaviour = 255;
    static constexpr int lastKind = lastComponentNumber + 2;

    /// The kind of a component is its number plus 1, or plus 2 where that would reach `ofBehaviour`.
    static ScriptHandle ofComponent(int number, EntityId entity) {
        return {number + 1 < ofBehaviour ? number + 1 : number + 2, entity};
    }
    /// It must be the handle of a component.
    int componentNumber() const { return kind < ofBehaviour ? kind - 1 : kind - 2; }

    int kind = ofEntity;
    int id = 0; ///< Of the behaviour, or else of the entity.

    auto operator<=>(const ScriptHandle&) const = default;
};

/// A Lua table as bytes: its keys in rising order, each followed by its value, as `writeValue` writes them.
struct PackedTable {
    QByteArray bytes;

    bool operator==(const PackedTable&) const = default;
};

/// A value that a script can keep between ticks. Saved games store its index in this list, so the order is permanent.
using ScriptValue = std::variant<std::monostate, bool, std::int64_t, double, std::string, ScriptHandle, PackedTable>;

void writeValue(const ScriptValue& value, ByteWriter& out);
ScriptValue readValue(ByteReader& in);

/// One running instance of a script, on an entity or on the map. It holds what the script sees as `self`.
struct Behaviour {
    /// One member of `self`.
    struct Slot {
        std::string name;
        ScriptValue value;

        bool operator==(const Slot&) const = default;
        /// Its size, as the limit on the state of scripts counts it.
        std::int64_t bytes() const;
    };
    /// A call that is due at a later tick.
    struct Timer {
        std::string name; ///< The name of the function that it calls.
        Tick at = 0;
        Tick period = 0; ///< It is 0 for a timer that fires once.

        bool operator==(const Timer&) const = default;
    };

    int id = 0;
    EntityId entity = 0; ///< It is 0 for a script of the map.
    QString script;
    bool enabled = true;
    bool begun = false;
    bool stopped = false; ///< An error has stopped it for good.
    std::vector<Slot> values = {};
    std::vector<Timer> timers = {};

    bool operator==(const Behaviour&) const = default;
};

/// A line for the console.
struct ScriptLogLine {
    Diagnostic said;
    bool isError = false;

    bool operator==(const ScriptLogLine&) const = default;
    /// One line that begins with its place, and has no control characters.
    QString toString() const;
};

/// All that scripts remember between ticks. Clients get none of it.
struct ScriptState {
    std::vector<Behaviour> behaviours; ///< By rising id.
    /// Sorted pairs that touched in the last tick. The first is 0 for a wall.
    std::vector<std::pair<EntityId, EntityId>> contacts;
    int lastId = 0;
    EntityId lastEntity = 0; ///< The entities up to this id have been given their scripts.
    bool begun = false;
    int changedTiles = 0;
    std::int64_t bytes = 0;              ///< The total size of all values.
    std::vector<ScriptLogLine> logLines; ///< Those of the last step. They are neither saved nor hashed.

    bool operator==(const ScriptState&) const = default;
};

void writeScriptState(const ScriptState& state, ByteWriter& out);
ScriptState readScriptState(ByteReader& in);

} // namespace fuseyard
