#include "gamecore/games/platformer/generation/course_filling.h"

#include "gamecore/games/platformer/generation/course_composer.h"
#include "gamecore/games/platformer/generation/objects.h"
#include "gamecore/games/platformer/generation/palette.h"
#include "gamecore/games/platformer/generation/rest_sections.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr int narrowestRun = 6;
constexpr int runUpColumns = 2;

/// Whether the cell is the top of something, and so a part of the level's shape that a designer may want to keep.
bool isSurface(const Sketch& sketch, Cell cell) {
    return cell.y > 0 && !sketch.at(cell).isOpen() && sketch.at(cell - Cell{0, 1}).isOpen();
}

/// Returns the columns around an object that must stay, together with those of the building that it is in.
QRect columnsKeptFor(const Sketch& sketch, Cell object) {
    constexpr int margin = 2;
    constexpr int widestWing = 24;
    const auto wingTowards = [&](int direction) {
        int wing = 0;
        // One column without a wall may be a window.
        for (int step = 1; step <= std::min(widestWing, wing + 2); ++step)
            if (sketch.at(object + Cell{direction * step, 0}).hasWall)
                wing = step;
        // A wall that goes on and on is the level's background.
        return (wing < widestWing ? wing : 0) + margin;
    };
    return {QPoint(object.x - wingTowards(-1), 0), QPoint(object.x + wingTowards(1), sketch.size().height - 1)};
}

/// Moves each end of a run inwards to where a floor adjoins it, if that is near. So no pit or lake is cut in half.
QRect trimmedToFloors(const Sketch& sketch, const QRect& run) {
    const auto distanceToFloor = [&](int outside, int inwards) {
        for (int distance = 0; distance <= run.width() / 3; ++distance)
            for (int row = run.top() - 1; row <= run.bottom(); ++row)
                if (sketch.isFooting({outside + inwards * distance, row}))
                    return distance;
        return 0;
    };
    return run.adjusted(distanceToFloor(run.left() - 1, 1), 0, -distanceToFloor(run.right() + 1, -1), 0);
}

/// Cuts a patch of open cells into the rectangles that can be built anew.
std::vector<QRect> runsIn(const QRect& patch, const CellSet& cells, const Sketch& sketch, std::span<const Cell> kept) {
    CellSet free(sketch.size());
    free.add(patch);
    forEachCellIn(patch, [&](Cell cell) {
        if (!cells.contains(cell) && isSurface(sketch, cell))
            free.remove(QRect(cell.x, patch.top(), 1, patch.height()));
    });
    for (const Cell object : kept)
        if (patch.adjusted(-2, -2, 2, 2).contains(object.x, object.y))
            free.remove(columnsKeptFor(sketch, object));
    std::vector<QRect> runs = free.patches();
    for (QRect& run : runs)
        run = trimmedToFloors(sketch, run);
    std::erase_if(runs, [](const QRect& run) { return run.width() < narrowestRun; });
    return runs;
}

/// Returns the row in which a player stands beside a run, in the nearest column that has one. `outwards` is -1 or 1.
std::optional<int> floorBeside(const Sketch& sketch, const QRect& run, int outwards, Dice& dice) {
    constexpr int furthest = 9;
    const int edge = outwards < 0 ? run.left() : run.right();
    for (int distance = 1; distance <= furthest; ++distance) {
        std::vector<int> rows;
        for (int row = run.bottom(); row >= run.top() - 1; --row)
            if (sketch.isFooting({edge + outwards * distance, row}))
                rows.push_back(row);
        // The lowest floor is the likeliest way on, and later candidates try the others.
        if (!rows.empty())
            return dice.chance(65) ? rows.front() : dice.pick(rows);
    }
    return std::nullopt;
}

bool hasRoof(const Sketch& sketch, const QRect& run) {
    int closed = 0;
    for (int x = run.left(); x <= run.right(); ++x)
        closed += isBlock(sketch.at({x, run.top()}).shape) ? 1 : 0;
    return closed * 4 > run.width() * 3;
}

bool hasWallAllOver(const Sketch& sketch, const QRect& run) {
    int open = 0;
    int walled = 0;
    forEachCellIn(run, [&](Cell cell) {
        open += sketch.at(cell).isOpen() ? 1 : 0;
        walled += sketch.at(cell).isOpen() && sketch.at(cell).hasWall ? 1 : 0;
    });
    return walled * 10 > open * 9;
}

