#include "gamecore/formats/import/guessing.h"

#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/collision_baking.h"
#include "gamecore/formats/import/figure_links.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/import/level_ground.h"
#include "gamecore/formats/import/part_finder.h"
#include "gamecore/formats/import/viewpoint.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/map/settings.h"

namespace fuseyard {
namespace {

constexpr auto capacityKey = "match.capacity";

using PartsOfLevels = std::vector<std::vector<Part>>;

template <typename Visit>
void forEachFigure(Map& map, Visit visit) {
    for (int level = 0; level < countOf(map.levels); ++level)
        for (int index = 0; index < countOf(*at(map.levels, level).objects); ++index)
            if (Object& object = at(at(map.levels, level).objects.edit(), index); !object.figure.shape.isEmpty())
                visit(object, level, index);
}

void forgetPrefabs(Map& map) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(map.game));
    forEachFigure(map, [&](Object& object, int, int) { setFigurePrefab(map, object, {}, {}, prefabs); });
}

/// Returns the prefab that a figure is named after, as "lizard-goon" is. Some prefabs have names so common that other
/// games mean something else by them, and a picture is better left as it is.
QString namesakeOf(const Figure& figure, const Part& part, std::span<const Prefab> prefabs) {
    const Prefab* prefab = findNamed(prefabs, kindOf(figure).toLower());
    if (!prefab || prefab->group.isEmpty())
        return {};
    const bool isPlainWord = std::ranges::all_of(prefab->name, [](QChar c) { return c.isLetter(); });
    const bool needsALink = prefab->properties.contains("scripts") || prefab->components.contains("door") ||
                            prefab->components.contains("block") || prefab->components.contains("sign");
    const bool isOurs = !isPlainWord || (part.kind == PartKind::Unknown && figure.tile == 0 && !needsALink);
    return isOurs ? prefab->name : QString();
}

/// The figures must have no prefabs.
void castFigures(Map& map, const PartsOfLevels& parts, const ImportTarget& target) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(map.game));
    forEachFigure(map, [&](Object& object, int level, int index) {
        const Part& part = at(at(parts, level), index);
        Object cast = object;
        cast.prefab = namesakeOf(object.figure, part, prefabs);
        if (cast.prefab.isEmpty())
            target.cast(map, part, cast);
        if (!cast.prefab.isEmpty())
            target.hideForeignProperties(cast);
        setFigurePrefab(map, object, cast.prefab, cast.figure.implied, prefabs);
    });
}

void settleFigures(Map& map, const ImportTarget& target) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(map.game));
    for (int level = 0; level < countOf(map.levels); ++level)
        settleObjects(map, level, prefabs, target.hasGravity());
}

/// Guesses the meaning of one map. Layers of one name have one role in all levels, so the level in which the player
/// begins decides for the others.
class MeaningGuesser {
public:
    /// The figures must have no prefabs.
    MeaningGuesser(const Map& map, const Progress& progress)
        : m_plain(map), m_progress(progress), m_parts(findParts(map)), m_level(levelWithSpawn()),
          m_layers(evidenceOfLayers(map, at(map.levels, m_level))) {}

    Map guess(const QString& game) const {
        const ImportTarget* target = findImportTarget(game);
        const auto fromAbove = std::ranges::find(allImportTargets(), false, &ImportTarget::hasGravity);
        if (target && !target->hasGravity())
            return seenFromAbove(*target);
        const bool mayBeFromAbove = !target && fromAbove != allImportTargets().end() && hasAFloorLayer(m_layers);
        if (!target)
            target = &importTarget();
        const Map map = castFor(*target);
        const ReadingJudge judge(map, m_level, at(m_parts, m_level), *target, m_progress);
        const Reading reading = chooseReading(judge);
        const Footing footing = judge.footingOf(reading);
        if (mayBeFromAbove &&
            isSeenFromAbove(map, at(map.levels, m_level), m_layers, at(m_parts, m_level), reading, footing))
            return seenFromAbove(**fromAbove);
        Map read = finished(map, reading, *target);
        target->joinLevels(read);
        const bool isBottomless = footing.spawnStands && !footing.isEdgeAFloor;
        if (isBottomless)
            target->openBottom(read, at(read.levels, m_level));
        if (footing.spawnStands)
            read.settings.merge(judge.neededMovement(reading, isBottomless));
        if (bakeCollisions(read).hasSteps)
            read.settings.merge(target->settingsForSteps());
        return read;
    }

private:
    int levelWithSpawn() const {
        for (int level = 0; level < countOf(m_parts); ++level)
            if (std::ranges::count(at(m_parts, level), PartKind::Spawn, &Part::kind) > 0)
                return level;
        return 0;
    }

