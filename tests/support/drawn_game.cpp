#include "tests/support/drawn_game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"
#include "gamecore/rules/game.h"

namespace fuseyard::test {
namespace {

constexpr std::array<std::pair<char, TileValue>, 31> bombeirbLetters{
    {{'.', 0},  {'#', 16}, {'T', 20}, {'Q', 24}, {'c', 32}, {'m', 37}, {'C', 38}, {'x', 48},
     {'0', 49}, {'y', 50}, {'1', 51}, {'z', 52}, {'2', 53}, {'s', 54}, {'3', 55}, {'t', 56},
     {'4', 57}, {'u', 58}, {'5', 59}, {'v', 60}, {'6', 61}, {'w', 62}, {'7', 63}, {'k', 64},
     {'-', 81}, {'+', 82}, {'<', 83}, {'>', 84}, {'L', 86}, {'M', 96}, {'P', 0}}};

Level levelOf(const Drawing& rows, const std::function<void(Level&, Cell, char)>& place) {
    Level level{"Drawn", {countOf(rows.front()), countOf(rows)}};
    level.layers = {{"Tiles", TileGrid(level.size)}};
    forEachCell(level.size,
                [&](Cell cell) { place(level, cell, at(rows, cell.y).at(static_cast<std::size_t>(cell.x))); });
    return level;
}

} // namespace

Map platformerCampaign(const std::vector<Drawing>& levels) {
    const std::map<char, const char*> tiles{{'#', "ground"},      {'=', "ledge"},         {'/', "slope-up"},
                                            {'\\', "slope-down"}, {'^', "spikes"},        {'B', "breakable"},
                                            {'|', "ladder"},      {'~', "water"},         {'%', "lava"},
                                            {'_', "ice"},         {'<', "conveyor-left"}, {'>', "conveyor-right"}};
    const std::map<char, const char*> objects{
        {'P', "spawn"},      {'H', "mad-hatter"}, {'G', "lizard-goon"}, {'c', "coin"},      {'m', "meat"},
        {'r', "carrot"},     {'1', "ammo1"},      {'2', "ammo2"},       {'3', "ammo3"},     {'s', "spring"},
        {'k', "checkpoint"}, {'F', "goal"},       {'M', "platform"},    {'X', "block"},     {'y', "key"},
        {'L', "lock"},       {'w', "switch"},     {'p', "plate"},       {'A', "gate"},      {'O', "on-off-block"},
        {'C', "crate"},      {'T', "teleporter"}, {'u', "crumble"},     {'D', "door"},      {'i', "sign"},
        {'x', "hazard"},     {'o', "saw"},        {'J', "double-jump"}, {'W', "wall-jump"}, {'f', "flyer"},
        {'h', "hopper"},     {'S', "shooter"},    {'N', "knight"},      {'Z', "boss"}};
    const auto prefabs = must(builtin::prefabs("platformer"));
    Map map{"Drawn", "platformer"};
    map.tilesets = must(builtin::allTilesets());
    for (const Drawing& rows : levels) {
        // Objects on different levels get different ids.
        const auto entropy = static_cast<std::uint32_t>(map.levels.size() * limits::objectsPerLevel);
        Level drawn = levelOf(rows, [&](Level& level, Cell cell, char letter) {
            if (tiles.contains(letter))
                level.layers[0].tiles.set(cell, map.idOf("meadow", tiles.at(letter)));
            if (const Prefab* prefab = objects.contains(letter) ? findNamed(prefabs, objects.at(letter)) : nullptr)
                level.addObject({{},
                                 prefab->name,
                                 cell.x * 32.0 + (32 - prefab->width) / 2.0,
                                 (cell.y + 1) * 32.0 - prefab->height},
                                entropy);
        });
        drawn.backdrop = "meadow";
        if (!map.levels.empty())
            drawn.name = QString("Drawn %1").arg(map.levels.size() + 1);
        map.levels.push_back(drawn);
    }
    map.mode = "adventure";
    return map;
}

Map platformerMap(const Drawing& rows) {
    Map map = platformerCampaign({rows});
    map.mode.clear();
    return map;
}

Object& objectOf(Map& map, const QString& prefab, int index) {
    int skipped = 0;
    for (Level& level : map.levels)
        for (Object& object : level.objects.edit())
            if (object.prefab == prefab && skipped++ == index)
                return object;
    throw std::runtime_error("the map has no such " + prefab.toStdString());
}

Map bombeirbMap(const std::vector<Drawing>& levels) {
    Map map{"Drawn", "bombeirb"};
    for (const Drawing& rows : levels)
        map.levels.push_back(levelOf(rows, [](Level& level, Cell cell, char letter) {
            level.layers[0].tiles.set(
                cell, std::ranges::find(bombeirbLetters, letter, &std::pair<char, TileValue>::first)->second);
            if (letter == 'P')
                level.addObject({{}, "spawn", cell.x * 32.0, cell.y * 32.0}, 0);
        }));
    return map;
}

Map topdownMap(const Drawing& rows) {
    const std::map<char, const char*> objects{{'P', "spawn"},   {'G', "monster-gate"}, {'r', "runner"}, {'b', "brute"},
                                              {'t', "thrower"}, {'k', "kit"},          {'n', "needle"}, {'i', "ice"}};
    const auto prefabs = must(builtin::prefabs("topdown"));
    Map map{"Drawn", "topdown"};
    map.tilesets = must(builtin::starterMap("topdown")).tilesets;
    int spawns = 0;
    map.levels = {levelOf(rows, [&](Level& level, Cell cell, char letter) {
        if (letter == '#')
            level.layers[0].tiles.set(cell, map.idOf("island", "wall"));
        const Prefab* prefab = objects.contains(letter) ? findNamed(prefabs, objects.at(letter)) : nullptr;
        if (!prefab)
            return;
        Object object{
            {}, prefab->name, (cell.x + 0.5) * 32 - prefab->width / 2.0, (cell.y + 0.5) * 32 - prefab->height / 2.0};
        if (letter == 'P')
            object.properties["number"] = QString::number(++spawns);
        level.addObject(object, 0);
    })};
    map.levels[0].backdrop = "island";
    return map;
}

Actions actionsOf(const QString& names) {
    Actions actions = Actions::None;
    for (const QString& name : names.split(u' ', Qt::SkipEmptyParts)) {
        const qsizetype index = QStringList(actionNames.begin(), actionNames.end()).indexOf(name);
        if (index < 0)
            throw std::invalid_argument(name.toStdString());
        actions = actions | only(static_cast<Action>(index));
    }
    return actions;
}

DrawnGame::DrawnGame(const Map& map, const PlayOptions& options, const QStringList& characters, std::uint32_t seed)
    : content(must(buildContent(map, options))) {
    std::vector<JoinCommand> players;
    for (const QString& character : characters)
        players.push_back({"Player " + QString::number(players.size() + 1), character});
    world = startWorld(*content, players, seed, Countdown::Skip);
}

DrawnGame& DrawnGame::run(Tick ticks, const QString& first, const QString& second) {
    const std::array inputs{PlayerInput{1, actionsOf(first)}, PlayerInput{2, actionsOf(second)}};
    for (Tick tick = 0; tick < ticks; ++tick)
        std::ranges::copy(step(*content, world, inputs), std::back_inserter(events));
    return *this;
}

DrawnGame& DrawnGame::aim(int degrees, PlayerId id) {
    seat(id).aim = degrees;
    return *this;
}

Tick DrawnGame::runUntil(const std::function<bool()>& done, const QString& first, Tick most) {
    for (Tick ticks = 0; ticks <= most; ++ticks) {
        if (done())
            return ticks;
        run(1, first);
    }
    return -1;
}

void DrawnGame::command(PlayerId id, const Command& command) {
    applyCommands(*content, world, std::array{PlayerInput{id, Actions::None, {command}}});
}

int DrawnGame::countEvents(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

QString sketch(const World& world, int level) {
    const TileGrid& grid = at(world.tiles, level).front();
    QStringList rows(grid.size().height);
    forEachCell(grid.size(), [&](Cell cell) {
        const auto known = std::ranges::find(bombeirbLetters, grid.at(cell), &std::pair<char, TileValue>::second);
        // Any other value gets a letter of its own, beyond ASCII.
        rows[cell.y] +=
            known != bombeirbLetters.end() ? QChar(known->first) : QChar(static_cast<char16_t>(0x100 + grid.at(cell)));
    });
    const auto mark = [&]<class Component>(char letter) {
        for (const Entity& entity : world.entities)
            if (entity.has<Component>() && entity.body().level == level && !entity.getOrDefault<Player>().out)
                rows[bombeirb::cellOf(entity).y][bombeirb::cellOf(entity).x] = QLatin1Char(letter);
    };
    mark.operator()<bombeirb::Bomb>('o');
    mark.operator()<bombeirb::Monster>('M');
    mark.operator()<Player>('P');
    return rows.join(u'|');
}

Actions RandomPlayer::next() {
    if (m_random.below(8) != 0)
        return m_held;
    m_held = Actions::None;
    for (const Action action : m_game->actions())
        if (action != Action::Pause && m_random.below(3) == 0)
            m_held = m_held | only(action);
    return m_held;
}

} // namespace fuseyard::test