/// Hangs torches over the floors that were drawn, for a level that is dark.
void addTorches(Sketch& sketch) {
    constexpr int spacing = 6;
    int lastColumn = -spacing;
    for (int x = 0; x < sketch.size().width; ++x)
        for (int y = sketch.size().height - 1; y > 2 && x >= lastColumn + spacing; --y)
            if (sketch.drawnCells().contains({x, y - 2}) && sketch.isFooting({x, y}) &&
                sketch.at({x, y - 2}).isOpen()) {
                sketch.props.push_back({"torch", x * unitsPerTile + unitsPerTile / 2, (y - 1) * unitsPerTile});
                lastColumn = x;
            }
}

/// Returns how many rows above a run are open all along it.
int openRowsAbove(const Sketch& sketch, const QRect& run) {
    for (int row = run.top() - 1; row >= 0; --row)
        for (int x = run.left(); x <= run.right(); ++x)
            if (isBlock(sketch.at({x, row}).shape))
                return run.top() - 1 - row;
    return run.top();
}

bool hangsInTheAir(const Sketch& sketch, const QRect& run) {
    int grounded = 0;
    for (int x = run.left(); x <= run.right(); ++x)
        grounded += sketch.at({x, run.bottom()}).isOpen() && sketch.at({x, run.bottom() + 1}).isOpen() ? 0 : 1;
    return run.bottom() + 1 < sketch.size().height && grounded * 2 < run.width();
}

bool fillAir(Sketch& sketch, const QRect& run, Dice& dice) {
    Stretch road;
    road.sunken(run.width(), Stretch::bottomless);
    drawHighRoad(road, {0, -2, run.width(), run.height() + 1}, dice);
    road.drawOn(sketch, run, run.bottom());
    return true;
}

bool fillGround(Sketch& sketch, const QRect& run, const Style& style, bool runsLeft, std::set<QString>& featured,
                Dice& dice) {
    const std::optional<int> left = floorBeside(sketch, run, -1, dice);
    const std::optional<int> right = floorBeside(sketch, run, 1, dice);
    if (!left && !right && hangsInTheAir(sketch, run))
        return fillAir(sketch, run, dice);
    const int lowFloor = run.bottom() - std::min(4, run.height() / 3);
    const int leftRow = left.value_or(right.value_or(lowFloor));
    const int rightRow = right.value_or(leftRow);
    const int entryRow = runsLeft ? rightRow : leftRow;
    const int exitRow = runsLeft ? leftRow : rightRow;
    const bool isCave = hasRoof(sketch, run);
    const int top = entryRow - run.top() + (isCave ? 0 : 1);
    const Frame frame{.columns = run.width() - runUpColumns,
                      .lowest = std::min(0, entryRow - run.bottom() + 1),
                      .top = top,
                      .headroom = top + (isCave ? 0 : openRowsAbove(sketch, run)),
                      .exit = entryRow - exitRow};
    const std::vector<Slot> plan = planCourse(frame.columns, 0, style, featured, dice);
    const std::optional<Stretch> middle = composeCourse(plan, frame, style, dice);
    if (!middle)
        return false;
    Stretch course;
    course.flat(runUpColumns);
    course.append(*middle);
    if (runsLeft)
        course = course.reversed();
    const bool isIndoors = hasWallAllOver(sketch, run);
    course.drawOn(sketch, run, leftRow);
    if (isCave)
        drawCaveRoof(sketch, course, run, leftRow, dice);
    if (isIndoors)
        forEachCellIn(run, [&](Cell cell) { sketch.draw(cell, Material::Wall); });
    scatterStones(sketch, run, dice);
    return true;
}

PlatformerSettings physicsOf(const Map& map) {
    Settings settings;
    // The check reports a setting that is wrong.
    for (const auto& [key, text] : map.settings)
        std::ignore = settings.set(key, text);
    return settings.of<PlatformerSettings>();
}

bool leadsLeft(const Level& level) {
    const auto spawn = std::ranges::find(*level.objects, "spawn", &Object::prefab);
    const auto goal = std::ranges::find(*level.objects, "goal", &Object::prefab);
    return spawn != level.objects->end() && goal != level.objects->end() && goal->x < spawn->x;
}