    /// A layer that says that it holds the collisions is believed, unless the spawn point contradicts it. Players get
    /// further without it, which proves nothing.
    Reading chooseReading(const ReadingJudge& judge) const {
        const std::vector<Reading> readings = sideViewReadings(m_layers, hasSolidFigures());
        const auto saysSo = [&](const LayerEvidence& layer) {
            return layer.hint == LayerHint::Collisions && !layer.isEmpty && readings.front().contains(layer.name);
        };
        if (std::ranges::any_of(m_layers, saysSo) && judge.footingOf(readings.front()).spawnStands)
            return readings.front();
        return judge.best(readings);
    }

    /// A few walls at the level's ends do not make its ground.
    bool hasSolidFigures() const {
        const Level& level = at(m_plain.levels, m_level);
        double width = 0;
        for (int index = 0; index < countOf(*level.objects); ++index) {
            const Part& part = at(at(m_parts, m_level), index);
            if (part.kind == PartKind::Area &&
                (part.collision == Collision::Solid || part.collision == Collision::OneWay))
                width += figureBoundsOf(m_plain, at(*level.objects, index)).width();
        }
        return width * 2 >= level.size.width * unitsPerTile;
    }

    Map castFor(const ImportTarget& target) const {
        Map map = m_plain;
        map.game = target.game();
        castFigures(map, m_parts, target);
        return map;
    }

    Map seenFromAbove(const ImportTarget& target) const {
        return finished(castFor(target), topViewReading(m_layers), target);
    }

    Map finished(Map map, const Reading& reading, const ImportTarget& target) const {
        applyReading(map, reading);
        for (int level = 0; level < countOf(map.levels); ++level)
            hideMarks(map, level);
        settleFigures(map, target);
        return map;
    }

    /// Players see neither the hidden layers nor those that only mark what collides. The reader of an integer grid has
    /// decided that already.
    void hideMarks(Map& map, int index) const {
        Level& level = at(map.levels, index);
        const std::vector<LayerEvidence> evidence = index == m_level ? m_layers : evidenceOfLayers(map, level);
        for (int number = 0; number < countOf(level.layers); ++number) {
            Layer& layer = at(level.layers, number);
            if (!isIntegerGrid(layer))
                layer.designerOnly =
                    !stateOf(level, layer).visible || (at(evidence, number).hint == LayerHint::Collisions &&
                                                       onlyMarksCollisions(map, level, evidence, number));
        }
    }

    const Map& m_plain;
    const Progress& m_progress;
    PartsOfLevels m_parts;
    int m_level;
    std::vector<LayerEvidence> m_layers;
};

} // namespace

LayerRole roleOf(const Layer& layer) {
    return {layer.solid, layer.designerOnly, layer.front, layer.fades, layer.collision};
}

void setRole(Layer& layer, const LayerRole& role) {
    layer.solid = role.solid;
    layer.designerOnly = role.designerOnly;
    layer.front = role.front;
    layer.fades = role.fades;
    layer.collision = role.collision;
}

void fitCapacityToSpawns(Map& map) {
    const auto spawns = std::ranges::count(*map.levels.front().objects, "spawn", &Object::prefab);
    if (!map.mode.isEmpty())
        return;
    if (spawns > 0 && spawns < MatchSettings().capacity)
        map.settings[capacityKey] = QString::number(spawns);
    else
        map.settings.erase(capacityKey);
}

void guessMeaning(Map& map, const QString& game, const Progress& progress) {
    forgetPrefabs(map);
    if (const ImportTarget* former = findImportTarget(map.game))
        former->forgetGuesses(map);
    map.settings.erase(capacityKey);
    map = MeaningGuesser(map, progress).guess(game);
    fitCapacityToSpawns(map);
}

void guessFigures(Map& map) {
    forgetPrefabs(map);
    const ImportTarget* target = findImportTarget(map.game);
    if (!target)
        return;
    castFigures(map, findParts(map), *target);
    settleFigures(map, *target);
}

} // namespace fuseyard
