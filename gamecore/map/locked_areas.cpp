#include "gamecore/map/locked_areas.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

#include <QStringList>

namespace fuseyard {
namespace {

/// Returns an empty rectangle for a text that is not "X Y WIDTH HEIGHT".
QRect lockedAreaIn(QStringView text) {
    std::vector<int> numbers;
    for (const QString& word : text.toString().simplified().split(u' ')) {
        const std::int64_t number = parseInteger(word).value_or(-1);
        if (number < 0 || number > limits::levelSide)
            return {};
        numbers.push_back(static_cast<int>(number));
    }
    return numbers.size() == 4 ? QRect(numbers[0], numbers[1], numbers[2], numbers[3]) : QRect();
}

QRect partInside(const QRect& area, const Level& level) {
    return area.isEmpty() ? QRect() : area & QRect(0, 0, level.size.width, level.size.height);
}

} // namespace

std::vector<QRect> lockedAreasOf(const Level& level) {
    std::vector<QRect> areas;
    const auto property = level.properties.find(lockedAreasKey);
    if (property == level.properties.end())
        return areas;
    for (const QStringView text : QStringView(property->second).split(u',')) {
        const QRect area = partInside(lockedAreaIn(text), level);
        if (!area.isEmpty() && countOf(areas) < mostLockedAreas)
            areas.push_back(area);
    }
    return areas;
}

void setLockedAreas(Level& level, const std::vector<QRect>& areas) {
    Q_ASSERT(countOf(areas) <= mostLockedAreas);
    QStringList texts;
    for (const QRect& area : areas)
        if (const QRect kept = partInside(area, level); !kept.isEmpty())
            texts << QString("%1 %2 %3 %4").arg(kept.x()).arg(kept.y()).arg(kept.width()).arg(kept.height());
    if (texts.isEmpty())
        level.properties.erase(lockedAreasKey);
    else
        level.properties[lockedAreasKey] = texts.join(", ");
}

} // namespace fuseyard
