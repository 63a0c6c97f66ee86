#include "gamecore/formats/losses.h"

#include "gamecore/formats/map_file.h"
#include "gamecore/map/locked_areas.h"

namespace fuseyard {

void listLostObjects(const Map& map, const QStringList& heldPrefabs, Export& prepared) {
    std::map<QString, int> counts;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            if (!heldPrefabs.contains(object.prefab))
                ++counts[object.prefab.isEmpty() ? phrase("figure") : excerpt(object.prefab)];
    for (const auto& [prefab, count] : counts)
        prepared.lose(phrase("objects of the kind \"%1\" are left out (%2)", prefab, count));
}

void listLostMetadata(const Map& map, const QString& roundTripFormat, Export& prepared) {
    const auto loseIf = [&](bool lost, const char* what) {
        if (lost)
            prepared.lose(phrase(what));
    };
    constexpr auto properties = QT_TRANSLATE_NOOP("Fuseyard", "properties are left out");
    const bool sameFormat =
        map.roundTrip.format == roundTripFormat && (!roundTripFormat.isEmpty() || !prepared.place.levelFiles.isEmpty());
    loseIf(!sameFormat && map.name != mapNameOf(prepared.place.path),
           QT_TRANSLATE_NOOP("Fuseyard", "the names of the map, its levels and its layers are left out"));
    loseIf(!map.mode.isEmpty(), QT_TRANSLATE_NOOP("Fuseyard", "the map's mode is left out"));
    loseIf(!map.properties.empty(), properties);
    loseIf(!map.files.empty(), QT_TRANSLATE_NOOP("Fuseyard", "the files that are packed into the map are left out"));
    if (!map.roundTrip.text.isEmpty() && map.roundTrip.format != roundTripFormat)
        prepared.lose(phrase("what only the map's %1 file could hold is left out", map.roundTrip.format));
    for (const Level& level : map.levels) {
        loseIf(!level.music.isEmpty(), QT_TRANSLATE_NOOP("Fuseyard", "the choice of music is left out"));
        loseIf(!level.settings.empty(), QT_TRANSLATE_NOOP("Fuseyard", "the settings of levels are left out"));
        loseIf(level.properties.size() > level.properties.count(lockedAreasKey), properties);
        loseIf(level.properties.contains(lockedAreasKey),
               QT_TRANSLATE_NOOP("Fuseyard", "which areas are locked is left out"));
        loseIf(!level.objectLayers.empty() || !level.groups.empty(),
               QT_TRANSLATE_NOOP("Fuseyard", "object layers and groups are left out, but not what is in them"));
        for (const Layer& layer : level.layers) {
            loseIf(!layer.properties.empty(), properties);
            loseIf(layer.image.has_value(), QT_TRANSLATE_NOOP("Fuseyard", "image layers are left out"));
            loseIf(layer.front, QT_TRANSLATE_NOOP("Fuseyard", "no layer is in front of the players"));
        }
        for (const Object& object : *level.objects)
            loseIf(!object.properties.empty(), QT_TRANSLATE_NOOP("Fuseyard", "the properties of objects are left out"));
    }
}

} // namespace fuseyard
