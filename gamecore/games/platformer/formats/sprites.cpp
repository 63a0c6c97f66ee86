#include "gamecore/games/platformer/formats/sprites.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

#include <QStringList>
#include <QUrl>

namespace fuseyard::classic {
namespace {

/// A classic tile has no identity but its place in the atlas.
struct AtlasTile {
    Cell place;
    const char* tileset;
    const char* tile;
};

constexpr std::array<AtlasTile, 23> atlasTiles{{
    {{96, 0}, "meadow", "ground"},     {{64, 32}, "meadow", "ground"},    {{287, 263}, "meadow", "ground"},
    {{192, 62}, "meadow", "brick"},    {{225, 0}, "meadow", "brick"},     {{192, 608}, "meadow", "brick"},
    {{511, 97}, "circuit", "ground"},  {{447, 320}, "circuit", "ground"}, {{384, 320}, "circuit", "ground"},
    {{479, 352}, "circuit", "ground"}, {{415, 192}, "circuit", "brick"},  {{398, 480}, "circuit", "brick"},
    {{511, 64}, "circuit", "brick"},   {{479, 64}, "circuit", "brick"},   {{543, 96}, "circuit", "brick"},
    {{543, 128}, "circuit", "brick"},  {{543, 64}, "circuit", "brick"},   {{869, 1312}, "castle", "ground"},
    {{710, 1312}, "castle", "ground"}, {{758, 1603}, "castle", "ground"}, {{735, 928}, "castle", "ground"},
    {{742, 1504}, "castle", "brick"},  {{838, 1369}, "castle", "brick"},
}};

constexpr std::array<std::pair<const char*, QRect>, 3> backgrounds{
    {{"meadow", {0, 1154, 255, 255}}, {"circuit", {319, 769, 320, 190}}, {"castle", {646, 1152, 320, 128}}}};

QString numbersText(std::initializer_list<QRect> rectangles, int first, int second) {
    QStringList words;
    for (const QRect& each : rectangles)
        for (const int number : {each.x(), each.y(), each.width(), each.height()})
            words << QString::number(number);
    return words.join(u' ') + u' ' + QString::number(first) + u' ' + QString::number(second);
}

} // namespace

std::vector<QRect> Sprite::areas() const {
    std::vector<QRect> both;
    if (across > 0 || up > 0)
        both.emplace_back(first.x(), first.y(), first.width() * std::max(across, 1), first.height());
    if (up > 1)
        both.emplace_back(first.x(), first.y() - first.height() * (up - 1), first.width(), first.height() * (up - 1));
    return both;
}

bool Sprite::isBlock(const QRect& area) const {
    return solid && std::ranges::any_of(std::array{area.x(), area.y(), area.width(), area.height()},
                                        [](int pixels) { return pixels % unitsPerTile != 0; });
}

QRect cellsUnder(const QRect& area) {
    const Cell first = cellAt({Fixed::units(area.left()), Fixed::units(area.top())});
    const Cell last = cellAt({Fixed::units(area.right()), Fixed::units(area.bottom())});
    return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
}

TileValue tileFor(const Map& map, const Sprite& sprite, const QString& backdrop) {
    const auto known = std::ranges::find(atlasTiles, Cell{sprite.source.x(), sprite.source.y()}, &AtlasTile::place);
    if (known == atlasTiles.end())
        return map.idOf(backdrop, sprite.solid ? "ground" : "wall");
    return map.idOf(known->tileset, sprite.solid ? known->tile : "wall");
}

QRect sourceFor(const QString& tileset, bool ground, bool covered) {
    const auto fits = [&](const AtlasTile& each) {
        return tileset == QLatin1String(each.tileset) && ground == (std::string_view(each.tile) == "ground");
    };
    auto found = std::ranges::find_if(atlasTiles, fits);
    if (found == atlasTiles.end())
        found = atlasTiles.begin();
    // The first ground of each terrain is its surface, and the second what lies under that.
    const Cell place = (ground && covered ? found + 1 : found)->place;
    return {place.x, place.y, unitsPerTile, unitsPerTile};
}

QString backdropFor(const QRect& source) {
    for (const auto& [name, known] : backgrounds)
        if (known.topLeft() == source.topLeft())
            return name;
    return backgrounds.front().first;
}

QRect backgroundFor(const QString& backdrop) {
    for (const auto& [name, source] : backgrounds)
        if (backdrop == QLatin1String(name))
            return source;
    return backgrounds.front().second;
}

QString SpriteList::toText() const {
    QStringList lines{"map " + numbersText({background, screen}, pixels.width, pixels.height)};
    for (const Sprite& sprite : sprites)
        lines << (sprite.solid ? "solid " : "scenery ") +
                     numbersText({sprite.source, sprite.first}, sprite.across, sprite.up) +
                     (sprite.name.isEmpty() ? QString() : ' ' + QUrl::toPercentEncoding(sprite.name));
    return lines.join(u'\n');
}

SpriteList SpriteList::fromText(const QString& text) {
    SpriteList spriteList;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(u' ');
        const auto number = [&](int index, int least, int most) {
            return std::clamp(words.value(index).toInt(), least, most);
        };
        const auto rectangle = [&](int index) {
            return QRect(number(index, -largest, largest), number(index + 1, -largest, largest),
                         number(index + 2, 1, largest), number(index + 3, 1, largest));
        };
        const QRect second = rectangle(5);
        if (words[0] == u"map")
            spriteList = {.pixels = {number(9, 0, largest), number(10, 0, largest)},
                          .background = rectangle(1),
                          .screen = second};
        else
            spriteList.sprites.push_back({.solid = words[0] == u"solid",
                                          .source = rectangle(1),
                                          .first = second,
                                          .across = number(9, 0, largest / second.width()),
                                          .up = number(10, 0, largest / second.height()),
                                          .name = QUrl::fromPercentEncoding(words.value(11).toUtf8())});
    }
    return spriteList;
}

} // namespace fuseyard::classic
