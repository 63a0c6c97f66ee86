#include "gamecore/games/bombeirb/analysis/exhaustion.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/yard.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/settings.h"

#include <QSet>

#include <deque>
#include <set>

namespace fuseyard::bombeirb {
namespace {

/// Fuses that no search outlasts. The second marks a bomb that was burning when the player was hurt, and so may explode
/// while the player is invulnerable.
constexpr Tick endlessFuse = 1 << 28;
constexpr Tick harmless = 1 << 29;

Entity* oldestBomb(World& world) {
    const auto found = std::ranges::find_if(world.entities, &Entity::has<Bomb>);
    return found != world.entities.end() ? &*found : nullptr;
}

QByteArray keyOf(const World& world, const World& start) {
    ByteWriter out;
    const auto add = [&out](auto... values) { (out.signedNumber(static_cast<std::int64_t>(values)), ...); };
    for (const Entity& entity : world.entities) {
        const auto& bomber = entity.getOrDefault<Bomber>();
        if (entity.has<Bomber>() || entity.has<Bomb>())
            add(entity.body().level, cellOf(entity).x, cellOf(entity).y, bomber.lives, bomber.bombs, bomber.range,
                entity.getOrDefault<Bomb>().range, entity.getOrDefault<Bomb>().explodesAt == harmless);
    }
    add(-1, world.match.teamItems);
    for (int level = 0; level < countOf(world.tiles); ++level) {
        const TileGrid& grid = at(world.tiles, level).front();
        grid.forEachDifference(at(start.tiles, level).front(),
                               [&](Cell cell) { add(level, cell.x, cell.y, grid.at(cell)); });
    }
    return out.bytes();
}

/// False for a deed that cannot be done, or loses the game.
bool act(const Content& timeless, World& world, Actions deed, bool neverHurt) {
    Entity* bomb = oldestBomb(world);
    if (deed == Actions::None && !bomb)
        return false;
    world.findPlayer(1)->get<Player>().invincible = neverHurt || (bomb && bomb->get<Bomb>().explodesAt == harmless);
    if (deed == Actions::None)
        bomb->get<Bomb>().explodesAt = 0;
    const int lives = world.findPlayer(1)->get<Bomber>().lives;
    stepSolo(timeless, world, deed);
    const bool hurt = world.findPlayer(1)->get<Bomber>().lives < lives;
    stepSolo(timeless, world, Actions::None);
    for (Entity& entity : world.entities)
        if (hurt && entity.has<Bomb>())
            entity.get<Bomb>().explodesAt = harmless;
    return world.match.status != Status::Lost;
}

} // namespace

Exhaustion exhaust(const Content& content, const World& start, int mostStates, const Progress& progress) {
    Content timeless = content;
    timeless.options.peaceful = true;
    timeless.scripts = nullptr;
    BombeirbSettings& settings = timeless.settings.of<BombeirbSettings>();
    const bool neverHurt = settings.invulnerableTicks >= settings.fuseTicks;
    settings.stepTicks = settings.flameTicks = settings.invulnerableTicks = 1;
    settings.fuseTicks = endlessFuse;

    std::deque<std::pair<World, int>> open{{start, 0}};
    std::erase_if(open.front().first.entities, [](const Entity& entity) { return entity.has<Monster>(); });
    std::vector<std::pair<int, Actions>> trail{{-1, Actions::None}};
    QSet<QByteArray> seen{keyOf(open.front().first, start)};
    std::set<std::array<int, 3>> stood;
    for (; !open.empty(); open.pop_front()) {
        if (seen.size() > mostStates)
            return {std::nullopt, false};
        progress.report(seen.size(), mostStates);
        const Entity& player = *open.front().first.findPlayer(1);
        stood.insert({player.body().level, cellOf(player).x, cellOf(player).y});
        for (const Actions deed : {only(Action::Right), only(Action::Left), only(Action::Up), only(Action::Down),
                                   only(Action::Bomb), Actions::None}) {
            World world = open.front().first;
            if (!act(timeless, world, deed, neverHurt))
                continue;
            if (world.match.status == Status::Won) {
                std::vector<Actions> deeds{deed};
                for (int index = open.front().second; index > 0; index = at(trail, index).first)
                    deeds.push_back(at(trail, index).second);
                std::ranges::reverse(deeds);
                return {deeds};
            }
            if (const qsizetype before = seen.size(); (seen << keyOf(world, start)).size() > before) {
                trail.emplace_back(open.front().second, deed);
                open.emplace_back(std::move(world), countOf(trail) - 1);
            }
        }
    }
    Exhaustion exhaustion;
    for (const auto& [level, x, y] : stood)
        for (const Direction direction : allDirections)
            if (const Cell next = Cell{x, y} + offsetOf(direction);
                !stood.contains({level, next.x, next.y}) &&
                unpack(at(start.tiles, level).front().at(next)).kind == Kind::Box)
                exhaustion.barriers.emplace_back(level, next);
    return exhaustion;
}

std::optional<InputScript> perform(const Content& content, const World& start, std::span<const Actions> deeds) {
    for (const bool awaitsFlames : {true, false}) {
        World world = start;
        InputScript inputs;
        const auto hold = [&](Actions held) {
            stepSolo(content, world, held);
            append(inputs, held);
        };
        const auto waitWhile = [&](const auto& busy) {
            while (world.match.status == Status::Playing && busy())
                hold(Actions::None);
        };
        for (const Actions deed : deeds) {
            if (deed != Actions::None) {
                waitWhile([&] {
                    return has(world.findPlayer(1)->get<Player>().held, Action::Bomb) && deed == only(Action::Bomb);
                });
                hold(deed);
                waitWhile([&] { return world.findPlayer(1)->get<Walker>().arrivesAt != 0; });
            } else if (const Entity* bomb = oldestBomb(world)) {
                waitWhile([&, id = bomb->id] { return world.find(id) != nullptr; });
                waitWhile([&] { return awaitsFlames && std::ranges::any_of(world.entities, &Entity::has<Flame>); });
            }
        }
        if (world.match.status == Status::Won)
            return inputs;
    }
    return std::nullopt;
}

} // namespace fuseyard::bombeirb
