#include "gamecore/analysis/platformer/bounds.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

#include <deque>

namespace fuseyard::platformer {
namespace {

constexpr float unflooded = std::numeric_limits<float>::max();
constexpr double boundless = 1e9;

/// The most that a flight can gain of its height plus `slope` times its width.
class FlightLine {
public:
    FlightLine(const PlatformerSettings& settings, const Special* special, std::size_t line)
        : m_settings(settings), m_special(special),
          m_pace(std::max({settings.runSpeed, settings.walkSpeed, settings.knockBack, 0.25_u}).toDouble()),
          m_slope(settings.fallSpeed.toDouble() / m_pace * static_cast<double>(line) / Bounds::lineCount) {}

    double slope() const { return m_slope; }

    double gain(double speed) const {
        // For standing by a toe at both ends, for counting whole cells, and for jumping late.
        const double slack = m_slope * (3 * unitsPerTile + m_pace * (m_settings.graceTicks + 1));
        const double stepUp = std::min(24.0, std::max(m_pace, m_special ? m_special->speed.toDouble() : 0));
        return slack + stepUp + coast(speed, 0).most + (m_special ? gainOfSpecial() : 0);
    }

private:
    struct Gains {
        double most = 0;
        double last = 0;
    };

    /// With no count of ticks, for as long as it gains.
    Gains coast(double speed, Tick ticks) const {
        constexpr Tick longest = 100'000;
        Gains gains;
        for (Tick tick = 0; tick < (ticks > 0 ? ticks : longest); ++tick) {
            speed = std::max(speed - m_settings.gravity.toDouble(), -m_settings.fallSpeed.toDouble());
            if (ticks == 0 && speed + m_slope * m_pace <= 0)
                return gains;
            gains.last += speed + m_slope * m_pace;
            gains.most = std::max(gains.most, gains.last);
        }
        return ticks > 0 ? gains : Gains{boundless, boundless};
    }

    /// One use bounds any number, unless a hero can gain more by each than it loses in waiting for the next.
    double gainOfSpecial() const {
        const double lift = m_special->lift.toDouble(), pace = m_special->speed.toDouble();
        const double excess = std::max(0.0, pace - m_pace);
        const double drift = excess * excess / std::max(1e-6, 2 * m_settings.airAcceleration.toDouble());
        Gains gains{0, m_slope * drift};
        double speed = lift;
        for (Tick tick = 0; tick < m_special->ticks; ++tick) {
            if (!m_special->glides)
                speed = std::max(speed - m_settings.gravity.toDouble(), -m_settings.fallSpeed.toDouble());
            gains.last += speed + m_slope * pace;
            gains.most = std::max(gains.most, gains.last);
        }
        const double cycle = gains.last + (m_special->cooldown > 0 ? coast(speed, m_special->cooldown).last : 0);
        return cycle > 0 ? boundless : std::max(gains.most, gains.last + coast(speed, 0).most);
    }

    const PlatformerSettings& m_settings;
    const Special* m_special;
    double m_pace;
    double m_slope;
};

float toFloat(Fixed length) {
    return static_cast<float>(length.toDouble());
}

/// The lines of one hero, with their gains for each speed of taking off.
class FlightLines {
public:
    FlightLines(const PlatformerSettings& settings, const Special* special) {
        for (std::size_t line = 0; line < Bounds::lineCount; ++line)
            perCell[line] = static_cast<float>(m_lines.emplace_back(settings, special, line).slope()) * unitsPerTile;
    }

    const Bounds::Ceilings& gainsAt(float speed) {
        const auto [entry, isNew] = m_gains.try_emplace(speed);
        for (std::size_t line = 0; isNew && line < Bounds::lineCount; ++line)
            entry->second[line] = static_cast<float>(m_lines[line].gain(speed));
        return entry->second;
    }

