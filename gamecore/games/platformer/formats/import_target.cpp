#include "gamecore/games/platformer/formats/import_target.h"

#include "gamecore/analysis/route.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/collision_baking.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"
#include "gamecore/games/platformer/analysis/stage_explorer.h"
#include "gamecore/games/platformer/formats/casting.h"
#include "gamecore/games/platformer/rules/neighbours.h"
#include "gamecore/map/assets.h"
#include "gamecore/physics/polygon_cover.h"

namespace fuseyard::platformer {
namespace {

constexpr auto bottomlessKey = "bottomless";

bool hasObjectOf(const Level& level, const char* prefab) {
    return std::ranges::count(*level.objects, QLatin1String(prefab), &Object::prefab) > 0;
}

Properties withAbility(Properties settings, const char* ability) {
    for (const char* character : {"jazz", "spaz", "lori"})
        settings[QString("%1.%2").arg(character, ability)] = "true";
    return settings;
}

/// Leaves out what only slows a search down. What hurts goes too, because other games' players dodge in other ways.
ContentPtr contentForTrial(Map map) {
    for (Object& object : map.levels.front().objects.edit()) {
        static const QStringList needless{"coin", "meat", "ammo1", "checkpoint", "sign", "saw", "crate"};
        const bool onlyHurts = object.prefab == u"hazard" && !object.figure.implied.contains("deadly");
        if (onlyHurts || needless.contains(object.prefab))
            object.prefab.clear();
    }
    return buildContent(map, {.mode = "race", .peaceful = true}).value_or(nullptr);
}

} // namespace

void PlatformerImportTarget::cast(const Map& map, const Part& part, Object& object) const {
    castPart(map, part, object);
}

void PlatformerImportTarget::hideForeignProperties(Object& object) const {
    static const Catalogue catalogue = valueOrThrow(builtin::prefabs(game()).and_then(compilePrefabs));
    // Other games measure speeds in pixels a second, and name files and objects of their own.
    constexpr double fastest = 8;
    static const QStringList links{"level", "target", "gate"};
    const Archetype* archetype = findNamed(catalogue, object.prefab);
    if (!archetype)
        return;
    for (const auto& [key, value] : object.properties) {
        Entity entity = archetype->entity;
        const Result<bool> isOurs = entity.set(key, value);
        const bool isTooFast = key == u"speed" && parseNumber(value).value_or(0) > fastest;
        const bool namesUnknownBehaviours = key == QLatin1String(reserved::behaviours) && !entity.setBehaviours(value);
        if (!isOurs || namesUnknownBehaviours || (*isOurs && (isTooFast || links.contains(key))))
            object.figure.implied.emplace(key, QString());
    }
}

Object PlatformerImportTarget::boxFor(Collision collision) const {
    if (collision == Collision::OneWay)
        return {.id = {}, .prefab = "platform", .properties = {{"travel-x", "0"}}};
    if (collision == Collision::Spikes)
        return {.id = {}, .prefab = "hazard"};
    return {.id = {}, .prefab = collision == Collision::Solid ? "barrier" : ""};
}

void PlatformerImportTarget::joinLevels(Map& map) const {
    if (map.levels.size() < 2 || !hasObjectOf(map.levels.front(), "spawn"))
        return;
    const auto isStage = [](const Level& level) { return hasObjectOf(level, "spawn") && hasObjectOf(level, "goal"); };
    if (std::ranges::all_of(map.levels, isStage)) {
        map.mode = "adventure";
        return;
    }
    Map joined = map;
    joined.properties[joinsLevelsKey] = "true";
    joined.mode = "adventure";
    const Map baked = bakeCollisions(joined).map;
    if (withPassages(baked).levels.front().objects->size() == baked.levels.front().objects->size())
        return;
    // The levels of a world have no order, so a goal cannot lead to the next.
    for (Level& level : joined.levels)
        for (Object& object : level.objects.edit())
            if (object.prefab == u"goal" && !object.figure.shape.isEmpty())
                object.figure.implied["wins"] = "true";
    map = std::move(joined);
}

void PlatformerImportTarget::openBottom(const Map& map, Level& level) const {
    if (!joinsLevels(map))
        level.settings[bottomlessKey] = "true";
}

Properties PlatformerImportTarget::settingsForSteps() const {
    return {{"platformer.step-height", QString::number(slantStepHeight)}};
}

std::vector<Movement> PlatformerImportTarget::strongerMovements() const {
    const Properties doubleJump = withAbility({}, "double-jump");
    Properties highJump = withAbility(doubleJump, "wall-jump");
    highJump["platformer.jump-speed"] = "16";
    return {{phrase("a double jump"), doubleJump},
            {phrase("a double jump and a wall jump"), withAbility(doubleJump, "wall-jump")},
            {phrase("a higher jump, a double jump and a wall jump"), highJump}};
}

void PlatformerImportTarget::forgetGuesses(Map& map) const {
    Properties guessed = strongerMovements().back().settings;
    guessed.merge(settingsForSteps());
    std::erase_if(map.settings, [&](const auto& setting) { return guessed.contains(setting.first); });
    map.properties.erase(joinsLevelsKey);
    map.mode.clear();
    for (Level& level : map.levels)
        level.settings.erase(bottomlessKey);
}

std::optional<Trial> PlatformerImportTarget::tryOut(const Map& map, const Progress& progress) const {
    // A map is searched several times as it is opened, so each search must stay short.
    constexpr std::size_t mostCells = 100'000;
    constexpr std::int64_t budget = 2'000'000;
    const GridSize size = map.levels.front().size;
    const ContentPtr content = size.area() <= mostCells ? contentForTrial(map) : nullptr;
    if (!content || content->spawns.empty())
        return std::nullopt;
    const World world = soloWorld(*content, 1);
    const SearchLevel level(content, world);
    const ReachUpperBound bound(level);
    JumpGraph graph(level, level.statesAt(*world.findPlayer(1), level.spawnPoints()));
    graph.setSparse(true);
    StageExplorer explorer(graph, bound.surfaces());
    Trial trial{TileGrid(size)};
    trial.isComplete = explorer.explore(StageExplorer::Effort::Novel, budget, {}, progress.step(1, 1));
    forEachCell(size, [&](Cell cell) {
        if (graph.witnessOf(cell))
            trial.reached.set(cell, 1);
    });
    for (int index = 0; index < countOf(level.interactables()); ++index)
        if (level.interactable(index).has<Goal>())
            ++(graph.witnessOf(index, JumpGraph::anyCharacter) ? trial.goalsReached : trial.goalsMissed);
    return trial;
}

} // namespace fuseyard::platformer
