#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/games/bombeirb/analysis/hazards.h"

namespace fuseyard::bombeirb {

/// What all Bombeirb bots share. Once for each step it forecasts the hazards, and asks its subclass what to do. If the
/// subclass has nothing to do, it keeps out of harm's way.
class BomberBot : public Bot {
public:
    /// `content` must outlive the bot.
    BomberBot(const Content& content, Strength strength, std::uint32_t seed)
        : m_content(&content), m_strength(strength), m_random{seed} {}

    Actions next(const World& world, const Entity& self) final;
    /// Makes the bot play differently from now on, beginning with a few random steps.
    void reseed(std::uint32_t seed);

protected:
    /// What a bot knows when it decides.
    struct Situation {
        const World& world;
        const Entity& self;
        Cell here;
        const Hazards& hazards;
    };

    /// Returns the actions to hold, or nothing in order to wait or take shelter.
    virtual std::optional<Actions> decide(const Situation& situation) = 0;

    /// How many ticks before another player's bomb explodes the bot notices it.
    virtual Tick foresight(const World& world) const;

    const BombeirbSettings& settings() const { return settingsOf(*m_content); }
    const LevelGrid& grid() const { return *m_grid; }
    Strength strength() const { return m_strength; }
    /// Draws a random number, so the order of calls matters.
    bool chance(int percent) { return m_random.below(100) < percent; }

    bool canLayBomb(const Situation& situation) const;
    /// Whether it can lay a bomb and then get away from it.
    bool canBombSafely(const Situation& situation) const;
    /// Returns the first step of the safe path to a cell, or nothing if there is no path or the bot is there.
    static std::optional<Actions> walkTo(const Situation& situation, Cell cell);
    /// Steps towards a random cell nearby, or sometimes bombs a monster that is close.
    std::optional<Actions> wander(const Situation& situation);

private:
    void refreshGrid(const World& world, int level);
    bool isReadyToStep(const World& world, const Entity& self) const;
    static std::optional<Actions> flee(const Situation& situation);
    void scheduleNextDecision(const Situation& situation, std::optional<Actions> chosen);

    const Content* m_content;
    Strength m_strength;
    Random m_random;
    std::shared_ptr<const LevelGrid> m_grid; ///< It is shared, because the solver keeps many copies of a bot.
    TileGrid m_tiles;                        ///< What `m_grid` was built from.
    Tick m_decidesAt = 0;
    int m_randomSteps = 0; ///< How many more decisions are made at random.
};

} // namespace fuseyard::bombeirb
