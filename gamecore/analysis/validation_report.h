#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard {

struct Problem {
    enum Severity : std::uint8_t { Error, Warning };
    struct Fix {
        QString label = {};
        /// Null for none. It is meant for the map that was surveyed.
        std::function<void(Map&)> apply = {};
    };

    Severity severity = Error;
    const char* code = ""; ///< Permanent: docs/checking.md lists them.
    QString message;
    int level = 0;
    Box place = {}; ///< Empty for what concerns no one place.
    Fix fix = {};
    QString script = {}; ///< Its name, for a problem at `line` of one.
    int line = 0;
};

/// Where players can get to in one level.
class Reach {
public:
    enum class Shade : std::uint8_t { None, Reached, BySpecial, CutOff };
    using Arc = std::vector<Vec>;

    virtual ~Reach() = default;

    virtual Shade shadeOf(Cell cell) const = 0;
    /// Only the platformer has routes: one for every cell that it shades.
    virtual std::optional<Route> routeTo(Cell) const { return std::nullopt; }
    /// The ways that enemies will take.
    virtual std::vector<Arc> enemyRoutes() const { return {}; }
    /// The jumps of one who stands on the ground below `place`.
    virtual std::vector<Arc> arcsFrom(Vec /*place*/) const { return {}; }
};

/// What can be told of a map without playing it.
struct ValidationReport {
    std::vector<Problem> problems;                        ///< The errors first.
    std::vector<std::shared_ptr<const Reach>> reach = {}; ///< By level. Null where it was not searched.

    int errorCount() const {
        return static_cast<int>(std::ranges::count(problems, Problem::Error, &Problem::severity));
    }
};

/// Throws DiagnosticError when `progress` cancels it. Past a hundred problems of one code, it lists no more of them.
ValidationReport validateMap(const Map& map, const PlayOptions& options = {}, const Progress& progress = {});

} // namespace fuseyard
