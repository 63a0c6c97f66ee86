#pragma once

#include "gamecore/games/platformer/analysis/bound/roaming.h"
#include "gamecore/games/platformer/mechanism_components.h"

namespace fuseyard::platformer {

/// What a hero has done to a level, with one bit for each fact that a `Wiring` follows.
using Facts = std::uint64_t;

/// What players may bring along from other levels.
struct Supplies {
    std::array<int, colourNames.size()> keys{};
    bool doubleJump = false;
    bool wallJump = false;
    std::vector<Box> openedGates; ///< The level's gates that may be worked from elsewhere.

    bool operator==(const Supplies&) const = default;
};

/// Says which of a level's blocks are solid once a hero has touched which of its keys, levers and other parts.
///
/// It allows more than the rules. A block that may have opened counts as both there and gone from then on, so nearly
/// every fact only adds to what a hero can do. The exceptions are the keys that locks have spent, and the levers of
/// on/off blocks.
class Wiring {
public:
    /// Something that changes the facts when a hero touches it.
    struct Control {
        enum Kind : std::uint8_t { Gain, Lock, Lever };

        Kind kind;
        Box place;
        Box area;   ///< What the hero has to overlap.
        Facts fact; ///< A lever flips it, and the others set it.
        Colour colour = Colour::Red;
    };

    /// A lock, a gate or another box that may be solid.
    struct Block {
        Box box;
        bool isSolidAtFirst = true;
        bool mayChangeAtOnce = false;
        Facts changedBy = 0; ///< After any of these it may be there or not.
        Facts flippedBy = 0; ///< While this holds, it is the opposite of what it was at first.
    };

    /// What else there is in the level that bears on its mechanisms.
    struct Surroundings {
        const SearchLevel& level;
        const MapLinks& links;
        const ScriptEffects& scripts;
        std::span<const CrateRange> crates;
        std::span<const Box> enemies; ///< These boxes always hold them.
        /// The greatest sideways speed of a hero, or nothing if it can be anywhere a moment later.
        std::optional<Fixed> topSpeed;
        Tick soonestRespawn = neverTick; ///< After this long, a death may have put the hero anywhere.
    };

    /// `parts` are the level's objects as they are now. Unless it is `strict`, locks spend no keys and levers only add.
    Wiring(std::span<const Entity> parts, const Supplies& supplies, const Surroundings& surroundings, bool strict);

    /// Whether the level has few enough facts to be followed.
    bool isComplete() const { return m_factCount <= std::numeric_limits<Facts>::digits; }
    /// Whether a wiring that is not strict would allow more.
    bool hasChoices() const { return m_choices != 0; }
    const std::vector<Control>& controls() const { return m_controls; }
    const std::vector<Block>& blocks() const { return m_blocks; }

    /// Returns the facts after a hero has touched the control.
    Facts afterTouching(const Control& control, Facts facts) const;
    /// Whether a hero with the first facts can do all that one with the second can.
    bool includes(Facts first, Facts second) const {
        return (first & second) == second && (first & m_choices) == (second & m_choices);
    }
    bool hasAbility(Ability ability, Facts facts) const;
    bool mayBeInvincible(Facts facts) const { return (facts & m_invincibility) != 0; }
    /// Returns the facts that `solidsWith` depends on.
    Facts factsOfSolids() const;
    /// Returns the blocks and the crates. Those that fill one of the `opened` boxes stop nobody.
    Solids solidsWith(Facts facts, std::span<const Box> opened) const;

private:
    Facts newFact();
    Facts addGain(const Box& place, Facts fact);
    void addKeysAndLocks(std::span<const Entity> parts);
    void addPickUps(std::span<const Entity> parts);
    void addBlock(const Entity& entity, std::span<const Entity> parts, const Surroundings& surroundings);
    void addOpener(const Entity& opener, const Surroundings& surroundings, Block& block);
    void addLevers(Colour colour, std::span<const Entity> parts, const Surroundings& surroundings, Block& block);

    Supplies m_supplies;
    bool m_strict;
    std::vector<Control> m_controls;
    std::vector<Block> m_blocks;
    std::vector<std::pair<CrateRange, Facts>> m_crates; ///< Each has the fact that a hero has been at it.
    std::map<const Entity*, Facts> m_openers; ///< The facts of the levers and plates. Only the constructor uses it.
    std::array<Facts, colourNames.size()> m_keys{};
    std::array<Facts, colourNames.size()> m_locks{};
    std::array<Facts, colourNames.size()> m_levers{};
    std::array<Facts, abilityNames.size()> m_abilities{};
    Facts m_invincibility = 0;
    Facts m_choices = 0; ///< The facts that may also take something away.
    int m_factCount = 0;
};

} // namespace fuseyard::platformer
