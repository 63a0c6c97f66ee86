#include "gamecore/games/platformer/rules/neighbours.h"

#include "gamecore/base/text.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/world/components/attachments.h"

#include <QRect>

namespace fuseyard::platformer {
namespace {

/// Puts the doors into the levels of a world.
class PassageBuilder {
public:
    explicit PassageBuilder(const Map& map) : m_source(map), m_map(map), m_collisions(map.collisions()) {
        for (const Level& level : map.levels) {
            std::vector<const TileGrid*> layers;
            for (const Layer& layer : level.layers)
                if (layer.solid)
                    layers.push_back(&layer.tiles);
            m_terrains.emplace_back(level.size, std::move(layers), m_collisions);
            m_places.push_back(placeOf(level));
        }
    }

    Map build() {
        for (int first = 0; first < countOf(m_places); ++first) {
            for (int second = 0; second < countOf(m_places); ++second) {
                if (first == second || layerOf(first) != layerOf(second))
                    continue;
                join(first, second, {1, 0});
                join(first, second, {0, 1});
            }
        }
        return std::move(m_map);
    }

private:
    QString layerOf(int level) const { return propertyOf(at(m_source.levels, level).properties, "world-layer"); }

    /// Returns the level's cells in the world. They are empty if it has no place there.
    QRect placeOf(const Level& level) const {
        constexpr double farthest = 1e8;
        const std::optional<double> x = parseNumber(propertyOf(level.properties, "world-x"));
        const std::optional<double> y = parseNumber(propertyOf(level.properties, "world-y"));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > farthest)
            return {};
        return {qRound(*x / m_source.tilePixels.width), qRound(*y / m_source.tilePixels.height), level.size.width,
                level.size.height};
    }

    bool isOpen(int level, QPoint place) const {
        const QPoint cell = place - at(m_places, level).topLeft();
        const Collision kind = at(m_terrains, level).at({cell.x(), cell.y()});
        return kind == Collision::None || kind == Collision::OneWay || kind == Collision::Breakable || isMedium(kind);
    }

    /// Joins `second` if it lies against that side of `first`, which is the right or the bottom.
    void join(int first, int second, QPoint across) {
        constexpr int mostPassages = 2000;
        const QRect edge = at(m_places, first) & at(m_places, second).translated(-across);
        const QPoint along = across.transposed();
        const int length = across.x() != 0 ? edge.height() : edge.width();
        if (edge.isEmpty() || at(m_places, first).intersects(at(m_places, second)))
            return;
        // A hero is more than one cell tall.
        const int narrowest = across.x() != 0 ? 2 : 1;
        int open = 0;
        for (int step = 0; step <= length; ++step) {
            const QPoint place = edge.topLeft() + along * step;
            if (step < length && isOpen(first, place) && isOpen(second, place + across)) {
                ++open;
                continue;
            }
            if (open >= narrowest && m_passages < mostPassages)
                addPassage(first, second, QRect(place - along * open, place - along), across);
            open = 0;
        }
    }

    void addPassage(int first, int second, const QRect& opening, QPoint across) {
        const QString id = "passage " + QString::number(m_passages);
        ++m_passages;
        addDoor(first, opening, across, id, id + " back");
        addDoor(second, opening.translated(across), -across, id + " back", id);
    }

    /// The door is a thin strip along that side of the cells which faces `outwards`.
    void addDoor(int level, const QRect& cells, QPoint outwards, const QString& id, const QString& target) {
        constexpr double thickness = 1.0 / 16;
        QRectF strip(cells.translated(-at(m_places, level).topLeft()));
        if (outwards.x() > 0)
            strip.setLeft(strip.right() - thickness);
        else if (outwards.x() < 0)
            strip.setWidth(thickness);
        else if (outwards.y() > 0)
            strip.setTop(strip.bottom() - thickness);
        else
            strip.setHeight(thickness);
        const auto [across, down] = m_source.tilePixels;
        const Properties flags{{implied::unseen, "true"}, {implied::size, "true"}, {implied::trigger, "true"}};
        at(m_map.levels, level)
            .objects.edit()
            .push_back({.id = id,
                        .prefab = "door",
                        .x = strip.x() * across,
                        .y = strip.y() * down,
                        .width = strip.width() * across,
                        .height = strip.height() * down,
                        .properties = {{"target", target}},
                        .figure = {.shape = "rectangle", .implied = flags}});
    }

    const Map& m_source;
    Map m_map;
    std::vector<Collision> m_collisions;
    std::vector<Terrain> m_terrains;
    std::vector<QRect> m_places;
    int m_passages = 0;
};

} // namespace

bool joinsLevels(const Map& map) {
    return map.mode == u"adventure" && parseFlag(propertyOf(map.properties, joinsLevelsKey)).value_or(false);
}

Map withPassages(const Map& map) {
    return joinsLevels(map) ? PassageBuilder(map).build() : map;
}

bool crossesEdge(const Entity& hero, const Entity& door, GridSize level) {
    const Box box = hero.body().box();
    const Box strip = door.body().box();
    const Actions held = hero.get<Player>().held;
    if (!door.has<Trigger>() || !box.overlaps(strip))
        return false;
    // A hero arrives inside the other door, and must not be sent straight back.
    if (strip.width < strip.height)
        return strip.x <= 0_u ? has(held, Action::Left) && box.x <= 0_u
                              : has(held, Action::Right) && box.right() >= boxOf(level).right();
    return strip.y <= 0_u ? box.y <= 0_u : hero.get<Hero>().portal != door.id;
}

} // namespace fuseyard::platformer
