#include "gamecore/games/platformer/formats/casting.h"

#include "gamecore/base/path.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/map/implied.h"

#include <QLineF>

namespace fuseyard::platformer {
namespace {

/// Returns an empty text for a part that has no prefab.
QString prefabForPart(PartKind kind) {
    using enum PartKind;
    static const std::map<PartKind, QString> prefabs{{Spawn, "spawn"},
                                                     {Goal, "goal"},
                                                     {Checkpoint, "checkpoint"},
                                                     {Sign, "sign"},
                                                     {Door, "door"},
                                                     {Teleporter, "teleporter"},
                                                     {Key, "key"},
                                                     {Lock, "lock"},
                                                     {Switch, "switch"},
                                                     {Gate, "gate"},
                                                     {Coin, "coin"},
                                                     {Health, "meat"},
                                                     {Ammunition, "ammo1"},
                                                     {Spring, "spring"},
                                                     {Crate, "crate"},
                                                     {Hazard, "hazard"},
                                                     {KillZone, "hazard"},
                                                     {Saw, "saw"},
                                                     {Flyer, "flyer"},
                                                     {Walker, "lizard-goon"},
                                                     {Hopper, "hopper"},
                                                     {Shooter, "shooter"},
                                                     {Boss, "boss"},
                                                     {MovingPlatform, "platform"},
                                                     {CrumblingPlatform, "crumble"}};
    const auto found = prefabs.find(kind);
    return found != prefabs.end() ? found->second : QString();
}

/// A key and its lock have the colour that their words or their properties name, and are otherwise all red.
QString colourOf(const Part& part, const Object& object) {
    QStringList words = part.words.split(u' ');
    for (const auto& [key, value] : object.properties)
        words += wordsOf(value).split(u' ');
    for (const char* colour : colourNames)
        if (words.contains(QLatin1String(colour)))
            return colour;
    return colourNames.front();
}

void followTrack(const Map& map, const Part& part, Properties& properties) {
    constexpr double speed = 2;
    constexpr int leastTicks = 30;
    const QPointF start = part.track.front();
    std::vector<Vec> points;
    double length = part.loops ? QLineF(part.track.back(), start).length() : 0;
    for (std::size_t index = 1; index < part.track.size() && points.size() < Path::mostPoints; ++index) {
        const QPointF point = part.track[index] - start;
        const auto within = [](double units) {
            return Fixed::nearest(std::clamp<double>(units, -Path::farthest, Path::farthest));
        };
        points.push_back({within(point.x()), within(point.y())});
        length += QLineF(part.track[index - 1], part.track[index]).length();
    }
    properties["path"] = Path(points).toString();
    properties["travel-ticks"] = QString::number(qRound(std::clamp<double>(length / speed, leastTicks, ticksPerHour)));
    if (part.loops)
        properties["loops"] = "true";
    if (!start.isNull()) {
        properties[implied::shiftX] = formatNumber(start.x() * map.tilePixels.width / unitsPerTile);
        properties[implied::shiftY] = formatNumber(start.y() * map.tilePixels.height / unitsPerTile);
    }
}

void castArea(const Part& part, Object& object) {
    const bool isPlainBox = object.figure.shape == u"rectangle" && object.figure.rotation == 0;
    if (part.collision == Collision::Solid && isPlainBox && object.width > 0 && object.height > 0)
        object.prefab = "barrier";
    else
        object.figure.implied[implied::area] = nameOfCollision(part.collision);
}

bool staysInPlace(PartKind kind) {
    using enum PartKind;
    return kind == Goal || kind == Checkpoint || kind == Sign || kind == Door || kind == Teleporter || kind == Spring;
}

} // namespace

void castPart(const Map& map, const Part& part, Object& object) {
    if (part.kind == PartKind::Area) {
        castArea(part, object);
        return;
    }
    const Figure& figure = object.figure;
    const bool hasExtent = object.width > 0 && object.height > 0 && figure.rotation == 0;
    const bool hasPicture = figure.tile != 0 && hasExtent;
    const bool isStillSaw = part.kind == PartKind::Saw && part.track.empty();
    const PartKind kind = isStillSaw && hasPicture ? PartKind::Hazard : part.kind;
    object.prefab = prefabForPart(kind);
    Properties& properties = object.figure.implied;
    const bool isPlatform = kind == PartKind::MovingPlatform || kind == PartKind::CrumblingPlatform;
    const bool isWideZone = (kind == PartKind::Spring || kind == PartKind::Goal) && figure.shape == u"rectangle";
    if (kind == PartKind::KillZone && !hasPicture)
        properties[implied::unseen] = "true";
    if (hasExtent && ((hasPicture && staysInPlace(kind)) || isPlatform || isWideZone))
        properties[implied::size] = "true";

    if (!part.track.empty())
        followTrack(map, part, properties);
    else if (kind == PartKind::Saw && !object.properties.contains("travel-x"))
        properties["travel-x"] = "0";
    if (kind == PartKind::KillZone)
        properties["deadly"] = "true";
    if (kind == PartKind::Sign)
        properties["text"] = part.text;
    if (kind == PartKind::Key || kind == PartKind::Lock)
        properties["colour"] = colourOf(part, object);
    static const std::map<PartKind, QString> linkKeys{
        {PartKind::Door, "target"}, {PartKind::Teleporter, "teleporter.target"}, {PartKind::Switch, "switch.gate"}};
    if (linkKeys.contains(kind) && !part.link.isEmpty())
        properties[linkKeys.at(kind)] = part.link;
}

} // namespace fuseyard::platformer
