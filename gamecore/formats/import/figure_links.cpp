#include "gamecore/formats/import/figure_links.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"

namespace fuseyard {
namespace {

QPointF pixelsToUnits(const Map& map, QPointF pixels) {
    return {pixels.x() * unitsPerTile / map.tilePixels.width, pixels.y() * unitsPerTile / map.tilePixels.height};
}

/// A number is the id of an object only under a name that says so, because most numbers are speeds and amounts.
bool namesAnObject(const QString& key) {
    static const QRegularExpression words =
        anyKeywordOf("target|to|dest|destination|link|linked|next|exit|end|path|track|route|line|way ?point|door|gate|"
                     "open|switch|trigger|ref|object");
    return wordsOf(key).contains(words);
}

const QRegularExpression& trackKeywords() {
    static const QRegularExpression words = anyKeywordOf("path|track|route|rail|patrol|way ?point|movement|point");
    return words;
}

} // namespace

QRectF figureBoundsOf(const Map& map, const Object& object) {
    const QRectF pixels = boundsOfPolygon(cornersOf(object));
    return {pixelsToUnits(map, pixels.topLeft()), pixelsToUnits(map, pixels.bottomRight())};
}

FigureLinks::FigureLinks(const Map& map, const Level& level, std::span<const Part> parts)
    : m_map(map), m_objects(*level.objects), m_parts(parts), m_named(parts.size()), m_naming(parts.size()) {
    Q_ASSERT(m_objects.size() == parts.size());
    for (int index = 0; index < countOf(m_objects); ++index) {
        const Object& object = at(m_objects, index);
        m_bounds.push_back(figureBoundsOf(map, object));
        for (const QString& name : {object.id, object.figure.name, propertyOf(object.properties, "iid")})
            if (!name.isEmpty())
                m_byName[name] = m_byName.value(name, index) == index ? index : -1;
    }
    for (int index = 0; index < countOf(m_objects); ++index) {
        const Object& object = at(m_objects, index);
        if (parseInteger(object.figure.name) && isTrack(index))
            link(index, u't' + object.figure.name);
        for (const auto& [key, values] : object.properties) {
            for (const QString& value : values.split(", ")) {
                if (!parseNumber(value) && !namesAType(key))
                    link(index, value);
                else if (m_byName.contains(u't' + value) && namesAnObject(key))
                    link(index, u't' + value);
            }
        }
    }
    constexpr std::size_t mostLooseTracks = 500;
    for (int index = 0; index < countOf(m_objects) && m_looseTracks.size() < mostLooseTracks; ++index)
        if (isTrack(index) && namedBy(index).empty() && naming(index).empty() && !boundsOf(index).isNull() &&
            at(parts, index).words.contains(trackKeywords()))
            m_looseTracks.push_back(index);
}

const QRectF& FigureLinks::boundsOf(int object) const {
    return at(m_bounds, object);
}

const std::vector<int>& FigureLinks::namedBy(int object) const {
    return at(m_named, object);
}

const std::vector<int>& FigureLinks::naming(int object) const {
    return at(m_naming, object);
}

void FigureLinks::link(int from, const QString& name) {
    const int to = m_byName.value(name, -1);
    if (to < 0 || to == from)
        return;
    at(m_named, from).push_back(to);
    at(m_naming, to).push_back(from);
}

bool FigureLinks::isTrack(int object) const {
    const Part& part = at(m_parts, object);
    const Figure& figure = at(m_objects, object).figure;
    if (figure.tile != 0 || figure.shape.isEmpty() || figure.shape == u"text")
        return false;
    const bool isLineOrPoint = figure.shape == u"polyline" || figure.shape == u"point";
    return part.kind == PartKind::Unknown || part.kind == PartKind::Marker ||
           (isLineOrPoint && (part.kind != PartKind::Area || !naming(object).empty()));
}

/// Returns where the centre of `mover` goes, in units of the level.
Polygon FigureLinks::trackAlong(int track, const QRectF& mover) const {
    const Object& object = at(m_objects, track);
    const QRectF& bounds = boundsOf(track);
    const QPointF centre = mover.center();
    if (object.figure.shape == u"polyline" || object.figure.shape == u"polygon" || object.figure.shape == u"ellipse") {
        Polygon points = cornersOf(object);
        for (QPointF& point : points)
            point = pixelsToUnits(m_map, point);
        return points;
    }
    // A long rectangle is a range that the mover stays within, and anything else is a place that it goes to.
    if (bounds.width() > mover.width() && bounds.width() > 2 * bounds.height())
        return {
            centre, {bounds.left() + mover.width() / 2, centre.y()}, {bounds.right() - mover.width() / 2, centre.y()}};
    if (bounds.height() > mover.height() && bounds.height() > 2 * bounds.width())
        return {centre,
                {centre.x(), bounds.top() + mover.height() / 2},
                {centre.x(), bounds.bottom() - mover.height() / 2}};
    return {centre, bounds.center()};
}

/// LDtk's points are cells, which the reader writes as "COLUMN ROW".
Polygon FigureLinks::listedTrackOf(int object) const {
    static const QRegularExpression cells(R"(\A-?\d{1,5} -?\d{1,5}(, -?\d{1,5} -?\d{1,5})*+\z)");
    for (const auto& [key, value] : at(m_objects, object).properties) {
        if (!value.contains(cells) || (!namesAnObject(key) && !wordsOf(key).contains(trackKeywords())))
            continue;
        const QPointF start = boundsOf(object).center();
        const Cell home = cellAt({Fixed::nearest(start.x()), Fixed::nearest(start.y())});
        Polygon points{start};
        for (const QString& cell : value.split(", "))
            points.push_back(
                start + QPointF(cell.section(u' ', 0, 0).toInt() - home.x, cell.section(u' ', 1).toInt() - home.y) *
                            unitsPerTile);
        return points;
    }
    return {};
}

void FigureLinks::findTrack(int object, Part& part) const {
    constexpr double slack = unitsPerTile / 4.0;
    const QRectF& mover = boundsOf(object);
    std::vector<int> candidates = namedBy(object);
    candidates.insert(candidates.end(), naming(object).begin(), naming(object).end());
    std::erase_if(candidates, [this](int other) { return !isTrack(other); });
    // Spikes that only happen to lie on a path do not follow it.
    const bool mayMove = part.kind == PartKind::MovingPlatform || part.kind == PartKind::Saw;
    for (const int track : m_looseTracks)
        if (mayMove && boundsOf(track).adjusted(-slack, -slack, slack, slack).intersects(mover))
            candidates.push_back(track);
    part.track = listedTrackOf(object);
    if (part.track.empty() && !candidates.empty()) {
        const QString& shape = at(m_objects, candidates.front()).figure.shape;
        part.track = trackAlong(candidates.front(), mover);
        part.loops = shape == u"polygon" || shape == u"ellipse";
    }
    for (QPointF& point : part.track)
        point = QPointF((point - mover.center()).toPoint());
    part.track.erase(std::unique(part.track.begin(), part.track.end()), part.track.end());
    if (part.track.size() < 2)
        part.track.clear();
}

} // namespace fuseyard
