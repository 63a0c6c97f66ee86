#include "gamecore/games/platformer/generation/stretch.h"

namespace fuseyard::platformer::generation {
namespace {

/// A full jump lifts a player's head into the sixth row.
constexpr int jumpRows = 6;
constexpr int itemLift = 4;

} // namespace

int Stretch::lowest() const {
    int row = std::min(0, m_height);
    for (const int ground : m_ground)
        if (ground != bottomless)
            row = std::min(row, ground);
    for (const Fill& fill : m_fills)
        if (fill.material != Material::Wall)
            row = std::min(row, fill.block.y);
    return row;
}

int Stretch::top() const {
    int row = std::max(0, m_height);
    for (const int ground : m_ground)
        row = std::max(row, ground);
    for (const Fill& fill : m_fills)
        row = std::max(row, fill.block.y + fill.block.height);
    for (const Prop& prop : m_props)
        if (prop.prefab != u"coin")
            row = std::max(row, prop.foot / unitsPerTile + 2);
    return row;
}

std::vector<int> Stretch::headroomByColumn() const {
    constexpr int rowsOverProps = 3;
    std::vector<int> rows = m_ground;
    for (int& row : rows)
        row += jumpRows;
    const auto raise = [&](int column, int row) {
        if (hasIndex(rows, column))
            at(rows, column) = std::max(at(rows, column), row);
    };
    for (const Fill& fill : m_fills)
        if (fill.material == Material::Ledge || fill.material == Material::Ground)
            raise(fill.block.x + fill.block.width / 2, fill.block.y + fill.block.height + jumpRows - 1);
    for (const Prop& prop : m_props)
        raise(prop.centre / unitsPerTile, prop.foot / unitsPerTile + rowsOverProps);
    return rows;
}

int Stretch::headroom() const {
    const std::vector<int> rows = headroomByColumn();
    return std::max(top(), rows.empty() ? 0 : std::ranges::max(rows));
}

void Stretch::sunken(int columns, int groundHeight) {
    Q_ASSERT(columns >= 0);
    m_ground.insert(m_ground.end(), static_cast<std::size_t>(columns), groundHeight);
}

void Stretch::slope(int rise) {
    for (int column = 0; column < std::abs(rise); ++column) {
        step(rise > 0 ? 0 : -1);
        fill(rise > 0 ? Material::SlopeUp : Material::SlopeDown, {width(), m_height});
        flat(1);
        step(rise > 0 ? 1 : 0);
    }
}

void Stretch::append(const Stretch& other) {
    for (Fill fill : other.m_fills) {
        fill.block.x += width();
        fill.block.y += m_height;
        m_fills.push_back(fill);
    }
    for (Prop prop : other.m_props) {
        prop.centre += width() * unitsPerTile;
        prop.foot += m_height * unitsPerTile;
        m_props.push_back(std::move(prop));
    }
    for (const int ground : other.m_ground)
        m_ground.push_back(ground == bottomless ? bottomless : ground + m_height);
    m_height += other.m_height;
}

Stretch Stretch::reversed() const {
    Stretch mirror = *this;
    std::ranges::reverse(mirror.m_ground);
    for (Fill& fill : mirror.m_fills) {
        fill.material = mirrorOf(fill.material);
        fill.block.x = width() - fill.block.x - fill.block.width;
    }
    for (Prop& prop : mirror.m_props) {
        prop.centre = width() * unitsPerTile - prop.centre;
        prop.turnRound();
    }
    mirror.m_height = 0;
    Stretch lowered;
    lowered.step(-m_height);
    lowered.append(mirror);
    return lowered;
}

Prop& Stretch::place(const QString& prefab, const Block& block, Properties properties) {
    const int centre = block.x * unitsPerTile + block.width * unitsPerTile / 2;
    return m_props.emplace_back(Prop{prefab, centre, block.y * unitsPerTile, std::move(properties)});
}

void Stretch::placeItem(const QString& prefab, const Block& block, Properties properties) {
    place(prefab, block, std::move(properties)).foot += itemLift;
}

void Stretch::coinLine(const Block& block) {
    if (block.height > block.width) {
        for (int row = 0; row < block.height; row += 2)
            placeItem("coin", {block.x, block.y + row, block.width});
        return;
    }
    // On an even number of cells, each coin lies between two, so that the line is centred.
    const int coinWidth = 2 - block.width % 2;
    for (int column = 0; column + coinWidth <= block.width; column += 2)
        placeItem("coin", {block.x + column, block.y, coinWidth});
}

void Stretch::coinArc(Cell from, Cell to) {
    const int span = (to.x - from.x) * unitsPerTile;
    const int count = span > 6 * unitsPerTile ? 4 : 3;
    const int steps = count + 1;
    const int bulge = std::min(span / 2, 3 * unitsPerTile);
    for (int index = 1; index <= count; ++index) {
        const int chord = from.y * unitsPerTile + (to.y - from.y) * unitsPerTile * index / steps;
        const int parabola = 4 * bulge * index * (steps - index) / (steps * steps);
        m_props.push_back({"coin", from.x * unitsPerTile + span * index / steps, chord + parabola + 16});
    }
}

void Stretch::drawOn(Sketch& sketch, const QRect& area, int entryRow) const {
    Q_ASSERT(area.width() == width());
    forEachCellIn(area, [&](Cell cell) {
        sketch.clear(cell);
        if (entryRow - cell.y < at(m_ground, cell.x - area.left()))
            sketch.draw(cell, Material::Ground);
    });
    for (const auto& [material, block] : m_fills) {
        const QRect cells(area.left() + block.x, entryRow - block.y - block.height + 1, block.width, block.height);
        const Material drawn = material;
        if (!cells.isEmpty())
            forEachCellIn(cells & area, [&](Cell cell) { sketch.draw(cell, drawn); });
    }
    for (Prop prop : m_props) {
        prop.centre += area.left() * unitsPerTile;
        prop.foot = (entryRow + 1) * unitsPerTile - prop.foot;
        sketch.props.push_back(std::move(prop));
    }
}

} // namespace fuseyard::platformer::generation
