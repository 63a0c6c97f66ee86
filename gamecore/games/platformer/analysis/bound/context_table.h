#pragma once

#include "gamecore/games/platformer/analysis/bound/level_model.h"

#include <unordered_map>

namespace fuseyard::platformer {

/// The contexts of one `RegionSearch`. A context is what the hero has done, and the damage that it has taken.
class ContextTable {
public:
    /// The level's solids with some facts.
    struct Layout {
        ConfigurationSpace space;
        Region holds;     ///< The model's, and the walls if the hero can jump off them.
        Region rests;     ///< The floors and the holds.
        Region safeRests; ///< Those on which nothing is sure to hurt.
    };
    /// What a hero has done and suffered.
    struct Context {
        Facts facts;
        int damage;
        const Layout* layout;
        std::unordered_map<int, Region> visited = {}; ///< What each branch and contact has passed on.
        std::vector<const Context*> betterOnes = {};
        bool mayDie = false;

        /// Returns the positions that neither this context nor a better one has had under that key.
        Region notYetVisited(int key, Region region) const;
    };

    /// All arguments must outlive it. `wiring` is one of the model's.
    ContextTable(const LevelModel& model, const Wiring& wiring, std::span<const Box> openedBlocks);

    /// Adds the context if it is new.
    Context& contextOf(Facts facts, int damage);
    std::map<std::pair<Facts, int>, Context>& all() { return m_contexts; }
    /// Where spikes or a hazard are sure to hurt.
    const Region& certainHarm() const { return m_certainHarm; }
    /// Returns the work of making the contexts, in runs of regions.
    std::int64_t work() const { return m_work; }

private:
    const Layout& layoutOf(Facts facts);

    const LevelModel& m_model;
    const Contacts& m_contacts;
    const Wiring& m_wiring;
    std::span<const Box> m_openedBlocks;
    Region m_certainHarm;
    std::map<Facts, Layout> m_layouts;
    std::map<std::pair<Facts, int>, Context> m_contexts;
    std::int64_t m_work = 0;
};

} // namespace fuseyard::platformer
