#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/games/platformer/analysis/bound/context_table.h"
#include "gamecore/games/platformer/analysis/bound/phase_queue.h"
#include "gamecore/games/platformer/analysis/bound/target_tracker.h"

namespace fuseyard::platformer {

/// Plays all inputs at once, by moving regions of positions through the `FlightPhases` until nothing new is reached.
///
/// A *context* is what the hero has done and the damage that it has taken. The invariant is that every state of a real
/// play is in a region that was passed on for its phase, in its context or in one that allows more. A tick widens a
/// region by the phase's sideways speed and shifts it by its vertical speed. Then it hands on the parts that land, hit
/// a ceiling or touch something, and the rest, to each phase that can follow. Every circle of phases has a branch in
/// it, and a branch passes on only what it has not had before, so the search ends.
class RegionSearch {
public:
    using Target = TargetTracker::Target;

    /// Says what to look for, and what to pretend.
    struct Task {
        Region starts;   ///< A hero who appears here is at rest, on the ground or in the air.
        Region standing; ///< A hero may also begin on the ground here.
        Region passed;   ///< Where it has been before. A death may lead back to the checkpoints there.
        std::vector<Target> targets;
        bool stopsAtFirstTarget = false;
        bool mayBeInvincible = false;
        std::vector<Box> openedBlocks = {};
        std::vector<Box> shutLocks = {};
        int health = 0;
        std::int64_t workLimit = 0;
    };

    /// What a hero may be able to do.
    struct Result {
        std::vector<bool> mayTouch; ///< It has an entry for each target.
        Region ground;              ///< Where it may stand. This is complete only if a target was missed.
        bool mayDie = false;
        bool gaveUp = false; ///< Whether the work ran out, so that nothing is proven.
        std::int64_t work = 0;
    };

    /// All arguments must outlive it. `wiring` is one of the model's.
    RegionSearch(const LevelModel& model, const Wiring& wiring, const PlatformerSettings& settings,
                 FlightPhases& phases, const Task& task);

    /// Call it only once.
    Result run(const Progress& progress);

private:
    using Context = ContextTable::Context;

    /// Positions at the end of a tick.
    struct Arrival {
        Context* context;
        FlightPhase phase;
        Region region;
        Fixed offset;
    };
    /// The things that a hero can touch in one tick, in the order in which they are tried.
    enum Step : std::uint8_t { Springs, Harms, Enemies, Controls };

    bool hasAirJump(const Context& context) const;
    void enqueue(Context& context, const FlightPhases::Choice& choice, const Region& region, Fixed offset);
    void enqueueGround(Context& context, const FlightPhase& phase, const Region& region);
    /// Returns those of the positions that have not yet been thrown into that phase by a contact, and notes them.
    Region firstThrown(Context& context, const FlightPhase& phase, const Region& region, Fixed offset);
    bool isSpared(const Context& context) const;

    void appear(Context& context, const Region& places);
    void takeTurn(Context& context, int phase, PhaseQueue::Waiting waiting);
    void stand(Context& context, int phase, const Region& landed);
    void standProtected(Context& context, int phase, Region region);
    void fly(Context& context, int id, const Region& region);
    void land(Context& context, const FlightPhase& phase, const Region& landed);
    void goOn(const Arrival& arrival);
    void takeOff(const Arrival& arrival);

    /// Applies what the positions touch, from one step on, and passes on what is left of them.
    void arrive(Arrival arrival, Step first = Springs, int firstControl = 0);
    void touchSprings(const Arrival& arrival);
    void touchHarms(Arrival& arrival);
    void suffer(const Arrival& arrival, const Contacts::Harm& harm, const FlightPhase& after, Step next);
    void touchControls(Arrival& arrival, int first);
    void touchPassages(const Arrival& arrival);
    void die(Context& context);
    void comeBack(Facts facts);
    bool isFinished() const;

    const LevelModel& m_model;
    const Contacts& m_contacts;
    const Wiring& m_wiring;
    const PlatformerSettings& m_settings;
    FlightPhases& m_phases;
    const Task& m_task;
    ContextTable m_contexts;
    const Region& m_certainHarm;
    Region m_anyContact;
    std::vector<Area> m_controlAreas;
    TargetTracker m_targets;
    Region m_returnPoints;
    std::vector<bool> m_touchedCheckpoints;
    PhaseQueue m_queue;
    Result m_result;
};

} // namespace fuseyard::platformer
