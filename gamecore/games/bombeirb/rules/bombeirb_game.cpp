#include "gamecore/games/bombeirb/rules/bombeirb_game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/blasts.h"
#include "gamecore/games/bombeirb/rules/bombeirb_script_adapter.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/descriptions.h"
#include "gamecore/games/bombeirb/rules/haunting.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/monsters.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/games/bombeirb/settings.h"

#include <QJsonArray>

#include <algorithm>

namespace fuseyard::bombeirb {
namespace {

constexpr std::array actionTable{Action::Left, Action::Right, Action::Up, Action::Down, Action::Bomb, Action::Pause};

/// What the rules make of a cell. Monsters and the start become objects; what is undefined becomes stone or floor.
CellType playable(const CellType& meaning) {
    switch (meaning.kind) {
    case Kind::UnknownScenery:
        return {Kind::Stone};
    case Kind::Bonus:
        if (meaning.loot == Loot::Key)
            return {Kind::Key};
        return isPickup(meaning.loot) ? meaning : CellType{};
    case Kind::Monster:
    case Kind::Bomb:
    case Kind::Start:
    case Kind::Unknown:
        return {};
    default:
        return meaning;
    }
}

/// Translates a level's cells from the map's dialect to packed values, and turns monster and start cells into objects.
void prepareLevel(const Map& map, int index, Level& level) {
    const Dialect dialect = dialectOf(map);
    const TileGrid raw = level.layers.front().tiles;
    level.layers.front().tiles = TileGrid(level.size);
    std::map<TileValue, TileValue> packed;
    forEachCell(level.size, [&](Cell cell) {
        const CellType meaning = dialect.cellTypeOf(raw.at(cell), index);
        if (!packed.contains(raw.at(cell)))
            packed[raw.at(cell)] = pack(playable(meaning));
        level.layers.front().tiles.set(cell, packed[raw.at(cell)]);
        const bool becomesObject = meaning.kind == Kind::Monster || meaning.kind == Kind::Start;
        if (!becomesObject || countOf(*level.objects) > limits::entities)
            return;
        Object& object = level.objects.edit().emplace_back();
        object.prefab = meaning.kind == Kind::Monster ? "monster" : "start";
        object.x = static_cast<double>(cell.x) * map.tilePixels.width;
        object.y = static_cast<double>(cell.y) * map.tilePixels.height;
    });
}

template <class Value>
QJsonArray rowsOf(GridSize size, Value valueAt) {
    QJsonArray rows;
    for (int y = 0; y < size.height; ++y) {
        QJsonArray row;
        for (int x = 0; x < size.width; ++x)
            row.append(static_cast<qint64>(valueAt(Cell{x, y})));
        rows.append(row);
    }
    return rows;
}

void followControls(TickContext& context, Entity& player) {
    if (isHaunting(player, context.now()))
        haunt(context, player);
    if (player.get<Player>().out)
        return;
    if (has(player.get<Player>().pressed, Action::Bomb) && !triggerRemoteBomb(context, player))
        layBomb(context, player);
    movePlayer(context, player);
}

/// Answers the engine's calls, and puts the phases of a tick in order.
class Bombeirb final : public Game {
public:
    const char* name() const override { return "bombeirb"; }
    QString label() const override { return phrase("Bombeirb"); }

    std::span<const Mode* const> modes() const override {
        static const std::vector<const Mode*> all{&campaignMode(), &versusMode(), &teamVersusMode()};
        return all;
    }

    const Mode& defaultMode(const Map&) const override { return campaignMode(); }
    std::span<const Action> actions() const override { return actionTable; }

    const ScriptAdapter& scriptAdapter() const override { return bombeirb::scriptAdapter(); }

    Map prepare(const Map& map) const override {
        Map prepared = map;
        prepared.gameOptions = {{dialectKey, specDialect().name}};
        for (int index = 0; index < countOf(map.levels); ++index)
            prepareLevel(map, index, at(prepared.levels, index));
        return prepared;
    }

    int firstLevel(const Content& content) const override { return modeOf(content).firstLevel(content); }

    void populate(TickContext& context) const override {
        for (const Entity& entity : context.content.placed) {
            const Cell cell = cellAt(entity.body().box().centre());
            if (!entity.has<Monster>())
                context.spawn(entity);
            else if (at(context.content.map.levels, entity.body().level).size.contains(cell))
                spawnMonster(context, entity.body().level, cell, &entity);
        }
        markVisited(context, context.world.match.level);
    }

    void initPlayer(TickContext& context, Entity& player) const override {
        const BombeirbMode& mode = modeOf(context.content);
        respawnBomber(context, player, context.world.match.level, mode.startCell(context, player.get<Player>().team));
        if (mode.newcomerWaits(context.world)) {
            player.get<Player>().out = true;
            player.get<Bomber>().lives = 0;
        }
    }

