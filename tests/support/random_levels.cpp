#include "tests/support/random_levels.h"

#include "gamecore/analysis/route.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/components.h"

namespace fuseyard::test {
namespace {

char anyOf(Random& random, std::string_view letters) {
    return at(letters, random.below(countOf(letters)));
}

/// Returns a random value that is mostly near the usual one, and now and then 0 or many times as much. Returns nothing
/// if the usual value is neither a number nor a flag.
std::optional<QString> variedValue(Random& random, const QString& usual) {
    constexpr std::array factors{0.0, 0.1, 0.3, 0.5, 0.5, 0.75, 1.5, 2.0, 3.0, 6.0};
    if (usual == "true" || usual == "false")
        return random.below(2) == 0 ? "true" : "false";
    bool isNumber = false;
    const double number = usual.toDouble(&isNumber);
    if (!isNumber)
        return std::nullopt;
    const double varied = (number == 0 ? 8 : number) * at(factors, random.below(countOf(factors)));
    return QString::number(random.below(2) == 0 ? std::round(varied) : varied);
}

/// Varies one in `rarity` of the values. `accepts` says whether the rules take a value for a name.
void varyValues(Random& random, const std::vector<PropertyValue>& values, int rarity, const QString& prefix,
                const std::function<bool(const QString&, const QString&)>& accepts, Properties& varied) {
    for (const PropertyValue& value : values) {
        if (random.below(rarity) != 0)
            continue;
        const std::optional<QString> text = variedValue(random, value.info->format(value.raw));
        if (text && accepts(value.name, *text))
            varied[prefix + value.name] = *text;
    }
}

void varyEntity(Random& random, Entity entity, int rarity, const QString& prefix, Properties& varied) {
    const auto accepts = [&](const QString& name, const QString& text) { return entity.set(name, text).has_value(); };
    varyValues(random, entity.properties(), rarity, prefix, accepts, varied);
}

void varySettings(Random& random, const Catalogue& catalogue, Map& map) {
    Settings settings;
    const auto accepts = [&](const QString& name, const QString& text) {
        return name.startsWith("platformer.") && settings.set(name, text).has_value();
    };
    varyValues(random, settings.list(), 4, {}, accepts, map.settings);
    for (const auto& [name, entity] : catalogue)
        if (entity.has<Player>() || entity.has<platformer::Bullet>())
            varyEntity(random, entity, 4, name + u'.', map.settings);
}

/// Scatters runs of tiles over both layers, and returns the cells on top of them.
std::vector<Cell> scatterTiles(Random& random, Map& map) {
    constexpr std::array names{"ground",   "ground",     "ground", "ground",        "ledge",
                               "slope-up", "slope-down", "spikes", "breakable",     "ladder",
                               "water",    "lava",       "ice",    "conveyor-left", "conveyor-right"};
    constexpr std::array flips{tile::flippedHorizontally, tile::flippedVertically, tile::flippedDiagonally};
    Level& level = map.levels.front();
    std::vector<Cell> tops;
    for (int count = 2 + random.below(10); count > 0; --count) {
        // The lower half is the busier, since that is where play begins.
        Cell cell{random.below(level.size.width),
                  std::max(random.below(level.size.height), random.below(level.size.height))};
        const Cell along = random.below(3) == 0 ? Cell{0, 1} : Cell{1, 0};
        const auto anyTile = [&] {
            const TileValue flip = random.below(6) == 0 ? at(flips, random.below(countOf(flips))) : 0;
            return map.idOf("meadow", at(names, random.below(countOf(names)))) | flip;
        };
        const TileValue front = anyTile();
        const TileValue back = random.below(3) == 0 ? anyTile() : 0;
        tops.push_back(cell + Cell{0, -1});
        for (int left = 1 + random.below(12); left > 0 && level.size.contains(cell); --left) {
            level.layers.back().tiles.set(cell, front);
            level.layers.front().tiles.set(cell, back);
            cell = cell + along;
        }
    }
    return tops;
}

/// Gives the object what `varyEntity` leaves out: colours, links, paths and behaviours. `ids` are those to link to.
void varyParts(Random& random, const Entity& entity, const QStringList& ids, Object& object) {
    for (const PropertyValue& value : entity.properties()) {
        const FieldType type = value.info->type;
        if (type == FieldType::Choice && value.name == "colour")
            object.properties[value.name] = random.below(4) == 0 ? "blue" : "red";
        if (type == FieldType::Link && !ids.isEmpty() && random.below(4) != 0)
            object.properties[value.name] = ids[random.below(countOf(ids))];
        if (type == FieldType::Path && random.below(2) == 0) {
            QStringList points;
            for (int count = 1 + random.below(3); count > 0; --count)
                points << QString("%1,%2").arg(random.below(321) - 160).arg(random.below(321) - 160);
            object.properties[value.name] = points.join(u' ');
        }
    }
    const std::vector<const ComponentType*> behaviours = entity.possibleBehaviours();
    if (!behaviours.empty() && random.below(6) == 0)
        object.properties["behaviours"] = at(behaviours, random.below(countOf(behaviours)))->name;
}

QStringList idsOf(const Map& map, const QString& prefab) {
    QStringList ids;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            if (object.prefab == prefab)
                ids << object.id;
    return ids;
}

/// Returns the rows of a level with ledges, ladders and pools, and all kinds of parts on top of them.
std::vector<std::string> drawPuzzle(Random& random, GridSize size) {
    std::vector<std::string> rows(static_cast<std::size_t>(size.height),
                                  std::string(static_cast<std::size_t>(size.width), '.'));
    const auto put = [&](Cell cell, char letter) {
        if (size.contains(cell))
            at(at(rows, cell.y), cell.x) = letter;
    };
    for (int x = 0; x < size.width; ++x)
        put({x, size.height - 1}, x < 3 ? '#' : anyOf(random, "############_<>%."));
    for (int count = size.width * size.height / 40; count > 0; --count) {
        const Cell first{random.below(size.width), random.below(size.height - 1)};
        const char tile = anyOf(random, "#####==B_<>||~~");
        const GridSize patch = tile == '|' ? GridSize{1, 3 + random.below(6)}
                                           : GridSize{2 + random.below(5), tile == '~' ? 2 + random.below(3) : 1};
        forEachCell(patch, [&](Cell offset) { put(first + offset, tile); });
        put(first + Cell{random.below(patch.width), -1}, anyOf(random, "cccrs^/MuuxoCJWyLwpAOTDi"));
    }
    for (int count = 5; count > 0; --count)
        put({3 + random.below(size.width - 4), size.height - 2}, anyOf(random, "CyLwpAOTTDDok"));
    for (const int x : {0, size.width - 1}) {
        put({x, size.height - 3}, '.');
        put({x, size.height - 2}, x == 0 ? 'P' : 'F');
    }
    return rows;
}

void scatterObjects(Random& random, const std::vector<Prefab>& prefabs, const Catalogue& catalogue,
                    const std::vector<Cell>& tops, int rarity, Map& map) {
    Level& level = map.levels.front();
    std::vector<const Prefab*> kinds;
    for (const Prefab& prefab : prefabs)
        if (!prefab.group.isEmpty())
            kinds.push_back(&prefab);
    // The prefabs that move a hero are chosen more often.
    for (const char* name : {"checkpoint", "mad-hatter", "lizard-goon", "spring", "platform", "block", "hopper",
                             "teleporter", "door", "double-jump"})
        kinds.insert(kinds.end(), 2, findNamed(prefabs, name));
    const int count = 2 + random.below(8);
    QStringList ids;
    for (int index = 0; index < count; ++index)
        ids << QString::number(index);
    for (int index = 0; index < count; ++index) {
        const Prefab& prefab = index == 0 ? *findNamed(prefabs, "spawn") : *at(kinds, random.below(countOf(kinds)));
        const Cell cell = index == 0 || random.below(2) == 0
                              ? Cell{random.below(level.size.width), level.size.height - 1}
                              : at(tops, random.below(countOf(tops)));
        Object object{QString::number(index), prefab.name, cell.x * 32.0, (cell.y + 1) * 32.0 - prefab.height};
        if (random.below(3) == 0) {
            object.x += random.below(65) - 32;
            object.y += random.below(65) - 48;
        }
        if (prefab.resizable && random.below(3) != 0) {
            object.width = 1 + random.below(128);
            object.height = 1 + random.below(128);
        }
        varyEntity(random, findNamed(catalogue, prefab.name)->entity, rarity, {}, object.properties);
        varyParts(random, findNamed(catalogue, prefab.name)->entity, ids, object);
        level.objects.edit().push_back(object);
    }
}

/// `rarity` is that of varied values. It returns the cells on top of the tiles in `tops`.
Map scatteredRace(Random& random, GridSize size, int rarity, std::vector<Cell>& tops) {
    const std::string row(static_cast<std::size_t>(size.width), '.');
    Map map = platformerMap(Drawing(static_cast<std::size_t>(size.height), row));
    map.mode = "race";
    map.levels.front().layers.push_back({"Front", TileGrid(size)});
    const std::vector<Prefab> prefabs = must(builtin::prefabs("platformer"));
    tops = scatterTiles(random, map);
    scatterObjects(random, prefabs, must(compilePrefabs(prefabs)), tops, rarity, map);
    if (random.below(3) == 0)
        map.levels.front().settings["bottomless"] = "true";
    return map;
}

} // namespace

Map randomSparseRace(Random& random, GridSize size) {
    std::vector<Cell> tops;
    Map map = scatteredRace(random, size, 3, tops);
    if (random.below(4) != 0)
        varySettings(random, must(compilePrefabs(must(builtin::prefabs("platformer")))), map);
    return map;
}

Map randomSmallRace(Random& random) {
    constexpr GridSize size{14, 9};
    constexpr int goalHeight = 64;
    std::vector<Cell> tops;
    Map map = scatteredRace(random, size, 20, tops);
    Level& level = map.levels.front();
    Object& spawn = objectOf(map, "spawn");
    const Cell start{static_cast<int>(spawn.x + 12) / 32, size.height - 1};
    spawn.y = start.y * 32 - 44;
    for (Layer& layer : level.layers)
        for (const int up : {0, 1, 2})
            layer.tiles.set(start - Cell{0, up}, up == 0 ? map.idOf("meadow", "ground") : 0);
    const Cell cell = size.clamped(at(tops, random.below(countOf(tops))));
    // A goal inside a wall is an error of its own.
    for (Layer& layer : level.layers)
        for (const Cell taken : {cell, cell + Cell{0, cell.y > 0 ? -1 : 1}})
            layer.tiles.set(taken, 0);
    std::erase_if(level.objects.edit(), [](const Object& object) { return object.prefab == "goal"; });
    level.objects.edit().push_back({"goal", "goal", cell.x * 32.0, std::max(0.0, (cell.y + 1) * 32.0 - goalHeight)});
    return map;
}

void disarmSpecials(Map& map) {
    for (const QString character : {"jazz", "spaz", "lori"}) {
        map.settings[character + ".special-speed"] = "0";
        map.settings[character + ".special-lift"] = "0";
        map.settings[character + ".special-ticks"] = "1";
        map.settings[character + ".special-cooldown"] = "3600";
    }
}

Map randomPlainRace(Random& random, GridSize size) {
    std::vector<std::string> rows(static_cast<std::size_t>(size.height),
                                  std::string(static_cast<std::size_t>(size.width), '.'));
    const auto fill = [&](Cell corner, GridSize patch, char letter) {
        forEachCell(patch, [&](Cell offset) {
            if (size.contains(corner + offset))
                at(at(rows, corner.y + offset.y), corner.x + offset.x) = letter;
        });
    };
    int ground = size.height - 2;
    for (int x = 0; x < size.width;) {
        const int length = 2 + random.below(8);
        const bool isEnd = x + length + 14 >= size.width;
        fill({x, ground}, {isEnd ? size.width : length, size.height}, '#');
        if (x == 0)
            fill({0, ground - 1}, {1, 1}, 'P');
        if (isEnd) {
            fill({size.width - 1, ground - 1}, {1, 1}, 'F');
            break;
        }
        if (x > 0 && random.below(2) == 0) {
            const Cell ledge{x + random.below(length), ground - 2 - random.below(4)};
            fill(ledge, {1 + random.below(9), 1}, anyOf(random, "###="));
            fill(ledge - Cell{0, 1}, {1, 1}, anyOf(random, "c.."));
        }
        x += length + (random.below(3) == 0 ? 1 + random.below(2 + random.below(12)) : 0);
        ground = std::clamp(ground - random.below(2 + random.below(5)) + random.below(4), 4, size.height - 1);
    }
    Map map = platformerMap({rows.begin(), rows.end()});
    map.mode = "race";
    map.settings["platformer.jump-speed"] = "10";
    disarmSpecials(map);
    if (random.below(2) == 0)
        map.levels.front().settings["bottomless"] = "true";
    return map;
}

Map randomCourse(Random& random, GridSize size) {
    std::vector<std::string> rows(static_cast<std::size_t>(size.height),
                                  std::string(static_cast<std::size_t>(size.width), '.'));
    const auto put = [&](Cell cell, char letter) {
        if (size.contains(cell))
            at(at(rows, cell.y), cell.x) = letter;
    };
    for (int count = size.width * size.height / 45; count > 0; --count) {
        const Cell first{random.below(size.width), random.below(size.height)};
        const Cell along = random.below(5) == 0 ? Cell{0, 1} : Cell{1, 0};
        const char tile = anyOf(random, "######===B");
        const int length = 1 + random.below(6);
        for (int index = 0; index < length; ++index)
            put(first + Cell{along.x * index, along.y * index}, tile);
        put(first + Cell{0, -1}, anyOf(random, "ccccrs^/\\MX........"));
    }
    for (const int x : {0, size.width - 1}) {
        put({x, size.height - 2}, '.');
        put({x, size.height - 1}, x == 0 ? 'P' : 'F');
    }
    return platformerMap({rows.begin(), rows.end()});
}

Map randomPuzzles(Random& random, int levels, GridSize size) {
    std::vector<std::vector<std::string>> drawn;
    std::vector<Drawing> views;
    drawn.reserve(static_cast<std::size_t>(levels));
    for (int level = 0; level < levels; ++level) {
        drawn.push_back(drawPuzzle(random, size));
        views.emplace_back(drawn.back().begin(), drawn.back().end());
    }
    Map map = platformerCampaign(views);
    map.mode = levels > 1 ? "adventure" : "race";
    const Catalogue catalogue = must(compilePrefabs(must(builtin::prefabs("platformer"))));
    const Map unlinked = map;
    for (Level& level : map.levels) {
        level.settings["bottomless"] = random.below(2) == 0 ? "true" : "false";
        for (Object& object : level.objects.edit()) {
            const bool isPassage = object.prefab == "door" || object.prefab == "teleporter";
            const Entity& entity = findNamed(catalogue, object.prefab)->entity;
            varyParts(random, entity, idsOf(unlinked, isPassage ? object.prefab : "gate"), object);
            varyEntity(random, entity, 6, {}, object.properties);
        }
    }
    return map;
}

Map randomCampaign(Random& random, int levels, GridSize size, bool monsters) {
    const std::string letters = std::string("..............###ccccccCk+->L") + (monsters ? "..............Mm" : "");
    std::vector<std::vector<std::string>> drawn;
    for (int level = 0; level < levels; ++level) {
        auto& rows = drawn.emplace_back(size.height, std::string(static_cast<std::size_t>(size.width), '.'));
        forEachCell(size, [&](Cell cell) { at(at(rows, cell.y), cell.x) = anyOf(random, letters); });
        const auto putAnywhere = [&](char letter) {
            at(at(rows, random.below(size.height)), 1 + random.below(size.width - 1)) = letter;
        };
        if (level > 0 && random.below(4) > 0)
            putAnywhere(static_cast<char>('0' + level - 1));
        if (level + 1 == levels) {
            putAnywhere('Q');
        } else {
            const std::string_view doors = random.below(2) == 0 ? "xyzstuvw" : "01234567";
            putAnywhere(at(doors, level + 1));
        }
    }
    drawn.front().front().front() = 'P';
    std::vector<Drawing> views;
    views.reserve(drawn.size());
    for (const auto& rows : drawn)
        views.emplace_back(rows.begin(), rows.end());
    return bombeirbMap(views);
}

World replay(const Content& content, World world, const InputScript& inputs) {
    for (const InputSpan& span : inputs)
        for (Tick tick = 0; tick < span.ticks; ++tick)
            stepSolo(content, world, span.held);
    return world;
}

} // namespace fuseyard::test
