#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/games/bombeirb/analysis/box_plan.h"
#include "gamecore/games/bombeirb/analysis/hazards.h"
#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

/// What both modes' bots do: decide once for each step, and keep out of harm's way.
class BomberBot : public Bot {
public:
    /// `content` must outlive it.
    BomberBot(const Content& content, Strength strength, std::uint32_t seed)
        : m_content(&content), m_strength(strength), m_random{seed} {}

    Actions next(const World& world, const Entity& self) final;
    /// Makes it act otherwise from now on, beginning with some steps at random.
    void unsettle(std::uint32_t seed);

protected:
    struct Sight {
        const World& world;
        const Entity& self;
        Cell here;
        const Hazards& hazards;
    };

    /// Nothing to wait, or to take shelter.
    virtual std::optional<Actions> decide(const Sight& sight) = 0;

    /// How long before another's bomb explodes it minds that.
    virtual Tick foresight(const World& world) const;

    const BombeirbSettings& settings() const { return settingsOf(*m_content); }
    const Yard& yard() const { return *m_yard; }
    Strength strength() const { return m_strength; }
    bool chance(int percent) { return m_random.below(100) < percent; }
    bool mayLay(const Sight& sight) const;
    /// Whether it may lay a bomb, and could then get away.
    bool mayBomb(const Sight& sight) const;
    static std::optional<Actions> walkTo(const Sight& sight, Cell cell);
    std::optional<Actions> wander(const Sight& sight);

private:
    const Content* m_content;
    Strength m_strength;
    Random m_random;
    std::shared_ptr<const Yard> m_yard; ///< Shared, because the solver keeps many copies of a bot.
    TileGrid m_tiles;
    Tick m_thinksAt = 0;
    int m_whims = 0;
};

/// Fetches the keys, passes the doors, and walks to the princess.
class Rescuer final : public BomberBot {
public:
    /// Of one search for a way: states of rooms and doors, and a hundred times as many cells.
    static constexpr int botsBudget = 3000, solversBudget = 50'000;

    Rescuer(const Content& content, Strength strength, std::uint32_t seed, int budget = botsBudget)
        : BomberBot(content, strength, seed), m_budget(budget) {}

    /// Its last search found no way.
    bool isLost() const { return m_lost; }
    /// It has laid a bomb that it cannot get away from.
    bool meansToBear() const { return m_bears; }

private:
    std::optional<Actions> decide(const Sight& sight) override;
    void plan(const Sight& sight);
    bool isStillPossible(const Sight& sight, const Step& step) const;
    std::optional<Actions> carryOut(const Sight& sight, const Step& step);

    int m_budget;
    std::deque<Step> m_steps;
    int m_level = -1;
    Tick m_plansAt = 0;
    Tick m_progressAt = 0;
    bool m_lost = false;
    bool m_bears = false;
};

/// Digs its way to the nearest rival, and bombs them.
class Brawler final : public BomberBot {
public:
    using BomberBot::BomberBot;

private:
    Tick foresight(const World& world) const override;
    std::optional<Actions> decide(const Sight& sight) override;
};

} // namespace fuseyard::bombeirb
