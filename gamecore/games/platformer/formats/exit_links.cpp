#include "gamecore/games/platformer/formats/exit_links.h"

#include "gamecore/formats/game_hooks.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::platformer {
namespace {

constexpr auto goalLevelKey = "level";
constexpr auto doorTargetKey = "target";

Map mapOfLevels(const merge::KeyedLevels& levels) {
    return {.name = {}, .game = {}, .levels = merge::itemsOf(levels)};
}

/// Returns the level that a door of the level `own` leads to, if that is another.
std::optional<int> levelBehindDoor(const Map& map, int own, const QString& target) {
    if (at(map.levels, own).findObject(target))
        return std::nullopt;
    for (int level = 0; level < countOf(map.levels); ++level)
        if (at(map.levels, level).findObject(target))
            return level;
    return std::nullopt;
}

/// Gives the platformer's merges their links between levels.
class MergeHooks final : public GameFormatHooks {
public:
    std::unique_ptr<merge::LevelLinks> makeLevelLinks(const Map& map) const override {
        return std::make_unique<ExitLinks>(map);
    }
};

} // namespace

const ExitLinks::Exit* ExitLinks::exitOf(const QString& value) const {
    const auto found = m_exits.find(value);
    return found != m_exits.end() ? &found->second : nullptr;
}

void ExitLinks::makeSymbolic(merge::KeyedLevels& levels) {
    const Map map = mapOfLevels(levels);
    for (int index = 0; index < countOf(levels); ++index) {
        for (Object& object : at(levels, index).item.objects.edit()) {
            const QString& prefab = basePrefabOf(m_prefabs, object);
            const bool isGoal = prefab == u"goal";
            const QString key = isGoal ? goalLevelKey : doorTargetKey;
            const QString written = isGoal || prefab == u"door" ? propertyOf(object.properties, key) : QString();
            if (written.isEmpty())
                continue;
            const std::optional<int> target = isGoal ? map.findLevel(written) : levelBehindDoor(map, index, written);
            if (!target)
                continue;
            const Exit exit{at(levels, *target).key, written};
            const QString symbol = QChar(QChar::Null) + exit.levelKey + QChar(QChar::Null) + written;
            m_exits[symbol] = exit;
            object.properties[key] = symbol;
        }
    }
}

std::set<QString> ExitLinks::missingTargets(const merge::KeyedLevels& levels) const {
    const QStringList keys = merge::keysOf(levels);
    std::set<QString> missing;
    for (const merge::Keyed<Level>& level : levels)
        for (const Object& object : *level.item.objects)
            for (const auto& [key, value] : object.properties)
                if (const Exit* exit = exitOf(value); exit && !keys.contains(exit->levelKey))
                    missing.insert(exit->levelKey);
    return missing;
}

void ExitLinks::restoreLinks(const merge::KeyedLevels& base, merge::KeyedLevels& side, const QString& target) const {
    for (merge::Keyed<Level>& level : side) {
        const auto old = std::ranges::find(base, level.key, &merge::Keyed<Level>::key);
        if (old == base.end())
            continue;
        for (const Object& original : *old->item.objects) {
            for (const auto& [key, value] : original.properties) {
                const Exit* exit = exitOf(value);
                if (!exit || exit->levelKey != target)
                    continue;
                std::vector<Object>& objects = level.item.objects.edit();
                const auto object = std::ranges::find(objects, original.id, &Object::id);
                if (object != objects.end())
                    object->properties.try_emplace(key, value);
            }
        }
    }
}

void ExitLinks::makeNumeric(merge::KeyedLevels& levels) const {
    const Map map = mapOfLevels(levels);
    const QStringList keys = merge::keysOf(levels);
    const QStringList ids = idsOf(map.levels);
    for (merge::Keyed<Level>& level : levels) {
        for (Object& object : level.item.objects.edit()) {
            for (const QString& key : QStringList{goalLevelKey, doorTargetKey}) {
                const Exit* exit = exitOf(propertyOf(object.properties, key));
                if (!exit)
                    continue;
                const auto target = static_cast<int>(keys.indexOf(exit->levelKey));
                if (target < 0)
                    object.properties.erase(key);
                else if (key == doorTargetKey || map.findLevel(exit->written) == target)
                    object.properties[key] = exit->written;
                else
                    object.properties[key] = ids[target];
            }
        }
    }
}

void registerMergeHooks(const QString& game) {
    static const MergeHooks hooks;
    registerFormatHooks(game, hooks);
}

} // namespace fuseyard::platformer
