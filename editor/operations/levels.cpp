#include "editor/operations/levels.h"

#include "editor/document/medium_layers.h"
#include "editor/document/objects.h"
#include "editor/games/game_editing.h"
#include "editor/operations/list_editing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/rules/game.h"

#include <numeric>

namespace fuseyard {
namespace {

/// Returns what an object should name in place of the level of that index. An empty text names no level.
using LevelNaming = std::function<QString(int)>;

/// Returns the objects with each field that names one of the map's levels rewritten.
std::vector<Object> withLevelsNamed(const Document& document, std::vector<Object> objects, const LevelNaming& naming) {
    static const QSet<QString> keys = fieldNamesOfType(FieldType::Level);
    for (Object& object : objects) {
        for (const QString& key : keys) {
            if (!object.properties.contains(key) || !fieldsOfType(document, object, FieldType::Level).contains(key))
                continue;
            const QString written = object.properties.at(key).trimmed();
            if (const std::optional<int> level = written.isEmpty() ? std::nullopt : document.map().findLevel(written))
                setObjectProperty(document, object, key, naming(*level));
        }
    }
    return objects;
}

/// Makes all objects name levels by their ids, which neither renaming nor reordering changes. A name or a number may
/// have been written by hand. Those that name the level `removed` then name none. Returns whether there were any such.
bool nameLevelsByIds(const Document& document, Map& map, int removed = -1) {
    const QStringList ids = idsOf(map.levels);
    bool namedRemoved = false;
    const LevelNaming naming = [&](int level) {
        namedRemoved = namedRemoved || level == removed;
        return level == removed ? QString() : ids[level];
    };
    for (int index = 0; index < countOf(map.levels); ++index) {
        Level& level = at(map.levels, index);
        if (index == removed)
            continue;
        if (std::vector<Object> objects = withLevelsNamed(document, *level.objects, naming); objects != *level.objects)
            level.objects.edit() = std::move(objects);
    }
    map.prefabs = withLevelsNamed(document, map.prefabs, naming);
    return namedRemoved;
}

/// Returns the quoted names of the other levels that have a door among their cells to `target`.
QStringList levelsLeadingTo(const Map& map, int target) {
    QStringList names;
    for (int level = 0; level < countOf(map.levels); ++level)
        if (level != target &&
            std::ranges::count(gameEditingFor(map.game).links(map, level), target, &LevelLink::target) > 0)
            names << '"' + excerpt(at(map.levels, level).name) + '"';
    return names;
}

std::vector<int> currentOrder(const Map& map) {
    std::vector<int> order(map.levels.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// `order` lists the levels that stay, by their current numbers.
void rearrangeLevels(Map& map, const std::vector<int>& order) {
    std::vector<int> newNumbers(map.levels.size(), -1);
    for (int position = 0; position < countOf(order); ++position)
        at(newNumbers, at(order, position)) = position;
    gameEditingFor(map.game).renumberLevels(map, newNumbers);
    editKeepingIds(map.levels, [&] {
        const std::vector<Level> old = std::exchange(map.levels, {});
        for (const int number : order)
            map.levels.push_back(at(old, number));
    });
}

/// Returns the new number of each level once another has been inserted at `position`.
std::vector<int> numbersAfterInserting(const Map& map, int position) {
    std::vector<int> numbers = currentOrder(map);
    for (int& number : numbers)
        number += number >= position ? 1 : 0;
    return numbers;
}

/// A new map has the mode of its starter map, which nobody has chosen.
bool wasModeChosen(const Document& document) {
    const Map& map = document.map();
    if (map.mode.isEmpty())
        return false;
    if (document.wasModePicked() || !document.source().isEmpty())
        return true;
    const Result<Map> starter = builtin::starterMap(map.game);
    return !starter || starter->mode != map.mode;
}

Notice::Choice modeChoice(Document& document, const QString& label, const QString& mode) {
    return {label, [&document, mode] {
                document.markModePicked();
                document.edit(phrase("Change %1", phrase("the mode")), [&](Map& map) { map.mode = mode; });
            }};
}

/// Gives a map that has just got its second level the mode for campaigns, or else offers that.
void considerCampaignMode(Document& document) {
    const Map& map = document.map();
    const QString mode = gameEditingFor(map.game).campaignMode();
    if (map.levels.size() != 2 || mode.isEmpty() || map.mode == mode)
        return;
    const QString label = translated(findGame(map.game)->findMode(mode)->label);
    if (wasModeChosen(document)) {
        emit document.noticeRequested(
            {phrase("In this map's mode, a match stays on one level. In the mode %1, players go from level to level.",
                    label),
             "mode",
             {modeChoice(document, phrase("Change the Mode"), mode), {phrase("Keep It")}}});
        return;
    }
    document.change([&](Map& edited) { edited.mode = mode; });
    emit document.noticeRequested(
        {phrase("The map's mode is now %1, so a goal leads to the next level. You can change it under Properties.",
                label),
         "mode"});
}

/// Inserts a level, shows it, and ends the undo step.
void insertLevel(Document& document, int position, const Level& level, const QString& label) {
    document.change([&](Map& map) {
        if (position < countOf(map.levels)) {
            nameLevelsByIds(document, map);
            gameEditingFor(map.game).renumberLevels(map, numbersAfterInserting(map, position));
        }
        editKeepingIds(map.levels, [&] { map.levels.insert(map.levels.begin() + position, level); });
    });
    document.setLevelIndex(position);
    considerCampaignMode(document);
    document.commit(label);
}

} // namespace

void addLevel(Document& document) {
    const Map& map = document.map();
    const GameEditing& game = gameEditingFor(map.game);
    const Level& current = document.level();
    const int number = countOf(map.levels) + 1;
    Level level{.name = unusedName(map.levels, number, [](int each) { return phrase("Level %1", each); }),
                .size = current.size,
                .backdrop = current.backdrop,
                .music = current.music,
                .settings = current.settings};
    level.id = unusedId(map.levels);
    for (Layer layer : current.layers) {
        if (mediumOf(layer))
            continue;
        layer.tiles = TileGrid(current.size);
        layer.locked = false;
        layer.roundTripId = 0;
        level.layers.push_back(std::move(layer));
    }
    level.objectLayers = current.objectLayers;
    level.groups = current.groups;
    game.furnishLevel(document, level);
    insertLevel(document, countOf(map.levels), level, phrase("Add a level"));
}

void duplicateLevel(Document& document) {
    const int original = document.levelIndex();
    const GameEditing& game = gameEditingFor(document.map().game);

    // The copy is taken from a map in which the original has the copy's number.
    Map scratch = document.map();
    std::vector<int> numbers = numbersAfterInserting(scratch, original + 1);
    at(numbers, original) = original + 1;
    game.renumberLevels(scratch, numbers);
    const int cleared = clearLinks(document, scratch, [original](const ObjectLink& link) {
        return link.source.level == original && link.target.level != original;
    });
    Level copy = at(scratch.levels, original);
    const auto nameOf = [&](int number) {
        return number == 1 ? phrase("%1 copy", copy.name) : phrase("%1 copy %2", copy.name, number);
    };
    copy.name = unusedName(scratch.levels, 1, nameOf);
    copy.id = unusedId(scratch.levels);
    copy.origin.reset();
    for (Layer& layer : copy.layers)
        layer.roundTripId = 0;

    const QStringList ids = idsOf(scratch.levels);
    std::vector<Object> objects =
        withLevelsNamed(document, *copy.objects, [&](int level) { return level == original ? copy.id : ids[level]; });
    std::erase_if(objects, [&](const Object& object) { return game.isUnique(object.prefab); });
    copy.objects = {};
    addObjectsKeepingLinks(copy, objects, [] {});
    insertLevel(document, original + 1, copy, phrase("Duplicate a level"));
    if (cleared > 0)
        emit document.noticeRequested({phrase("In the copy, the links to objects on other levels were cleared.")});
}

void removeLevel(Document& document) {
    const int removed = document.levelIndex();
    std::vector<int> order = currentOrder(document.map());
    std::erase(order, removed);
    if (order.empty())
        return;
    const QString name = excerpt(document.level().name);
    QStringList effects;
    if (const QStringList leading = levelsLeadingTo(document.map(), removed); !leading.isEmpty())
        effects << phrase("The level \"%1\" was removed, and so were the doors that led to it from %2.", name,
                          leading.join(", "));
    const auto leadsThere = [removed](const ObjectLink& link) {
        return link.target.level == removed && link.source.level != removed;
    };
    const auto comesFromThere = [removed](const ObjectLink& link) {
        return link.source.level == removed && link.target.level != removed;
    };
    document.edit(phrase("Remove a level"), [&](Map& map) {
        if (clearLinks(document, map, leadsThere) > 0)
            effects << phrase("The links to objects in \"%1\" were cleared.", name);
        // A door needs no link of its own to lead back, so it may now lead nowhere.
        if (clearLinks(document, map, comesFromThere) > 0)
            effects << phrase("The links from \"%1\" to objects on other levels are gone.", name);
        if (nameLevelsByIds(document, map, removed))
            effects << phrase("The goals that led to \"%1\" now lead to the level after their own.", name);
        rearrangeLevels(map, order);
    });
    if (!effects.isEmpty())
        emit document.noticeRequested({effects.join(u' ') + u' ' + phrase("Undo brings them back.")});
}

void renameLevel(Document& document, int index, const QString& name) {
    if (at(document.map().levels, index).name == name)
        return;
    document.edit(phrase("Rename a level"), [&](Map& map) {
        nameLevelsByIds(document, map);
        editKeepingIds(map.levels, [&] { at(map.levels, index).name = name; });
    });
}

void moveLevel(Document& document, int to) {
    std::vector<int> order = currentOrder(document.map());
    if (!hasIndex(order, to))
        return;
    moveElement(order, document.levelIndex(), to);
    document.change([&](Map& map) {
        nameLevelsByIds(document, map);
        rearrangeLevels(map, order);
    });
    document.setLevelIndex(to);
    document.commit(phrase("Move a level"));
}

} // namespace fuseyard
