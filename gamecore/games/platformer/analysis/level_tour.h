#pragma once

#include "gamecore/games/platformer/analysis/map_links.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// The search of one level, from one way of arriving there.
struct LevelVisit {
    /// A goal or a door to which a route was found.
    struct Exit {
        Objective objective;
        bool wins = false;
        int next = -1;        ///< The visit that follows, or -1.
        bool isExact = false; ///< Whether that visit begins with the end of this route, and not just with a like state.
    };

    World start; ///< It has player 1, and no enemies.
    ReachSearch::Options options;
    std::shared_ptr<const ReachSearch> search = {}; ///< It is null while it is put away to save memory.
    std::vector<Exit> exits = {};

    int level() const { return start.match.level; }
    /// Searches the level, unless there is a search already. It gives the same result every time.
    void ensureSearch(const Content& content, const Progress& progress);
};

/// Searches the levels of a map in the order in which one player comes to them.
///
/// In an adventure it plays the route to each exit in the real game, and searches the next level from the world that
/// results. So keys, abilities and what was done on other levels count as they do in play. Of the routes to one exit it
/// takes the one that carries the most. A level is visited again whenever the player returns in a new state.
class LevelTour {
public:
    /// `characters` are those whose specials may be used, and the first of them plays. Throws DiagnosticError if
    /// `progress` cancels it.
    LevelTour(ContentPtr content, std::vector<int> characters, Progress progress = {});

    /// Visits the first level, and in an adventure those that follow. With `stopsAtAWin` it ends as soon as it can.
    void begin(bool stopsAtAWin = false);
    /// Visits a level that has no visit yet, and those that follow. The player is given all that earlier levels have to
    /// offer, so that one fault does not put the rest of an adventure in doubt. It skips a level that is too large.
    void assumeArrival(int level);

    /// Makes its searches greedy, which is quicker but may miss a key that a later level needs.
    void setGreedy(bool isGreedy) { m_isGreedy = isGreedy; }
    /// From now on, it puts away the oldest searches whenever all together have more than this many nodes.
    void limitNodes(std::size_t nodes) { m_mostNodes = nodes; }
    /// Gives each visit of the level its search again.
    void restoreSearches(int level);
    void putAwaySearches(int level);

    const std::vector<std::shared_ptr<LevelVisit>>& visits() const { return m_visits; }
    std::vector<std::shared_ptr<const LevelVisit>> visitsOf(int level) const;
    /// Returns for each visit how far it is from a win, in rough steps, or `noWin`.
    std::vector<int> stepsToWin() const;
    /// Returns the exit by which to leave a visit: the one nearest to a win, or else any. It is null if there is none.
    const LevelVisit::Exit* bestExit(int visit, std::span<const int> stepsToWin) const;

    static constexpr int noWin = 1 << 20;

private:
    /// An exit whose route has been played.
    struct Arrival {
        int visit;
        int exit;
        World world;
    };

    int playedCharacter() const { return m_characters.empty() ? 0 : m_characters.front(); }
    World firstWorld(const Content& content) const;
    bool isSearchable(int level) const;
    void keepWithinLimit(int levelInUse);
    void addVisit(World world, const std::vector<Box>& places);
    void followExits(int visit);
    /// Returns the world just after the player has left by that route.
    World replay(const LevelVisit& visit, const JumpGraph::Witness& witness) const;
    /// Returns a visit that has already been where the player of that world is, in the same stage, or -1.
    int findLikeVisit(const World& world);
    void visitArrivals(bool stopsAtAWin);

    ContentPtr m_content;
    Content m_withoutScripts;
    MapLinks m_links;
    std::vector<int> m_characters;
    Progress m_progress;
    std::size_t m_mostNodes = std::numeric_limits<std::size_t>::max();
    std::vector<std::shared_ptr<LevelVisit>> m_visits;
    std::vector<Arrival> m_arrivals;
    bool m_isGreedy = false;
    bool m_hasWon = false;
};

/// Returns the name of a character, by its index in `charactersOf`.
QString characterName(const Content& content, int character);
/// Whether the players of an adventure are on their way to another level, or wait for its title card.
bool isChangingLevel(const World& world);
/// Returns the world as if its enemies had been defeated. The other entities keep their ids.
World withoutEnemies(const Content& content, World world);
/// Searches the level in which `content` begins without specials, for a player who has all that earlier levels offer.
std::shared_ptr<const ReachSearch> searchLevelAlone(const ContentPtr& content, const Progress& progress);

} // namespace fuseyard::platformer
