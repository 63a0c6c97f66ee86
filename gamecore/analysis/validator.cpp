#include "gamecore/analysis/validator.h"

#include "gamecore/base/indexing.h"

#include <numeric>

namespace fuseyard {
namespace {

Offset inPixels(const Map& map, Vec units) {
    return {units.x.toDouble() * map.tilePixels.width / unitsPerTile,
            units.y.toDouble() * map.tilePixels.height / unitsPerTile};
}

} // namespace

Validator::Validator(ContentPtr content, bool peaceful)
    : m_content(std::move(content)), m_peaceful(peaceful), m_scripts(*m_content) {
    m_survey.reach.resize(m_content->map.levels.size());
}

Content Validator::contentAsPlayed() const {
    Content played = *m_content;
    played.options.peaceful = m_peaceful;
    return played;
}

std::vector<Placed> Validator::objectsOn(int level) const {
    std::vector<Placed> placed;
    for (const Object& object : *at(map().levels, level).objects)
        if (const Prefab* prefab = findNamed(m_content->prefabs, object.prefab); prefab && !prefab->group.isEmpty())
            placed.push_back({object, *prefab, entityFor(*m_content, level, object, *prefab)});
    return placed;
}

void Validator::add(Problem problem, Powers undoneBy) {
    constexpr int mostOfACode = 100;
    if (m_scripts.allPowers().testAnyFlags(undoneBy)) {
        problem = {Problem::Warning, "undecided",
                   phrase("Without its scripts, which the search does not follow: %1", problem.message), problem.level,
                   problem.place};
    }
    int& count = m_counts[problem.code];
    // An error is never hidden behind warnings.
    if (count < mostOfACode || (problem.severity == Problem::Error && m_survey.errorCount() == 0))
        m_survey.problems.push_back(std::move(problem));
    ++count;
}

void Validator::setReach(int level, std::shared_ptr<const Reach> reach) {
    at(m_survey.reach, level) = std::move(reach);
}

ValidationReport Validator::finish() {
    std::ranges::stable_sort(m_survey.problems, {}, &Problem::severity);
    return std::move(m_survey);
}

Problem::Fix changing(const QString& label, int level, const Object& object,
                      const std::function<void(Object&)>& change) {
    return {label, [level, object, change](Map& map) {
                auto& objects = at(map.levels, level).objects.edit();
                if (const auto found = std::ranges::find(objects, object); found != objects.end())
                    change(*found);
            }};
}

Problem::Fix moving(const QString& label, const Map& map, int level, const Object& object, Vec by) {
    return changing(label, level, object, [shift = inPixels(map, by)](Object& moved) {
        moved.x += shift.x;
        moved.y += shift.y;
    });
}

Problem::Fix removal(int level, const Object& object) {
    return {phrase("Remove it"),
            [level, object](Map& map) { std::erase(at(map.levels, level).objects.edit(), object); }};
}

Problem::Fix clearing(int level, int layer, TileValue value) {
    return {phrase("Empty them"), [=](Map& map) {
                TileGrid& grid = at(at(map.levels, level).layers, layer).tiles;
                TileGrid(grid).forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue found) {
                    if (found == value)
                        grid.fill(first, length, 0);
                });
            }};
}

Problem::Fix adding(const QString& label, int level, const QString& prefab, Vec corner) {
    return {label, [=](Map& map) {
                const Offset place = inPixels(map, corner);
                at(map.levels, level)
                    .addObject({{}, prefab, place.x, place.y},
                               static_cast<std::uint32_t>(corner.x.raw() ^ corner.y.raw() >> 4));
            }};
}

void checkCapacity(Validator& validator, int level, std::span<const Box> spawns) {
    const int capacity = validator.content().settings.match.capacity;
    if (spawns.empty() || countOf(spawns) >= capacity)
        return;
    validator.add({Problem::Warning,
                   "few-spawns",
                   phrase("A match holds %1 players, and the spawns are only %2.", capacity, spawns.size()),
                   level,
                   spawns.back(),
                   {phrase("Make it a match for %1", spawns.size()),
                    [count = spawns.size()](Map& map) { map.settings["match.capacity"] = QString::number(count); }}});
}

Tick meanOfNearest(std::vector<Tick> ticksToItems) {
    constexpr std::size_t counted = 3;
    std::ranges::sort(ticksToItems);
    ticksToItems.resize(std::min(ticksToItems.size(), counted));
    return ticksToItems.empty() ? -1 : std::reduce(ticksToItems.begin(), ticksToItems.end()) / countOf(ticksToItems);
}

void checkFairness(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToItems) {
    constexpr Tick slack = 2 * ticksPerSecond;
    std::optional<Tick> best;
    for (const Tick ticks : ticksToItems)
        if (ticks >= 0)
            best = std::min(best.value_or(ticks), ticks);
    const auto seconds = [](Tick ticks) {
        return QString::number(static_cast<double>(ticks) / ticksPerSecond, 'f', 1);
    };
    for (int index = 0; best && index < countOf(spawns); ++index) {
        const Tick ticks = at(ticksToItems, index);
        if (ticks < 0 || ticks > 2 * *best + slack)
            validator.add({Problem::Warning, "unfair-spawn",
                           ticks < 0 ? phrase("No way was found from this spawn to any item, though others have one.")
                                     : phrase("This spawn is %1 s from its nearest items, and another only %2 s.",
                                              seconds(ticks), seconds(*best)),
                           level, at(spawns, index)});
    }
}

} // namespace fuseyard
