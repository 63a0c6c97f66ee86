#include "gamecore/formats/import/reading_judge.h"

#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/collision_baking.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/import/level_ground.h"

namespace fuseyard {
namespace {

/// Readings whose scores are closer than this are equally good, so that a small edit seldom changes the guess.
constexpr double clearLead = 0.4;

bool standsOnTheGround(PartKind kind) {
    using enum PartKind;
    return kind == Spawn || kind == Goal || kind == Checkpoint || kind == Sign || kind == Door || kind == Switch ||
           kind == Spring || kind == Crate || kind == Walker || kind == Hopper || kind == Boss;
}

bool isLandmarkPart(PartKind kind) {
    using enum PartKind;
    return standsOnTheGround(kind) || kind == Unknown || kind == Coin || kind == Health || kind == Ammunition ||
           kind == Key;
}

/// Nothing in a wall counts most, because scenery that is taken for ground buries much.
double scoreOf(const Footing& footing) {
    return (footing.spawnStands ? 4 : 0) + 2 * footing.resting - 6 * footing.buried;
}

double shareOfColumns(const TileGrid& reached) {
    std::vector<bool> columns(static_cast<std::size_t>(reached.size().width));
    reached.forEachDifference(TileGrid(reached.size()), [&](Cell cell) { at(columns, cell.x) = true; });
    return static_cast<double>(std::ranges::count(columns, true)) / reached.size().width;
}

} // namespace

ReadingJudge::ReadingJudge(const Map& map, int level, std::span<const Part> parts, const ImportTarget& target,
                           Progress progress)
    : m_map(withOnlyLevel(map, level)), m_target(target), m_progress(std::move(progress)),
      m_prefabs(valueOrThrow(builtin::prefabs(map.game))) {
    constexpr Fixed largest = tileLength * 4;
    constexpr int mostLandmarks = 400;
    const std::vector<Object>& objects = *m_map.levels.front().objects;
    const int stride = countOf(objects) / mostLandmarks + 1;
    for (int index = 0; index < countOf(objects); ++index) {
        const PartKind kind = at(parts, index).kind;
        m_hasGoal |= kind == PartKind::Goal;
        if (index % stride != 0 || !isLandmarkPart(kind))
            continue;
        Object figure = at(objects, index);
        setFigurePrefab(m_map, figure, {}, {}, m_prefabs);
        const Box box = m_map.boxOf(figure, nullptr);
        const bool isInside = boxOf(m_map.levels.front().size).overlaps(box);
        if (isInside && box.width <= largest && box.height <= largest && !figure.figure.shape.startsWith("poly"))
            m_landmarks.push_back({box, standsOnTheGround(kind)});
    }
}

Map ReadingJudge::readAs(const Reading& reading) const {
    Map map = m_map;
    applyReading(map, reading);
    for (Layer& layer : map.levels.front().layers) {
        if (!layer.solid || layer.offset == Offset())
            continue;
        const Offset offset = std::exchange(layer.offset, {});
        const Cell cells{qRound(offset.x / map.tilePixels.width), qRound(offset.y / map.tilePixels.height)};
        layer.tiles = layer.tiles.resized(layer.tiles.size(), cells);
    }
    settleObjects(map, 0, m_prefabs, true);
    return map;
}

Footing ReadingJudge::footingOf(const Reading& reading) const {
    constexpr Fixed slack = 12_u;
    const Map map = readAs(reading);
    const LevelGround ground(map, 0, m_prefabs);
    const Box level = boxOf(ground.terrain().size());
    Footing footing;
    for (const Object& object : *map.levels.front().objects) {
        const Prefab* prefab = findNamed(m_prefabs, object.prefab);
        if (prefab && prefab->components.contains("spawn")) {
            footing.hasSpawn = true;
            footing.spawnStands = footing.spawnStands || ground.catches(map.boxOf(object, prefab));
        }
    }
    // With few landmarks, each would otherwise weigh too much.
    const double weight = 1.0 / std::max(countOf(m_landmarks), 3);
    for (const auto& [box, isActor] : m_landmarks) {
        const bool rests = ground.supports(box, slack);
        footing.resting += rests ? weight : 0;
        footing.buried += ground.buries(box) ? weight : 0;
        footing.actors += isActor ? 1 : 0;
        footing.restingActors += isActor && ground.supports(box, tileLength * 2 + slack) ? 1 : 0;
        footing.isEdgeAFloor |= isActor && !rests && (box.bottom() - level.bottom()).abs() < slack;
    }
    bool hasGap = false;
    for (Fixed x = 4_u; x < level.right() && !hasGap; x += tileLength)
        hasGap = !ground.terrain().blocks({x, level.bottom() - tileLength, tileLength - 8_u, tileLength});
    footing.isEdgeAFloor |= !hasGap;
    return footing;
}

std::optional<Trial> ReadingJudge::tryOut(Map map, const Properties& movement, bool isBottomless) const {
    map.settings = movement;
    if (bakeCollisions(map).hasSteps)
        map.settings.merge(m_target.settingsForSteps());
    if (isBottomless)
        m_target.openBottom(map, map.levels.front());
    return m_target.tryOut(map, m_progress);
}

double ReadingJudge::shareReached(const Trial& trial) const {
    const auto isReached = [&](const Landmark& landmark) {
        bool reached = false;
        forEachCell(landmark.box, [&](Cell cell) { reached |= trial.reached.at(cell) != 0; });
        return reached;
    };
    return static_cast<double>(std::ranges::count_if(m_landmarks, isReached)) / std::max(countOf(m_landmarks), 1);
}

Reading ReadingJudge::best(std::span<const Reading> readings) const {
    Q_ASSERT(!readings.empty());
    constexpr std::size_t mostReadings = 12;
    constexpr int mostTrials = 4;
    if (readings.size() == 1 || m_landmarks.empty())
        return readings.front();
    readings = readings.first(std::min(readings.size(), mostReadings));
    std::vector<Footing> footings;
    for (const Reading& reading : readings)
        footings.push_back(footingOf(reading));

    // Only the readings that explain the landmarks about as well as the best one are worth a search.
    const double bestScore = scoreOf(std::ranges::max(footings, {}, scoreOf));
    std::vector<int> rivals;
    for (int index = 0; index < countOf(readings) && countOf(rivals) < mostTrials; ++index)
        if (scoreOf(at(footings, index)) >= bestScore - 2 * clearLead)
            rivals.push_back(index);
    const std::vector<Movement> movements = m_target.strongerMovements();
    int winner = -1;
    double scoreToBeat = 0;
    for (const int index : rivals) {
        double score = scoreOf(at(footings, index));
        // The other game's player may jump higher than ours, which must not count against its true ground.
        const std::optional<Trial> trial =
            rivals.size() > 1 && at(footings, index).spawnStands
                ? tryOut(readAs(at(readings, index)), movements.empty() ? Properties() : movements.front().settings,
                         true)
                : std::nullopt;
        if (trial)
            score += (trial->goalsReached > 0 ? 2 : 0) + 2 * shareReached(*trial) + shareOfColumns(trial->reached);
        if (winner < 0 || score > scoreToBeat) {
            winner = index;
            scoreToBeat = score + clearLead;
        }
        const bool explainsAll = trial && trial->goalsMissed == 0 && shareReached(*trial) == 1 &&
                                 (m_hasGoal || shareOfColumns(trial->reached) > 0.9);
        if (winner == index && explainsAll)
            break;
    }
    return at(readings, winner);
}

Properties ReadingJudge::neededMovement(const Reading& reading, bool isBottomless) const {
    constexpr int fewestLandmarks = 4;
    constexpr double enough = 0.85;
    const std::vector<Movement> movements = m_target.strongerMovements();
    if (movements.empty() || (!m_hasGoal && countOf(m_landmarks) < fewestLandmarks))
        return {};
    const Map map = readAs(reading);
    const std::optional<Trial> usual = tryOut(map, {}, isBottomless);
    if (!usual || !usual->isComplete || (m_hasGoal ? usual->goalsMissed == 0 : shareReached(*usual) >= enough))
        return {};

    std::vector<Trial> trials{*usual};
    for (const Movement& movement : movements) {
        trials.push_back(tryOut(map, movement.settings, isBottomless).value_or(*usual));
        if (m_hasGoal ? trials.back().goalsMissed == 0 : shareReached(trials.back()) >= enough)
            return movement.settings;
    }
    // No movement explains everything, so the least one is taken that does nearly as well as any.
    const int mostGoals = std::ranges::max(trials, {}, &Trial::goalsReached).goalsReached;
    double furthest = 0;
    for (const Trial& trial : trials)
        furthest = std::max(furthest, shareReached(trial));
    for (int index = 0; index < countOf(trials); ++index)
        if (at(trials, index).goalsReached == mostGoals && shareReached(at(trials, index)) >= enough * furthest)
            return index == 0 ? Properties() : at(movements, index - 1).settings;
    return {};
}

} // namespace fuseyard
