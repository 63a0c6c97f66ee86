#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard {

/// One thing that is wrong with a map, or may be.
struct Problem {
    enum Severity : std::uint8_t { Error, Warning };

    /// An edit that removes the problem.
    struct Fix {
        QString label = {};
        /// It is null if there is no fix. Apply it only to the map that was checked.
        std::function<void(Map&)> apply = {};
        std::vector<Vec> way = {}; ///< For a fix that makes a way, this is the line that a player's feet then follow.
    };

    Severity severity = Error;
    const char* code = ""; ///< Programs rely on the codes, so they never change. docs/checking.md lists them.
    QString message = {};
    int level = 0;
    Box place = {}; ///< It is empty if the problem is not in any one place.
    Fix fix = {};
    QString script = {}; ///< For a problem in a script, this is the script's name and `line` is its line.
    int line = 0;
    std::vector<Blocker> blockers = {};
    /// Returns inputs that lead into the problem, such as into a dead end. It may be null.
    std::function<Route()> demonstration = {};
    /// Looks for small edits of the level that are proven to remove the problem, and returns the smallest first. It may
    /// be null. It can take seconds, runs on any thread, and throws DiagnosticError if it is cancelled.
    std::function<std::vector<Fix>(const Progress&)> findFixes = {};
};

/// Returns the problem's message. If the map has several levels, it begins with the name of the problem's level.
QString messageWithLevel(const Map& map, const Problem& problem);

/// A jump whose take-off works in fewer ticks than this is reported as too tight for people.
inline constexpr Tick narrowestFairWindow = 4;
/// Windows are measured up to this many ticks.
inline constexpr Tick widestWindow = 30;

/// Where players can get to in one level, in the form that the editor draws.
class Reach {
public:
    enum class Shade : std::uint8_t {
        None,
        Reached,   ///< Every player can get there.
        BySpecial, ///< Only a character with the right special can.
        CutOff,    ///< Players cannot get there, or cannot get away again.
    };
    /// A line through points, in units.
    using Arc = std::vector<Vec>;
    /// A key, a switch or another thing that opens more of the level.
    struct Unlock {
        QString label; ///< For example, "Red key".
        Box place;
    };
    /// A part of a route.
    struct TimedLeg {
        Arc line;
        /// For a jump, the number of ticks within which its take-off works. It is 0 for a part that is not a jump.
        Tick window = 0;
    };

    /// What `afterTileEdit` keeps from one call to the next. Each game derives its own.
    class Cache {
    public:
        virtual ~Cache() = default;
    };

    virtual ~Reach() = default;

    virtual Shade shadeOf(Cell cell) const = 0;
    /// Returns the things that open more of the level, in an order in which a player can get to them.
    virtual std::vector<Unlock> unlocks() const { return {}; }
    /// Returns how many of the `unlocks` come before a shaded cell. It is 0 for what is open from the start.
    virtual int unlocksBefore(Cell) const { return 0; }
    /// Returns the most forgiving route through the level, cut into jumps and the ways between them.
    virtual std::vector<TimedLeg> timedRoute() const { return {}; }
    /// Returns inputs that take a player to the cell. A game that has routes has one for every cell that it shades.
    virtual std::optional<Route> routeTo(Cell) const { return std::nullopt; }
    /// Returns the ways that enemies will take.
    virtual std::vector<Arc> enemyRoutes() const { return {}; }
    /// Returns the jumps of a player who stands on the ground below `place`.
    virtual std::vector<Arc> arcsFrom(Vec /*place*/) const { return {}; }

    /// Quickly works out the shading of this level in `map`, which differs from the map that was checked only in this
    /// level's tiles. Returns null for any other map, and if the game's whole check is quick anyway.
    ///
    /// `cache` may be null or come from any earlier call, and changes only the speed. Unlike the other functions, this
    /// one may run on another thread. It throws DiagnosticError if `progress` cancels it.
    virtual std::shared_ptr<const Reach> afterTileEdit(const Map& /*map*/, std::unique_ptr<Cache>& /*cache*/,
                                                       const Progress& /*progress*/) const {
        return nullptr;
    }
};

/// Everything that can be told about a map without playing it.
struct ValidationReport {
    std::vector<Problem> problems; ///< The errors come first.
    std::vector<std::shared_ptr<const Reach>> reach =
        {}; ///< It has an entry for each level, which is null if unsearched.

    int errorCount() const {
        return static_cast<int>(std::ranges::count(problems, Problem::Error, &Problem::severity));
    }
};

/// Runs every check on a map. It lists at most a hundred problems of one code. Throws DiagnosticError if `progress`
/// cancels it.
ValidationReport validateMap(const Map& map, const PlayOptions& options = {}, const Progress& progress = {});

} // namespace fuseyard
