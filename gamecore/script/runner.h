#pragma once

#include "gamecore/script/context.h"
#include "gamecore/script/scripts.h"

namespace fuseyard::script {

/// Runs the scripts for one tick. Behaviours are called in the order in which they were made, and an error stops only
/// the behaviour that raised it.
class Runner {
public:
    /// The arguments must outlive it, and the world must not be copied meanwhile.
    Runner(const Scripts& scripts, World& world, Host& host);

    /// Gives new entities their scripts, and calls `init` of those that have not begun.
    void begin();
    /// Does nothing unless that player sees such a button.
    void click(PlayerId player, const QString& element);
    void fireTimers();
    void call(Hook hook); ///< Calls that hook of every running behaviour.
    /// Does nothing unless the entity runs that script, and the script has that function.
    void callFunction(EntityId entity, const char* script, const char* function, bool argument);

    /// Returns the entities that have a hook for touches, by rising id. Call it before `touch`, which uses what it
    /// found.
    std::vector<EntityId> findListeners();
    /// Tells the behaviours of `entity` that it touched `other`, which is 0 for a wall.
    void touch(Hook hook, EntityId entity, EntityId other);
    /// Calls `onHurt` and `onDeath` for each damage in turn, of the map's behaviours and then of the victim's.
    void reportDamage(std::span<const Damage> damages);

    /// Packs the open tables back into the world and restores the scripts' locals. Returns what the scripts asked for.
    Requests& finish();
    /// Call it last, once the requests are carried out. It gives new entities their scripts, and removes the
    /// behaviours, HUD elements and cameras whose entities or players no longer exist.
    void removeOrphans();

private:
    void adoptNewEntities();
    /// Whether a behaviour may be called now.
    bool isRunning(int position);
    /// Whether a behaviour belongs to the map, or to an entity that exists and is active.
    bool hasActiveOwner(const Behaviour& behaviour);
    /// Fills `m_listeners` with the behaviours that have either hook.
    void collectListeners(Hook first, Hook second);
    template <typename PushArguments>
    void notifyListeners(Hook hook, EntityId entity, PushArguments pushArguments);
    template <class PushArguments>
    void invoke(int position, int reference, const char* name, PushArguments pushArguments);
    void stop(int position, const Diagnostic& error);

    PlainLocale m_locale;
    std::shared_ptr<Program> m_program;
    Context m_context;
    std::vector<std::pair<EntityId, int>> m_listeners; ///< Each entity with the position of a behaviour, sorted.
};

} // namespace fuseyard::script
