#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Generates races, or else adventures, which are several courses with more keys and locks.
class CourseGenerator final : public Generator {
public:
    explicit CourseGenerator(bool isAdventure) : m_isAdventure(isAdventure) {}

    Choices choices() const override;
    Result<> checkConflicts(const Recipe& recipe) const override;
    bool hasGoal() const override { return true; }
    bool levelsStandAlone() const override { return true; }
    std::optional<Map> propose(const Recipe& recipe, Dice& dice) const override;
    std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                    Dice& dice) const override;
    bool mayRemove(const Map& map, const Object& object) const override;
    CellSet cellsToVary(const Map& map, int level, const ValidationReport& report, Change change,
                        Dice& dice) const override;
    Rating rate(const Map& map, const ValidationReport& report, std::optional<int> level) const override;

private:
    bool m_isAdventure;
};

} // namespace fuseyard::platformer::generation
