#include "gamecore/formats/import/readings.h"

#include "gamecore/formats/import/keywords.h"

#include <ranges>

namespace fuseyard {
namespace {

using LayerTest = std::function<bool(const LayerEvidence&)>;

LayerTest hasHint(LayerHint hint) {
    return [hint](const LayerEvidence& layer) { return layer.hint == hint; };
}

/// A layer that is to collide, although its tileset marks none of its tiles, collides as a whole.
std::optional<Collision> overrulingFor(const LayerEvidence& layer) {
    const bool needsIt = layer.painted > 0 && layer.colliding == 0 && !layer.isIntegerGrid;
    return needsIt ? std::optional(Collision::Solid) : std::nullopt;
}

/// Lists the readings of a level that is seen from the side.
class SideViewReadings {
public:
    explicit SideViewReadings(std::span<const LayerEvidence> layers) {
        // Where LDtk has integer grids, its other layers only draw them.
        const bool hasGrids = std::ranges::any_of(layers, &LayerEvidence::isIntegerGrid);
        for (const LayerEvidence& layer : layers) {
            const bool leavesNoRoom = layer.isFull() && layer.colliding >= layer.painted;
            if (layer.special && !hasGrids)
                m_special[layer.name] = layer.special;
            else if (layer.hint != LayerHint::Never && !leavesNoRoom && layer.isIntegerGrid == hasGrids)
                m_layers.push_back(layer);
        }
    }

    std::vector<Reading> list(bool hasSolidFigures) {
        const auto isMarked = [](const LayerEvidence& layer) {
            return layer.hasMarkedTiles && layer.hint > LayerHint::Scenery;
        };
        addIfPainted(all(hasHint(LayerHint::Collisions)));
        addIfPainted(all(isMarked));
        if (hasSolidFigures)
            add({});
        const Reading ground = all(hasHint(LayerHint::Ground));
        addIfPainted(ground);
        for (const LayerHint hint : {LayerHint::None, LayerHint::Front})
            for (const LayerEvidence& layer : std::views::reverse(m_layers))
                if (layer.hint == hint && !layer.isEmpty)
                    addWithAndWithout(layer, ground);
        addIfPainted(all(hasHint(LayerHint::None)));
        if (m_readings.empty())
            addLastResorts();
        return std::move(m_readings);
    }

private:
    Reading all(const LayerTest& wanted) const {
        Reading reading;
        for (const LayerEvidence& layer : m_layers)
            if (wanted(layer))
                reading[layer.name] = overrulingFor(layer);
        return reading;
    }

    void addWithAndWithout(const LayerEvidence& layer, Reading ground) {
        add({{layer.name, overrulingFor(layer)}});
        ground[layer.name] = overrulingFor(layer);
        add(std::move(ground));
    }

    /// A level that is not drawn yet gets a layer to paint its ground on. Scenery is tried only after that.
    void addLastResorts() {
        const auto best = std::ranges::max_element(std::views::reverse(m_layers), {}, &LayerEvidence::hint).base();
        if (m_layers.empty() || std::prev(best)->hint == LayerHint::Scenery)
            add({});
        else
            add({{std::prev(best)->name, std::nullopt}});
        for (const LayerEvidence& layer : std::views::reverse(m_layers))
            if (!layer.isEmpty && !layer.isFull())
                add({{layer.name, overrulingFor(layer)}});
    }

    void addIfPainted(Reading reading) {
        const auto isPainted = [&](const LayerEvidence& layer) {
            return !layer.isEmpty && reading.contains(layer.name);
        };
        if (std::ranges::any_of(m_layers, isPainted))
            add(std::move(reading));
    }

    /// Thin platforms beside other ground can be jumped through.
    void addLedges(Reading& reading) const {
        static const QRegularExpression platform = anyKeywordOf("platform");
        const auto isLedges = [](const LayerEvidence& layer) {
            return layer.hint >= LayerHint::Ground && layer.words.contains(platform) && layer.thin > 0.8 &&
                   !layer.isIntegerGrid;
        };
        const auto isOtherGround = [&](const LayerEvidence& layer) {
            return reading.contains(layer.name) && !layer.isEmpty && !isLedges(layer);
        };
        if (std::ranges::any_of(m_layers, isOtherGround))
            for (const LayerEvidence& layer : m_layers)
                if (isLedges(layer))
                    reading[layer.name] = Collision::OneWay;
    }

    void add(Reading reading) {
        addLedges(reading);
        reading.insert(m_special.begin(), m_special.end());
        // The names of a grid's values say how they collide, so a grid of water or ladders belongs to every reading.
        for (const LayerEvidence& layer : m_layers)
            if (layer.isIntegerGrid && layer.hint > LayerHint::Scenery && specialCollisionOf(layer.words))
                reading.emplace(layer.name, std::nullopt);
        if (std::ranges::count(m_readings, reading) == 0)
            m_readings.push_back(std::move(reading));
    }

    std::vector<LayerEvidence> m_layers; ///< Those that may be the ground.
    Reading m_special;
    std::vector<Reading> m_readings;
};

} // namespace

std::vector<Reading> sideViewReadings(std::span<const LayerEvidence> layers, bool hasSolidFigures) {
    return SideViewReadings(layers).list(hasSolidFigures);
}

Reading topViewReading(std::span<const LayerEvidence> layers) {
    static const QRegularExpression walls =
        anyKeywordOf("wall|solid|obstacle|block|blocked|building|house|fence|cliff|rock|tree|lava|river|lake");
    const auto marksCollisions = [](const LayerEvidence& layer) {
        return layer.hint == LayerHint::Collisions && !layer.isEmpty;
    };
    const bool hasCollisionLayer = std::ranges::any_of(layers, marksCollisions);
    Reading reading;
    for (const LayerEvidence& layer : layers) {
        if (layer.hint <= LayerHint::Front || (layer.isFull() && layer.colliding >= layer.painted))
            continue;
        const bool isWalls = layer.hasMarkedTiles || layer.words.contains(walls) || layer.isIntegerGrid;
        if (hasCollisionLayer ? layer.hint == LayerHint::Collisions : isWalls)
            reading[layer.name] = overrulingFor(layer);
    }
    return reading;
}

void applyReading(Map& map, const Reading& reading) {
    for (Level& level : map.levels) {
        for (Layer& layer : level.layers) {
            const auto found = reading.find(layer.name);
            layer.solid = found != reading.end() && !layer.image && !layer.rules;
            layer.collision = layer.solid ? found->second : std::nullopt;
        }
    }
}

} // namespace fuseyard
