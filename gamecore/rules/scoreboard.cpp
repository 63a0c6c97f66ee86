#include "gamecore/rules/scoreboard.h"

#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

bool hasFinisher(const std::vector<Standing>& rows) {
    return std::ranges::any_of(rows, [](const Standing& row) { return row.finishedAt != 0; });
}

/// The rules end a race only once somebody has finished it, or by its clock.
bool endedByScript(const World& world, const std::vector<Standing>& rows) {
    const bool timeIsUp = world.match.endsAt != 0 && world.tick >= world.match.endsAt;
    return world.match.status != Status::Playing && !timeIsUp && !hasFinisher(rows);
}

} // namespace

Standings Scoreboard::rank(const Content& content, const World& world) {
    std::vector<Standing> rows = ranking(world);
    if (!content.mode->race || endedByScript(world, rows))
        return {rows};
    m_course.update(content, world);
    if (!m_course.hasGoal())
        return {rows};

    const int length = lengthOfCourse(content, world);
    std::map<PlayerId, int> stepsLeft;
    for (Standing& row : rows) {
        const bool finished = row.finishedAt != 0;
        const int steps = finished ? 0 : m_course.stepsFrom(world.findPlayer(row.player)->body().box().centre());
        stepsLeft[row.player] = steps;
        row.progress = finished ? 100 : std::clamp(100 * (length - steps) / length, 0, 99);
    }
    const auto merit = [&](const Standing& row) {
        return std::tuple(row.finishedAt == 0, row.finishedAt, stepsLeft.at(row.player));
    };
    std::ranges::sort(rows, {}, [&](const Standing& row) { return std::pair(merit(row), row.player); });
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool ties = index > 0 && merit(rows[index]) == merit(rows[index - 1]);
        rows[index].place = ties ? rows[index - 1].place : static_cast<int>(index) + 1;
    }
    return {rows, true};
}

/// From the spawn point that is farthest from the goal.
int Scoreboard::lengthOfCourse(const Content& content, const World& world) const {
    int length = 1;
    for (const Entity& spawn : content.spawns)
        if (spawn.body().level == world.match.level)
            length = std::max(length, m_course.stepsFrom(spawn.body().box().centre()));
    return length;
}

} // namespace fuseyard
