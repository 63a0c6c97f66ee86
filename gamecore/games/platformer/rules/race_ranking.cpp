#include "gamecore/games/platformer/rules/race_ranking.h"

namespace fuseyard::platformer {
namespace {

/// The rules end a race only once somebody has finished it, or by its clock.
bool endedByScript(const World& world, const std::vector<Standing>& rows) {
    const bool timeIsUp = world.match.endsAt != 0 && world.tick >= world.match.endsAt;
    const bool hasFinisher = std::ranges::any_of(rows, [](const Standing& row) { return row.finishedAt != 0; });
    return world.match.status != Status::Playing && !timeIsUp && !hasFinisher;
}

int percentBehind(int stepsLeft, int length) {
    return std::clamp(100 * (length - stepsLeft) / length, 0, 99);
}

} // namespace

Standings RaceRanking::rank(const Content& content, const World& world) {
    std::vector<Standing> rows = rankByPoints(world);
    if (endedByScript(world, rows))
        return {rows};
    m_distances.update(content, world);
    if (!m_distances.hasGoal())
        return {rows};

    const int length = longestDistance(content, world);
    std::map<PlayerId, int> stepsLeft;
    for (Standing& row : rows) {
        const bool finished = row.finishedAt != 0;
        const int steps = finished ? 0 : m_distances.stepsFrom(world.findPlayer(row.player)->body().box().centre());
        stepsLeft[row.player] = steps;
        row.progress = finished ? 100 : percentBehind(steps, length);
    }
    const auto rankKey = [&](const Standing& row) {
        return std::tuple(row.finishedAt == 0, row.finishedAt, stepsLeft.at(row.player));
    };
    std::ranges::sort(rows, {}, [&](const Standing& row) { return std::pair(rankKey(row), row.player); });
    assignPlaces(rows, [&](const Standing& one, const Standing& other) { return rankKey(one) == rankKey(other); });
    return {rows, true};
}

int RaceRanking::progressAt(const Content& content, const World& world, Vec place) {
    m_distances.update(content, world);
    return m_distances.hasGoal() ? percentBehind(m_distances.stepsFrom(place), longestDistance(content, world)) : 0;
}

int RaceRanking::longestDistance(const Content& content, const World& world) const {
    int length = 1;
    for (const Entity& spawn : content.spawns)
        if (spawn.body().level == world.match.level)
            length = std::max(length, m_distances.stepsFrom(spawn.body().box().centre()));
    return length;
}

} // namespace fuseyard::platformer
