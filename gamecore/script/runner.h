#pragma once

#include "gamecore/script/context.h"
#include "gamecore/script/scripts.h"

namespace fuseyard::script {

/// The scripts' part in one tick. Behaviours are called in the order of their making, and an error stops only its own.
class Runner {
public:
    /// The arguments must outlive it, and the world must not be copied meanwhile.
    Runner(const Scripts& scripts, World& world, Host& host);

    /// Gives new entities their scripts, and calls `init` of those that have not begun.
    void begin();
    /// Does nothing unless that player sees such a button.
    void click(PlayerId player, const QString& element);
    void fireTimers();
    void call(Hook hook);

    /// The entities with a hook for touches, by rising id. It holds for the calls of `touch` that follow.
    std::vector<EntityId> findListeners();
    /// `other` is 0 for a wall.
    void touch(Hook hook, EntityId entity, EntityId other);

    /// Puts all that the scripts hold back into the world.
    Requests& finish();
    /// Once the requests are carried out: forgets what belonged to entities that are gone.
    void tidy();

private:
    void adoptNewEntities();
    bool isAtWork(int place);
    template <class PushArguments>
    void invoke(int place, int reference, const char* name, PushArguments pushArguments);
    void stop(int place, const Diagnostic& error);

    PlainLocale m_locale;
    std::shared_ptr<Program> m_program;
    Context m_context;
    std::vector<std::pair<EntityId, int>> m_listeners; ///< With the place of the behaviour; sorted.
};

} // namespace fuseyard::script
