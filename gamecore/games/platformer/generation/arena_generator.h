#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Generates the arenas of the three fighting modes. They are fair because their halves mirror each other.
class ArenaGenerator final : public Generator {
public:
    enum class Kind : std::uint8_t { EachForThemselves, Teams, Flags };

    explicit ArenaGenerator(Kind kind) : m_kind(kind) {}

    Choices choices() const override;
    Result<> checkConflicts(const Recipe& recipe) const override;
    bool hasGoal() const override { return false; }
    std::optional<Map> propose(const Recipe& recipe, Dice& dice) const override;
    std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                    Dice& dice) const override;
    bool mayRemove(const Map& map, const Object& object) const override;
    CellSet cellsToVary(const Map& map, int level, const ValidationReport& report, Change change,
                        Dice& dice) const override;
    Rating rate(const Map& map, const ValidationReport& report, std::optional<int> level) const override;

private:
    Kind m_kind;
};

} // namespace fuseyard::platformer::generation
