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
    };

    Severity severity = Error;
    const char* code = ""; ///< Programs rely on the codes, so they never change. docs/checking.md lists them.
    QString message = {};
    int level = 0;
    Box place = {}; ///< It is empty if the problem is not in any one place.
    Fix fix = {};
    QString script = {}; ///< For a problem in a script, this is the script's name and `line` is its line.
    int line = 0;
};

/// Returns the problem's message. If the map has several levels, it begins with the name of the problem's level.
QString messageWithLevel(const Map& map, const Problem& problem);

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

    virtual ~Reach() = default;

    virtual Shade shadeOf(Cell cell) const = 0;
    /// Returns inputs that take a player to the cell. A game that has routes has one for every cell that it shades.
    virtual std::optional<Route> routeTo(Cell) const { return std::nullopt; }
    /// Returns the ways that enemies will take.
    virtual std::vector<Arc> enemyRoutes() const { return {}; }
    /// Returns the jumps of a player who stands on the ground below `place`.
    virtual std::vector<Arc> arcsFrom(Vec /*place*/) const { return {}; }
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
