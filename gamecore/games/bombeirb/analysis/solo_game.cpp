#include "gamecore/games/bombeirb/analysis/solo_game.h"

#include <ranges>

namespace fuseyard::bombeirb {

SoloGame::SoloGame(const Content& content) : m_content(&content), m_world(soloWorld(content, 1)) {
    Q_ASSERT(content.options.peaceful);
}

void SoloGame::hold(Actions held) {
    stepSolo(*m_content, m_world, held);
    append(m_inputs, held);
}

bool SoloGame::stepTowards(Direction direction) {
    const LevelCell from = place();
    hold(only(actionFor(direction)));
    while (isPlaying() && player().get<Walker>().arrivesAt != 0)
        hold(Actions::None);
    return isPlaying() && place() != from;
}

bool SoloGame::walkTo(Cell cell) {
    const LevelGrid level = grid();
    if (!level.size.contains(cell) || !level.size.contains(place().cell))
        return false;
    const PathTree paths = pathsFrom(level, place().cell);
    if (!paths.reaches(cell))
        return false;
    std::vector<Direction> backwards;
    for (Cell each = cell; paths.steps[each] > 0; each = paths.before(each))
        backwards.push_back(paths.lastStep[each]);
    for (const Direction direction : std::views::reverse(backwards))
        if (!stepTowards(direction))
            return false;
    return isPlaying() && place().cell == cell;
}

/// Walks to the nearest cell that the bomb under the player will not reach.
bool SoloGame::takeShelter() {
    const LevelGrid level = grid();
    std::vector<Cell> blast;
    level.forEachInBlast(place().cell, bomber().range, [&](Cell cell) { blast.push_back(cell); });
    for (const Cell cell : pathsFrom(level, place().cell).cells)
        if (std::ranges::count(blast, cell) == 0)
            return walkTo(cell);
    return false;
}

void SoloGame::waitUntilCalm() {
    const BombeirbSettings& settings = settingsOf(*m_content);
    const auto burns = [](const Entity& entity) { return entity.has<Bomb>() || entity.has<Flame>(); };
    // A script could keep bombs coming for ever.
    const Tick deadline = m_world.tick + settings.fuseTicks + settings.flameTicks + settings.invulnerableTicks + 2;
    while (isPlaying() && m_world.tick < deadline &&
           (std::ranges::any_of(m_world.entities, burns) || m_world.tick < bomber().invulnerableUntil))
        hold(Actions::None);
}

bool SoloGame::perform(const PlanStep& step) {
    if (!walkTo(step.cell))
        return false;
    if (step.type == PlanStep::Stand)
        return true;
    if (step.type == PlanStep::Enter)
        return stepTowards(step.direction);
    hold(only(Action::Bomb));
    if (step.type == PlanStep::Bomb && !takeShelter())
        return false;
    waitUntilCalm();
    return isPlaying();
}

std::optional<PlanStep> SoloGame::approach(const Objective& objective) {
    constexpr std::int64_t cellsToLookAt = 300'000;
    const LevelGrid level = grid();
    if (!isPlaying() || !level.size.contains(place().cell))
        return std::nullopt;
    auto steps = planSteps(level, place().cell, bomber(), objective, settingsOf(*m_content), cellsToLookAt);
    if (!steps)
        return std::nullopt;
    const PlanStep last = steps->back();
    steps->pop_back();
    for (const PlanStep& step : *steps)
        if (!perform(step))
            return std::nullopt;
    return last;
}

} // namespace fuseyard::bombeirb
