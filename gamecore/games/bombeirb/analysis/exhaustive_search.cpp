#include "gamecore/games/bombeirb/analysis/exhaustive_search.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/settings.h"

#include <QSet>

#include <deque>
#include <set>

namespace fuseyard::bombeirb {
namespace {

/// No search lasts as long as these fuses. The second one marks a bomb that was burning when the player was hurt, and
/// so could explode while the player is invulnerable.
constexpr Tick endlessFuse = 1 << 28;
constexpr Tick harmlessFuse = 1 << 29;
/// The move that lets the oldest bomb explode.
constexpr Actions detonate = Actions::None;

Entity* oldestBomb(World& world) {
    const auto found = std::ranges::find_if(world.entities, &Entity::has<Bomb>);
    return found != world.entities.end() ? &*found : nullptr;
}

/// All that tells two states of the search apart: the player, the bombs, the keys, and the cells that have changed.
QByteArray keyOf(const World& world, const World& start) {
    ByteWriter out;
    const auto add = [&out](auto... values) { (out.signedNumber(static_cast<std::int64_t>(values)), ...); };
    for (const Entity& entity : world.entities) {
        const auto& bomber = entity.getOrDefault<Bomber>();
        if (entity.has<Bomber>() || entity.has<Bomb>())
            add(entity.body().level, cellOf(entity).x, cellOf(entity).y, bomber.lives, bomber.bombs, bomber.range,
                entity.getOrDefault<Bomb>().range, entity.getOrDefault<Bomb>().explodesAt == harmlessFuse);
    }
    add(-1, world.match.teamItems);
    for (int level = 0; level < countOf(world.tiles); ++level) {
        const TileGrid& grid = at(world.tiles, level).front();
        grid.forEachDifference(at(start.tiles, level).front(),
                               [&](Cell cell) { add(level, cell.x, cell.y, grid.at(cell)); });
    }
    return out.bytes();
}

/// The rules in which a step takes one tick, and a bomb waits until the search sets it off.
Content withoutTime(Content content) {
    content.options.peaceful = true;
    content.scripts = nullptr;
    auto& settings = content.settings.of<BombeirbSettings>();
    settings.stepTicks = 1;
    settings.flameTicks = 1;
    settings.invulnerableTicks = 1;
    settings.fuseTicks = endlessFuse;
    return content;
}

/// Returns false if the move cannot be made, or loses the game.
bool makeMove(const Content& timeless, World& world, Actions move, bool neverHurt) {
    Entity* bomb = oldestBomb(world);
    if (move == detonate && !bomb)
        return false;
    world.findPlayer(soloPlayer)->get<Player>().invincible =
        neverHurt || (bomb && bomb->get<Bomb>().explodesAt == harmlessFuse);
    if (move == detonate)
        bomb->get<Bomb>().explodesAt = 0;
    const int lives = world.findPlayer(soloPlayer)->get<Bomber>().lives;
    stepSolo(timeless, world, move);
    const bool wasHurt = world.findPlayer(soloPlayer)->get<Bomber>().lives < lives;
    // A second tick ends the step, releases the key and puts out the flames.
    stepSolo(timeless, world, Actions::None);
    for (Entity& entity : world.entities)
        if (wasHurt && entity.has<Bomb>())
            entity.get<Bomb>().explodesAt = harmlessFuse;
    return world.match.status != Status::Lost;
}

/// How the search came to a state.
struct TrailEntry {
    int parent = -1;
    Actions move = Actions::None;
};

/// The moves from the start to the last entry of the trail.
std::vector<Actions> movesAlong(const std::vector<TrailEntry>& trail) {
    std::vector<Actions> moves;
    for (int index = countOf(trail) - 1; index > 0; index = at(trail, index).parent)
        moves.push_back(at(trail, index).move);
    std::ranges::reverse(moves);
    return moves;
}

/// Each element is a level, x and y.
using VisitedCells = std::set<std::array<int, 3>>;

std::vector<LevelCell> boxesAround(const VisitedCells& visited, const World& start) {
    std::vector<LevelCell> boxes;
    for (const auto& [level, x, y] : visited) {
        for (const Direction direction : allDirections) {
            const Cell next = Cell{x, y} + offsetOf(direction);
            if (!visited.contains({level, next.x, next.y}) &&
                unpack(at(start.tiles, level).front().at(next)).kind == Kind::Box)
                boxes.push_back({level, next});
        }
    }
    return boxes;
}

/// Whether to wait, after each explosion, until the flames are out.
enum class Flames : std::uint8_t { Await, Ignore };

std::optional<InputScript> playMoves(const Content& content, World world, std::span<const Actions> moves,
                                     Flames flames) {
    InputScript inputs;
    const auto player = [&]() -> const Entity& { return *world.findPlayer(soloPlayer); };
    const auto hold = [&](Actions held) {
        stepSolo(content, world, held);
        append(inputs, held);
    };
    const auto waitWhile = [&](const auto& busy) {
        while (world.match.status == Status::Playing && busy())
            hold(Actions::None);
    };
    for (const Actions move : moves) {
        if (move != detonate) {
            // A key must be released before it can be pressed again.
            if (move == only(Action::Bomb))
                waitWhile([&] { return has(player().get<Player>().held, Action::Bomb); });
            hold(move);
            waitWhile([&] { return player().get<Walker>().arrivesAt != 0; });
        } else if (const Entity* bomb = oldestBomb(world)) {
            const EntityId id = bomb->id;
            waitWhile([&] { return world.find(id) != nullptr; });
            if (flames == Flames::Await)
                waitWhile([&] { return std::ranges::any_of(world.entities, &Entity::has<Flame>); });
        }
    }
    if (world.match.status != Status::Won)
        return std::nullopt;
    return inputs;
}

} // namespace

ExhaustiveResult searchExhaustively(const Content& content, const World& start, int mostStates,
                                    const Progress& progress) {
    constexpr std::array allMoves{only(Action::Right), only(Action::Left), only(Action::Up),
                                  only(Action::Down),  only(Action::Bomb), detonate};
    const Content timeless = withoutTime(content);
    // With these settings, even a bomb that is laid after a hit could explode before the player is vulnerable again.
    const bool neverHurt = settingsOf(content).invulnerableTicks >= settingsOf(content).fuseTicks;

    World first = start;
    std::erase_if(first.entities, [](const Entity& entity) { return entity.has<Monster>(); });
    QSet<QByteArray> seen{keyOf(first, start)};
    std::deque<World> open;
    open.push_back(std::move(first));
    // Worlds leave the queue in the order in which they entered the trail, so `index` is that of the front one.
    std::vector<TrailEntry> trail(1);
    VisitedCells visited;
    for (int index = 0; !open.empty(); ++index) {
        if (seen.size() > mostStates)
            return {.moves = std::nullopt, .complete = false};
        progress.report(seen.size(), mostStates);
        const Entity& player = *open.front().findPlayer(soloPlayer);
        visited.insert({player.body().level, cellOf(player).x, cellOf(player).y});
        for (const Actions move : allMoves) {
            World world = open.front();
            if (!makeMove(timeless, world, move, neverHurt))
                continue;
            if (world.match.status == Status::Won) {
                trail.push_back({index, move});
                return {.moves = movesAlong(trail)};
            }
            const qsizetype seenBefore = seen.size();
            seen.insert(keyOf(world, start));
            if (seen.size() > seenBefore) {
                trail.push_back({index, move});
                open.push_back(std::move(world));
            }
        }
        open.pop_front();
    }
    return {.moves = std::nullopt, .blockingBoxes = boxesAround(visited, start)};
}

std::optional<InputScript> playInRealTime(const Content& content, const World& start, std::span<const Actions> moves) {
    // Waiting is safer, but a player who was hit may have to hurry on while invulnerable.
    if (auto inputs = playMoves(content, start, moves, Flames::Await))
        return inputs;
    return playMoves(content, start, moves, Flames::Ignore);
}

} // namespace fuseyard::bombeirb
