#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "gamecore/session/local_session.h"
#include "tests/support/suite.h"

namespace fuseyard::test {

/// Rows of cells. Beyond the edges all is solid.
using Drawing = std::vector<std::string_view>;

/// Tiles: `#` ground, `=` one-way, `/` and `\` slopes, `^` spikes, `B` breakable.
/// Objects, standing in their cell: `P` spawn, `H` Mad Hatter, `G` Lizard Goon, `c` coin, `m` meat, `r` carrot,
/// `1` to `3` ammunition, `s` spring, `k` checkpoint, `F` goal, `M` moving platform, `X` block.
///
/// More tiles: `|` ladder, `~` water, `%` lava, `_` ice, `<` and `>` conveyors.
/// More objects: `y` key, `L` lock, `w` switch, `p` plate, `A` gate, `O` on/off block, `C` crate, `T` teleporter,
/// `u` crumbling platform, `D` door, `i` sign, `x` hazard, `o` saw, `J` double jump, `W` wall jump, `f` flyer,
/// `h` hopper, `S` shooter, `N` knight, `Z` boss.
Map platformerMap(const Drawing& rows);
/// An adventure of several such levels.
Map platformerCampaign(const std::vector<Drawing>& levels);
/// Returns one of the map's objects of that prefab, which are counted over all levels in reading order.
Object& objectOf(Map& map, const QString& prefab, int index = 0);

/// `#` stone, `T` tree, `Q` princess, `k` key, `M` monster, `P` spawn; `c` box, `C` box with a life, `m` box with a
/// monster; bonuses `+` and `-` range, `>` and `<` bombs, `L` life; `0` to `7` open doors, and `xyzstuvw` closed doors,
/// to the levels 0 to 7.
Map bombeirbMap(const std::vector<Drawing>& levels);

/// `#` wall. Objects, in the middle of their cell: `P` spawn, numbered in reading order; `G` monster gate; `r` runner,
/// `b` brute, `t` thrower; `k` repair kit; `n` needles, `i` ice.
Map topdownMap(const Drawing& rows);

/// "right jump" as actions.
Actions actionsOf(const QString& names);

/// A world with its players joined, as the ids 1, 2...
class DrawnGame {
public:
    explicit DrawnGame(const Map& map, const PlayOptions& options = {}, const QStringList& characters = {""},
                       std::uint32_t seed = 1);

    /// The first two players hold these actions.
    DrawnGame& run(Tick ticks, const QString& first = {}, const QString& second = {});
    /// It holds until the next.
    DrawnGame& aim(int degrees, PlayerId id = 1);
    /// The ticks that it took, or -1 when it had not happened after `most`.
    Tick runUntil(const std::function<bool()>& done, const QString& first = {}, Tick most = 2000);
    /// Lets no time pass.
    void command(PlayerId id, const Command& command);

    Entity& player(PlayerId id = 1) { return *world.findPlayer(id); }
    Body& body(PlayerId id = 1) { return player(id).body(); }
    Player& seat(PlayerId id = 1) { return player(id).get<Player>(); }
    int countEvents(EventKind kind) const;

    template <class Component>
    std::vector<Entity*> all() {
        std::vector<Entity*> found;
        for (Entity& entity : world.entities)
            if (entity.has<Component>())
                found.push_back(&entity);
        return found;
    }
    template <class Component>
    Entity& first() {
        return *all<Component>().at(0);
    }

    ContentPtr content;
    World world;
    Events events; ///< All so far.
};

/// A level of a Bombeirb world in the letters of `bombeirbMap`, with `o` for a bomb and `|` between rows.
QString sketch(const World& world, int level = 0);

/// Actions of a game that change every few ticks, as a restless player's would.
class RandomPlayer {
public:
    RandomPlayer(const Game& game, std::uint32_t seed) : m_game(&game), m_random{seed} {}
    Actions next();
    /// Anywhere, in a game that aims.
    int aim() { return m_game->aims() ? m_random.below(fullTurn) : noAim; }

private:
    const Game* m_game;
    Random m_random;
    Actions m_held = Actions::None;
};

} // namespace fuseyard::test
