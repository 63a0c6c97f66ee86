#include "gamecore/map/own_art.h"

#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard {
namespace {

constexpr QLatin1String scalePrefix("scale/");
constexpr QLatin1String prefabArtPrefix("art/");
constexpr QLatin1String animationPrefix("animation/");

QByteArray fileWithEnding(const Map& map, const QString& name, std::span<const char* const> endings) {
    return hasAnyEnding(name, endings) ? findAsset(map, name, endings) : QByteArray();
}

/// Returns the properties whose keys are `prefix` and one more name, by that name.
Properties propertiesUnder(const Properties& properties, const QString& prefix) {
    Properties found;
    for (auto entry = properties.lower_bound(prefix); entry != properties.end(); ++entry) {
        const auto& [key, value] = *entry;
        if (!key.startsWith(prefix))
            break;
        const QString name = key.sliced(prefix.size());
        if (!name.contains(u'/') && !value.isEmpty())
            found[name] = value;
    }
    return found;
}

} // namespace

QByteArray backdropFileOf(const Map& map, const Level& level) {
    return fileWithEnding(map, level.backdrop, pictureEndings);
}

QByteArray musicFileOf(const Map& map, const Level& level) {
    return fileWithEnding(map, level.music, soundEndings);
}

QString scaleKey(const QString& art) {
    return scalePrefix + withoutPictureEnding(art);
}

double scaleOf(const Map& map, const QString& art) {
    return std::clamp(parseNumber(propertyOf(map.properties, scaleKey(art))).value_or(0), 0.0, largestPictureScale);
}

QString prefabArtKey(const QString& prefab) {
    return prefabArtPrefix + prefab;
}

Properties prefabArtOf(const Map& map) {
    return propertiesUnder(map.properties, prefabArtPrefix);
}

QString animationKey(const QString& art, const QString& animation) {
    return animationPrefix + withoutPictureEnding(art) + u'/' + animation;
}

Properties animationPicturesOf(const Map& map, const QString& art) {
    return propertiesUnder(map.properties, animationKey(art, {}));
}

bool describesArt(const QString& key) {
    return namesArt(key) || key.startsWith(scalePrefix) || key.startsWith(frameCountKey({}));
}

bool namesArt(const QString& key) {
    return key.startsWith(prefabArtPrefix) || key.startsWith(animationPrefix);
}

std::set<QString> ownArtNamesOf(const Map& map) {
    std::set<QString> names;
    for (const auto& [key, value] : map.properties)
        if (namesArt(key) && !value.isEmpty())
            names.insert(value);
    for (const Level& level : map.levels) {
        if (hasAnyEnding(level.backdrop, pictureEndings))
            names.insert(level.backdrop);
        if (hasAnyEnding(level.music, soundEndings))
            names.insert(level.music);
    }
    return names;
}

bool usesArtNewerThanRelease1(const Map& map) {
    const auto isNewProperty = [](const auto& property) {
        return namesArt(property.first) || property.first.startsWith(scalePrefix);
    };
    const auto isNewLayer = [](const Layer& layer) { return layer.front || layer.rules; };
    const auto isNewLevel = [&](const Level& level) {
        return !backdropFileOf(map, level).isEmpty() || !musicFileOf(map, level).isEmpty() ||
               std::ranges::any_of(level.layers, isNewLayer) || !ObjectLayerLookup(level).planes().empty();
    };
    return std::ranges::any_of(map.properties, isNewProperty) || std::ranges::any_of(map.levels, isNewLevel);
}

} // namespace fuseyard