    Bounds::Ceilings perCell{};

private:
    std::vector<FlightLine> m_lines;
    std::map<float, Bounds::Ceilings> m_gains;
};

} // namespace

template <class Visit>
void Bounds::forEachCellTouching(const Box& box, Visit visit) const {
    const int lowest = cellIndex(box.bottom() + m_body.y);
    forEachCell(Box{box.x - m_body.x / 2, box.y, box.width + m_body.x, box.height}, [&](Cell cell) {
        for (; cell.y <= lowest && isOpen(cell); ++cell.y)
            visit(cell);
    });
}

Bounds::Bounds(const Course& course) : m_course(course), m_size(course.size()), m_cells(m_size.area()) {
    for (const Prefab* character : charactersOf(course.content()))
        m_body = {std::max(m_body.x, Fixed::units(character->width)),
                  std::max(m_body.y, Fixed::units(character->height))};
    const Box level = boxOf(m_size);
    for (const Box& block : course.blocks()) {
        // The middle of the feet keeps half a body from its sides, and the head keeps the feet from under it.
        const Box barred{block.x - m_body.x / 2, block.y, block.width + m_body.x, block.height};
        forEachCell(barred.within(level), [&](Cell cell) {
            m_cells[m_size.indexOf(cell)].solid |= boxOf(cell).within(barred) == boxOf(cell);
        });
    }
    addTiles(course.terrainOver(*course.scenery()));
    for (const Box& block : course.blocks())
        addDeck({block.x, block.y, block.width, 0_u}, true);
    for (const Course::Platform& platform : course.platforms())
        addDeck({platform.sweep.x, platform.sweep.y, platform.sweep.width,
                 platform.sweep.height - platform.entity.body().height},
                false);
    for (const Entity& fixture : course.fixtures())
        if (fixture.has<Spring>())
            forEachCellTouching(fixture.body().box(),
                                [&](Cell cell) { addTakeOff(cell, fixture.body().y, fixture.get<Spring>().strength); });
}

void Bounds::addTiles(const Terrain& terrain) {
    const PlatformerSettings& settings = m_course.settings();
    std::vector<Cell> spikes;
    forEachCell(m_size, [&](Cell cell) {
        const Collision kind = terrain.at(cell);
        const Collision below = terrain.at(cell + Cell{0, 1});
        Ground& ground = m_cells[m_size.indexOf(cell)];
        const bool slopes = kind == Collision::SlopeUp || kind == Collision::SlopeDown;
        ground.solid |= kind == Collision::Solid;
        if (slopes || (below != Collision::None && below != Collision::Spikes))
            addTakeOff(cell, slopes ? boxOf(cell).y : boxOf(cell).bottom(), settings.jumpSpeed);
        ground.floor = !ground.solid && kind != Collision::Spikes && !slopes &&
                       (below == Collision::Solid || below == Collision::OneWay || below == Collision::Breakable);
        if (kind == Collision::Spikes)
            spikes.push_back(cell);
    });
    for (const Cell spike : spikes)
        forEachCellTouching(boxOf(spike), [&](Cell cell) {
            addTakeOff(cell, boxOf(spike).centre().y, std::max(settings.knockBack * 2, settings.jumpSpeed));
            m_cells[m_size.indexOf(cell)].spiky = true;
        });
}

void Bounds::addTakeOff(Cell cell, Fixed y, Fixed speed) {
    Ground& ground = m_cells[m_size.indexOf(cell)];
    ground.takeOff = std::min(ground.takeOff, toFloat(y));
    ground.speed = std::max(ground.speed, toFloat(speed));
}

void Bounds::addDeck(const Box& top, bool fixed) {
    const Box level = boxOf(m_size);
    const Fixed thin = Fixed::fromRaw(1);
    forEachCell(Box{top.x - m_body.x / 2, top.y - thin, top.width + m_body.x, top.height + thin}.within(level),
                [&](Cell cell) {
                    addTakeOff(cell, std::max(top.y, boxOf(cell).y), m_course.settings().jumpSpeed);
                    m_cells[m_size.indexOf(cell)].floor |= fixed && isOpen(cell) && cellIndex(top.centre().x) == cell.x;
                });
}

std::optional<Bounds::Flood> Bounds::flood(std::span<const Box> starts, const Special* special,
                                           const std::function<bool(Cell)>& enough) const {
    FlightLines lines(m_course.settings(), special);
    const Ceilings ofAJump = lines.gainsAt(toFloat(m_course.settings().jumpSpeed));
    Flood flood(m_size.area(), {unflooded, unflooded, unflooded, unflooded});
    std::vector<bool> queued(m_size.area());
    std::deque<Cell> open;
    const auto offer = [&](Cell cell, const Ceilings& ceilings) {
        const std::size_t index = m_size.indexOf(cell);
        const Ground& ground = m_cells[index];
        const Ceilings before = flood[index];
        const Ceilings* gains =
            before[0] == unflooded && ground.takeOff != unflooded ? &lines.gainsAt(ground.speed) : nullptr;
        for (std::size_t line = 0; line < lineCount; ++line)
            flood[index][line] =
                std::min({before[line], ceilings[line], gains ? ground.takeOff - (*gains)[line] : unflooded});
        if (flood[index] != before && !queued[index]) {
            queued[index] = true;
            open.push_back(cell);
        }
    };
    for (const Box& start : starts) {
        // One who begins in a wall can go through it.
        if (!isOpen(feetCell(start)))
            return Flood(m_size.area(), Ceilings{});
        Ceilings ceilings{};
        std::ranges::transform(ofAJump, ceilings.begin(), [&](float gain) { return toFloat(start.bottom()) - gain; });
        offer(feetCell(start), ceilings);
    }
    for (; !open.empty(); open.pop_front()) {
        const Cell cell = open.front();
        queued[m_size.indexOf(cell)] = false;
        if (enough && enough(cell))
            return std::nullopt;
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (!isOpen(next))
                continue;
            Ceilings ceilings = flood[m_size.indexOf(cell)];
            const auto top = static_cast<float>(next.y * unitsPerTile);
            for (std::size_t line = 0; line < lineCount; ++line) {
                // One who falls has at most a whole jump left.
                if (direction == Direction::Down)
                    ceilings[line] = std::max(ceilings[line], top - ofAJump[line]);
                else if (direction != Direction::Up && ceilings[line] > -boundless / 2)
                    ceilings[line] += lines.perCell[line];
            }
            if (direction == Direction::Down || std::ranges::max(ceilings) <= top + unitsPerTile)
                offer(next, ceilings);
        }
    }
    return flood;
}

bool Bounds::covers(const Flood& flood, Cell cell) const {
    return m_size.contains(cell) && flood[m_size.indexOf(cell)][0] != unflooded;
}

bool Bounds::mayTouch(const Flood& flood, const Box& box) const {
    bool touched = false;
    forEachCellTouching(
        box, [&](Cell cell) { touched |= flood[m_size.indexOf(cell)][0] < toFloat(box.bottom() + m_body.y); });
    return touched;
}

} // namespace fuseyard::platformer
