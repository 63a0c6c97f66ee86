#include "gamecore/games/bombeirb/rules/board.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/games/bombeirb/settings.h"
#include "gamecore/nav/grid_search.h"

namespace fuseyard::bombeirb {
namespace {

constexpr TileValue emptyBox = 32;
constexpr TileValue firstDoor = 48;
/// The bits from here up hold 1 for a box with a key, and the target level divided by 8 for a door.
constexpr int extraShift = 8;

} // namespace

TileValue pack(const CellType& meaning) {
    if (meaning.kind == Kind::Door) {
        // A door to "the level before 0" becomes one to a level that no map has.
        const TileValue target = static_cast<TileValue>(meaning.target) & 0xffff;
        const TileValue byte = firstDoor + 2 * (target % 8) + (meaning.open ? 1 : 0);
        return byte | (target / 8) << extraShift;
    }
    if (meaning.kind == Kind::Box && meaning.loot == Loot::Key)
        return emptyBox | 1U << extraShift;
    return specDialect().valueOf(meaning, 0).value_or(0);
}

CellType unpack(TileValue value) {
    CellType meaning = specDialect().cellTypeOf(value & 255, 0);
    if (meaning.kind == Kind::Door)
        meaning.target += 8 * static_cast<int>(value >> extraShift);
    else if (meaning.kind == Kind::Box && value >> extraShift != 0)
        meaning.loot = Loot::Key;
    return meaning;
}

int specValue(TileValue value) {
    return static_cast<int>(value & 255);
}

Cell cellOf(const Entity& entity) {
    return entity.has<Walker>() ? entity.get<Walker>().cell() : cellAt(entity.body().box().centre());
}

void placeOnCell(Entity& entity, int level, Cell cell) {
    Body& body = entity.body();
    body.level = level;
    body.moveTo(boxOf(cell));
    body.vx = body.vy = 0_u;
    if (entity.has<Walker>())
        entity.get<Walker>() = {cell.x, cell.y, 0};
}

void beginStep(TickContext& context, Entity& entity, Direction direction) {
    const Tick ticks = stepTicksOf(settingsOf(context.content), entity);
    const Cell offset = offsetOf(direction);
    const Cell next = cellOf(entity) + offset;
    entity.get<Walker>() = {next.x, next.y, context.now() + ticks};
    entity.body().facing = direction;
    entity.body().vx = tileLength / ticks * offset.x;
    entity.body().vy = tileLength / ticks * offset.y;
}

bool advanceStep(TickContext& context, Entity& entity) {
    const auto& walker = entity.get<Walker>();
    if (walker.arrivesAt == 0)
        return false;
    Body& body = entity.body();
    const Tick left = walker.arrivesAt - context.now();
    if (left > 0)
        body.moveTo(boxOf(walker.cell()).moved({-body.vx * left, -body.vy * left}));
    else
        placeOnCell(entity, body.level, walker.cell());
    return left <= 0;
}

CellType Board::at(Cell cell) const {
    return size().contains(cell) ? unpack(grid().at(cell)) : CellType{Kind::Stone};
}

bool Board::isFree(Cell cell) const {
    return at(cell).kind == Kind::Floor && !holds<Bomb>(cell) && !holds<Walker>(cell);
}

Cell Board::nearestFree(Cell cell) const {
    const Cell inside = size().clamped(cell);
    return nearestCell(size(), inside, [this](Cell candidate) { return isFree(candidate); }).value_or(inside);
}

std::optional<Cell> Board::doorTo(int level) const {
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            const CellType meaning = at({x, y});
            if (meaning.kind == Kind::Door && meaning.target == level)
                return Cell{x, y};
        }
    }
    return std::nullopt;
}

} // namespace fuseyard::bombeirb