/// Returns the nearest column that has one floor and nothing built over it, or else `column`.
int openGroundNear(const Sketch& sketch, int column, int outwards) {
    constexpr int furthest = 20;
    const auto isOpenGround = [&](int x) {
        int floors = 0;
        bool hasMore = false;
        for (int y = 0; y < sketch.size().height; ++y) {
            floors += sketch.isFooting({x, y}) && sketch.isFooting({x + outwards, y}) ? 1 : 0;
            const Sketch::Content content = sketch.at({x, y});
            hasMore = hasMore || content.medium != Material::Air || content.shape == Material::Ledge ||
                      (content.hasWall && content.isOpen() && !sketch.isFooting({x, y}));
        }
        return floors == 1 && !hasMore;
    };
    for (int distance = 0; distance <= furthest; ++distance)
        if (isOpenGround(column + outwards * (distance + 1)))
            return column + outwards * distance;
    return column;
}

} // namespace

std::optional<Map> fillCourse(const Map& map, int level, const CellSet& cells, const Recipe& recipe, Dice& dice) {
    const Level& before = at(map.levels, level);
    const Theme& theme = themeNamed(before.backdrop);
    const std::vector<Cell> kept = cellsOfKeptObjects(map, level);
    Recipe fitted = recipe;
    fitted.parts = allowedCourseParts(recipe);
    if (lacksOwnSlopes(map, level))
        fitted.parts->removeAll("slopes");
    Sketch sketch(map, level);
    std::set<QString> featured;
    bool hasFilled = false;
    for (const QRect& patch : cells.patches())
        for (const QRect& run : runsIn(patch, cells, sketch, kept)) {
            const bool mayBeBottomless = hasNoBottom(before) && run.bottom() + 1 == before.size.height;
            const Style style{fitted, theme, chooseDanger(recipe, mayBeBottomless, dice), physicsOf(map)};
            hasFilled = fillGround(sketch, run, style, leadsLeft(before), featured, dice) || hasFilled;
        }
    if (!hasFilled)
        return std::nullopt;
    if (const auto darkness = before.settings.find("darkness");
        darkness != before.settings.end() && darkness->second != u"0")
        addTorches(sketch);
    Map filled = map;
    removeReplaceableObjects(filled, level, sketch.drawnCells());
    paintSketch(filled, level, sketch, theme.tileset, dice);
    return filled;
}

CellSet courseCellsToVary(const Map& map, int level, const ValidationReport& report, Change change, Dice& dice) {
    const Sketch sketch(map, level);
    const GridSize size = sketch.size();
    std::vector<Reach::TimedLeg> jumps;
    if (hasIndex(report.reach, level) && at(report.reach, level))
        jumps = at(report.reach, level)->timedRoute();
    std::erase_if(jumps, [](const Reach::TimedLeg& leg) { return leg.window == 0 || leg.line.empty(); });
    dice.shuffle(jumps);
    if (change == Change::Easier)
        std::ranges::stable_sort(jumps, {}, &Reach::TimedLeg::window);
    constexpr int columnsPerBand = 130;
    const int bands = 1 + size.width / columnsPerBand + dice.between(0, 1);
    CellSet cells(size);
    auto next = jumps.begin();
    const auto columnOf = [](const Reach::TimedLeg& leg) { return cellAt(leg.line[leg.line.size() / 2]).x; };
    for (int band = 0; band < bands; ++band) {
        next = std::find_if(next, jumps.end(), [&](const auto& leg) { return !cells.contains({columnOf(leg), 0}); });
        const bool followsJump = change == Change::Easier && next != jumps.end();
        const int middle = followsJump ? columnOf(*next) : dice.between(0, size.width - 1);
        const int halfWidth =
            std::min(size.width / 4, change == Change::Easier ? dice.between(6, 12) : dice.between(13, 18));
        const int left = openGroundNear(sketch, middle - halfWidth, -1);
        const int right = openGroundNear(sketch, middle + halfWidth, 1);
        cells.add(QRect(QPoint(left, 0), QPoint(right, size.height - 1)));
    }
    return cells;
}

} // namespace fuseyard::platformer::generation
