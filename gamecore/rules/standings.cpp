#include "gamecore/rules/standings.h"

namespace fuseyard {

std::vector<Standing> rankByPoints(const World& world) {
    std::vector<Standing> rows;
    for (const Entity& entity : world.entities) {
        if (const auto* player = entity.tryGet<Player>())
            rows.push_back({.player = player->id,
                            .name = world.nameOf(player->id),
                            .character = world.prefabName(entity.prefab),
                            .points = player->points,
                            .finishedAt = player->finishedAt,
                            .team = player->team,
                            .colour = player->colour,
                            .tally = entity.getOrDefault<Tally>()});
    }
    const auto merit = [](const Standing& row) { return std::tuple(row.finishedAt == 0, row.finishedAt, -row.points); };
    std::ranges::stable_sort(rows, {}, merit);
    assignPlaces(rows, [&](const Standing& one, const Standing& other) { return merit(one) == merit(other); });
    if (!rows.empty() && rows.front().team != Team::None)
        rankByTeam(world.match, rows);
    return rows;
}

void rankByTeam(const MatchState& match, std::vector<Standing>& rows) {
    const auto scoreOf = [&](const Standing& row) { return match.scoreOf(row.team); };
    std::ranges::stable_sort(rows, {}, [&](const Standing& row) { return std::pair(-scoreOf(row), row.team); });
    for (Standing& row : rows)
        row.place = scoreOf(row) == scoreOf(rows.front()) ? 1 : 2;
}

void assignPlaces(std::vector<Standing>& rows, const std::function<bool(const Standing&, const Standing&)>& tie) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool tiesWithPrevious = index > 0 && tie(rows[index - 1], rows[index]);
        rows[index].place = tiesWithPrevious ? rows[index - 1].place : static_cast<int>(index) + 1;
    }
}

} // namespace fuseyard