    void placePlayer(TickContext& context, Entity& player, int level, Vec place) const override {
        const Board board(context.world, level);
        // A player who is to stay in place may be in the middle of a step, which is then left to finish.
        const bool stays =
            level == player.body().level && (place == player.body().box().centre() || cellAt(place) == cellOf(player));
        const Kind under = board.at(cellOf(player)).kind;
        if (stays && under != Kind::Stone && under != Kind::Tree && under != Kind::Box)
            return;
        placeOnCell(player, level, board.nearestFree(cellAt(place)));
        player.get<Bomber>().pushing = false;
    }

    void cheat(TickContext& context, Entity& player, Cheat cheat) const override {
        constexpr int plenty = 9;
        auto& bomber = player.get<Bomber>();
        const int level = player.body().level;
        if (cheat == Cheat::FullAmmunition) {
            bomber.bombs = std::max(bomber.bombs, plenty);
        } else if (cheat == Cheat::FullHealth && bomber.lives > 0) {
            bomber.lives = std::max(bomber.lives, settingsOf(context.content).lives);
        } else if (cheat == Cheat::Revive && bomber.lives == 0 && context.world.match.status != Status::Finished) {
            respawnBomber(context, player, level, Board(context.world, level).nearestFree(cellOf(player)));
            bomber.invulnerableUntil = context.now() + settingsOf(context.content).invulnerableTicks;
            if (context.world.match.status == Status::Lost)
                context.world.match.status = Status::Playing;
        } else if (cheat == Cheat::KillAll) {
            context.forEach<Monster>([&](Entity& monster, const Monster&) { killMonster(context, monster, 0); });
        }
    }

    void advance(TickContext& context) const override {
        // Committing after each player lets the next one see a bomb that was just laid.
        for (const Profile& profile : context.world.roster) {
            Entity* player = context.world.findPlayer(profile.id);
            if (!player)
                continue;
            followControls(context, *player);
            context.commitEntities();
        }
        slideBombs(context);
        passCurses(context);
        // Touches count before and after the monsters move, so nobody slips through one by swapping cells.
        touchMonsters(context);
        moveMonsters(context);
        touchMonsters(context);
        explodeBombs(context);
        context.commitEntities();
        updateFlames(context);
    }

    void predict(TickContext& context, Entity& player) const override {
        followControls(context, player);
        slideBombs(context);
    }

    bool isPredicted(const Entity& entity, PlayerId) const override {
        return entity.has<Bomb>() || entity.has<Flame>();
    }

    QJsonObject describeMap(const Map& map) const override {
        const QString dialect = map.gameOption(dialectKey);
        return {{"dialect", dialect.isEmpty() ? specDialect().name : dialect}};
    }

    QJsonObject describeLevel(const Map& map, int level) const override {
        // These follow the order of `Kind`, from Stone on.
        static constexpr std::array counted{"stone", "tree",  "princess", "box", "door",
                                            "key",   "bonus", "monster",  "bomb"};
        const TileGrid& grid = at(map.levels, level).layers.front().tiles;
        const Dialect dialect = dialectOf(map);
        std::array<int, static_cast<std::size_t>(Kind::Unknown) + 1> cellsOfKind{};
        forEachCell(grid.size(), [&](Cell cell) {
            ++cellsOfKind[static_cast<std::size_t>(dialect.cellTypeOf(grid.at(cell), level).kind)];
        });
        QJsonObject counts;
        for (int index = 0; index < countOf(counted); ++index)
            counts[at(counted, index)] = at(cellsOfKind, static_cast<int>(Kind::Stone) + index);
        return {{"counts", counts}, {"cells", rowsOf(grid.size(), [&](Cell cell) { return grid.at(cell); })}};
    }

    QJsonObject describeState(const World& world, int level) const override {
        TileGrid grid = at(world.tiles, level).front();
        for (const Entity& entity : world.entities)
            if (entity.body().level == level && (entity.has<Monster>() || entity.has<Bomb>()))
                grid.set(cellOf(entity), pack({entity.has<Bomb>() ? Kind::Bomb : Kind::Monster}));
        return {{"cells", rowsOf(grid.size(), [&](Cell cell) { return specValue(grid.at(cell)); })}};
    }

    QJsonObject describePlayer(const Content& content, const World& world, const Entity& player) const override {
        return describeBomber(content, world, player);
    }

    QJsonObject describeMatch(const Content& content, const World& world) const override {
        return describeRound(content, world);
    }

    QString describeEvent(const Content&, const World& world, const Event& event) const override {
        return feedLineFor(world, event);
    }

    QStringList tipsFor(const Content& content) const override { return tipsForVersus(content); }
};

} // namespace

const Game& game() {
    static const Bombeirb rules;
    return rules;
}

} // namespace fuseyard::bombeirb
