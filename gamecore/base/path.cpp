#include "gamecore/base/path.h"

#include "gamecore/base/angle.h"
#include "gamecore/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace fuseyard {

Path::Path(const std::vector<Vec>& points) : m_points{Vec()}, m_distances{0} {
    for (const Vec point : points) {
        m_distances.push_back(m_distances.back() + lengthOf(point - m_points.back()).raw());
        m_points.push_back(point);
    }
    m_distances.push_back(m_distances.back() + lengthOf(m_points.back()).raw());
}

std::optional<Path> Path::parse(const QString& text) {
    static const QRegularExpression separators(R"([\s,;]+)");
    const QStringList numbers = text.split(separators, Qt::SkipEmptyParts);
    if (numbers.size() % 2 != 0 || numbers.size() / 2 > mostPoints)
        return std::nullopt;
    std::vector<Vec> points;
    for (qsizetype index = 0; index < numbers.size(); index += 2) {
        const std::optional<double> x = parseNumber(numbers[index]);
        const std::optional<double> y = parseNumber(numbers[index + 1]);
        if (!x || !y || std::abs(*x) > farthest || std::abs(*y) > farthest)
            return std::nullopt;
        points.push_back({Fixed::nearest(*x), Fixed::nearest(*y)});
    }
    return Path(points);
}

QString Path::toString() const {
    QStringList pairs;
    for (std::size_t index = 1; index < m_points.size(); ++index)
        pairs << formatNumber(m_points[index].x.toDouble()) + u',' + formatNumber(m_points[index].y.toDouble());
    return pairs.join(u' ');
}

Vec Path::pointAt(int part, int whole, bool closed) const {
    Q_ASSERT(whole > 0);
    Q_ASSERT(part >= 0 && part <= whole);
    const std::size_t lines = closed ? m_points.size() : m_points.size() - 1;
    const std::int64_t distance = m_distances[lines] * part / whole;
    if (distance == m_distances[lines])
        return m_points[lines % m_points.size()];
    const auto end = static_cast<std::size_t>(std::ranges::upper_bound(m_distances, distance) - m_distances.begin());
    const Vec from = m_points[end - 1];
    const Vec line = m_points[end % m_points.size()] - from;
    const std::int64_t covered = distance - m_distances[end - 1];
    const std::int64_t length = m_distances[end] - m_distances[end - 1];
    return from + Vec{line.x.scaled(covered, length), line.y.scaled(covered, length)};
}

Box Path::bounds() const {
    const auto [left, right] = std::ranges::minmax(m_points, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(m_points, {}, &Vec::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

} // namespace fuseyard
