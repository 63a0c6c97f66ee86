#include "gamecore/games/platformer/generation/course_composer.h"

#include "gamecore/games/platformer/generation/rest_sections.h"

namespace fuseyard::platformer::generation {
namespace {

/// Lays sections end to end within a frame.
class Composer {
public:
    Composer(const Frame& frame, const Style& style, Dice& dice) : m_frame(frame), m_style(style), m_dice(dice) {}

    /// `reserved` columns must be left for later slots. Returns whether the slot was built.
    bool add(const Slot& slot, int width, int reserved) {
        constexpr int mostTries = 12;
        constexpr int tolerance = 5;
        for (int attempt = 0; attempt < mostTries; ++attempt) {
            const int trend = attempt < mostTries / 2 ? chooseTrend() : m_dice.between(-1, 1);
            const Stretch section = slot.build({m_style, slot.lesson, width - attempt, trend, slot.isTwoWay}, m_dice);
            const std::optional<int> shift = shiftToFit(section);
            if (!shift)
                continue;
            Stretch joined = approach(*shift, m_style);
            // The first jump of a section needs a run-up.
            joined.flat(*shift != 0 && slot.share > 0 ? 2 : 0);
            joined.append(section);
            const int wayOut = approach(riseToExit(joined.height()), m_style).width();
            const int room = columnsLeft() - reserved - wayOut;
            if (joined.width() > (slot.share > 0 ? std::min(room, width + tolerance + attempt) : room))
                continue;
            m_course.append(joined);
            return true;
        }
        return false;
    }

    int columnsLeft() const { return m_frame.columns - m_course.width(); }

    std::optional<Stretch> finish() {
        const int rise = riseToExit(0);
        const int floor = m_course.height() + rise;
        const int freeRows = std::min(m_frame.top, m_frame.headroom - 3) - floor;
        const std::optional<Stretch> rest = filler({.style = m_style, .width = columnsLeft()}, rise, freeRows, m_dice);
        if (!rest)
            return std::nullopt;
        m_course.append(*rest);
        return m_course;
    }

private:
    int riseToExit(int after) const { return m_frame.exit ? *m_frame.exit - m_course.height() - after : 0; }

    /// Heads for one height until the course is near it, and then for another, which makes long hills and valleys.
    int chooseTrend() {
        constexpr int rowsForPits = 4;
        constexpr int rowsForBuildings = 12;
        constexpr int homeStretch = 60;
        if (m_frame.exit && columnsLeft() < homeStretch)
            return std::clamp(riseToExit(0) / 2, -1, 1);
        const int valley = m_frame.lowest + rowsForPits;
        const int summit = std::max(valley, m_frame.headroom - rowsForBuildings);
        const bool hasArrived = m_isClimbing ? m_course.height() >= m_target : m_course.height() <= m_target;
        if (hasArrived) {
            const int middle = (valley + summit) / 2;
            m_isClimbing = m_course.height() < middle;
            m_target = m_isClimbing ? m_dice.between(middle, summit) : m_dice.between(valley, (valley + middle) / 2);
        }
        const int direction = m_isClimbing ? 1 : -1;
        return m_dice.chance(20) ? 0 : direction;
    }

    /// Returns the least change of height after which a section is within the frame.
    std::optional<int> shiftToFit(const Stretch& section) const {
        const int least = m_frame.lowest - section.lowest() - m_course.height();
        const int most =
            std::min(m_frame.top - section.top(), m_frame.headroom - section.headroom()) - m_course.height();
        return least <= most ? std::optional(std::clamp(0, least, most)) : std::nullopt;
    }

    const Frame& m_frame;
    const Style& m_style;
    Dice& m_dice;
    Stretch m_course;
    int m_target = 0;
    bool m_isClimbing = false;
};

} // namespace

std::optional<Stretch> composeCourse(std::span<const Slot> plan, const Frame& frame, const Style& style, Dice& dice) {
    constexpr int leastColumnsPerShare = 50; // In percent.
    int shares = 0;
    int fixedColumns = 0;
    for (const Slot& slot : plan) {
        shares += slot.share;
        fixedColumns += slot.fixedColumns;
    }
    Composer composer(frame, style, dice);
    for (const Slot& slot : plan) {
        const int width =
            slot.share > 0 ? (composer.columnsLeft() - fixedColumns) * slot.share / shares : slot.fixedColumns;
        shares -= slot.share;
        fixedColumns -= slot.fixedColumns;
        const int reserved = fixedColumns + shares * leastColumnsPerShare / 100;
        if (!composer.add(slot, width, reserved) && slot.share == 0)
            return std::nullopt;
    }
    return composer.finish();
}

void drawCaveRoof(Sketch& sketch, const Stretch& course, const QRect& area, int entryRow, Dice& dice) {
    constexpr int jumpColumns = 7;
    const std::vector<int> needed = course.headroomByColumn();
    for (int first = 0; first < area.width();) {
        const int last = std::min(area.width() - 1, first + dice.between(1, 4));
        const auto from = needed.begin() + std::max(0, first - jumpColumns);
        const auto to = needed.begin() + std::min(area.width(), last + 1 + jumpColumns);
        const int height = *std::max_element(from, to) + dice.between(0, 2);
        const int lowestRow = std::max(area.top(), entryRow - height);
        forEachCellIn(QRect(QPoint(area.left() + first, area.top()), QPoint(area.left() + last, lowestRow)),
                      [&](Cell cell) {
                          if (sketch.at(cell).isOpen() && !sketch.at(cell).hasWall)
                              sketch.draw(cell, Material::Ground);
                      });
        first = last + 1;
    }
}

} // namespace fuseyard::platformer::generation
