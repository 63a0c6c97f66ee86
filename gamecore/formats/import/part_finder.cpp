#include "gamecore/formats/import/part_finder.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/import/figure_links.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/formats/import/part_words.h"
#include "gamecore/map/layer_tree.h"

#include <QLineF>

namespace fuseyard {
namespace {

/// Returns the value of the first property whose name matches, or an empty text.
QString valueUnder(const Object& object, const QRegularExpression& keys) {
    for (const auto& [key, value] : object.properties)
        if (!value.isEmpty() && wordsOf(key).contains(keys))
            return value;
    return {};
}

bool leadsToAnotherMap(const Object& door) {
    static const QRegularExpression keys = anyKeywordOf("level|map|scene|room|stage|next");
    static const QRegularExpression file(R"(\.(tmx|tmj|json)\z)");
    const auto namesAFile = [](const auto& property) { return property.second.contains(file); };
    return !valueUnder(door, keys).isEmpty() || std::ranges::any_of(door.properties, namesAFile);
}

bool needsAKey(const Object& door, const Part& part) {
    static const QRegularExpression keys = anyKeywordOf("lock|locked|key");
    const QString value = valueUnder(door, keys);
    return part.words.contains(keys) || (!value.isEmpty() && parseFlag(value).value_or(true));
}

bool isPassage(PartKind kind) {
    return kind == PartKind::Door || kind == PartKind::Teleporter;
}

/// Settles the parts of one level.
class LevelPartFinder {
public:
    LevelPartFinder(const Map& map, const Level& level, std::vector<Part>& parts, bool mapHasKeys)
        : m_objects(*level.objects), m_parts(parts), m_links(map, level, parts), m_mapHasKeys(mapHasKeys),
          m_isOnlyLevel(map.levels.size() == 1) {}

    void run() {
        forEach([this](int index) { dropWaypoint(index); });
        forEach([this](int index) { connect(index); });
        forEach([this](int index) { settleDoor(index); });
        keepSurestSpawns();
        chooseExitDoor();
        forEach([this](int index) { settleShape(index); });
    }

private:
    template <typename Visit>
    void forEach(Visit visit) {
        for (int index = 0; index < countOf(m_parts); ++index)
            visit(index);
    }

    std::vector<int> allOf(PartKind kind) const {
        std::vector<int> found;
        for (int index = 0; index < countOf(m_parts); ++index)
            if (at(m_parts, index).kind == kind)
                found.push_back(index);
        return found;
    }

    /// A line or a point that another figure names is where that one goes, whatever layer it lies in.
    void dropWaypoint(int index) {
        const Figure& figure = at(m_objects, index).figure;
        Part& part = at(m_parts, index);
        const bool isNamelessPoint = m_links.boundsOf(index).isNull() && part.certainty == SpawnCertainty::ByItsLayer;
        if ((isNamelessPoint || figure.shape == u"polyline") && !m_links.naming(index).empty())
            part.kind = PartKind::Marker;
    }

    void connect(int index) {
        Part& part = at(m_parts, index);
        if (part.kind == PartKind::Switch) {
            std::vector<int> others = m_links.namedBy(index);
            others.insert(others.end(), m_links.naming(index).begin(), m_links.naming(index).end());
            for (const int other : others) {
                Part& gate = at(m_parts, other);
                if (part.link.isEmpty() && (gate.kind == PartKind::Door || gate.kind == PartKind::Gate)) {
                    part.link = at(m_objects, other).id;
                    gate = {.kind = PartKind::Gate, .link = at(m_objects, index).id};
                }
            }
        } else if (isPassage(part.kind) && !leadsToAnotherMap(at(m_objects, index))) {
            for (const int other : m_links.namedBy(index))
                if (part.link.isEmpty() && isPassage(at(m_parts, other).kind))
                    joinPassages(index, other);
        }
    }

    void joinPassages(int entrance, int exit) {
        at(m_parts, entrance).link = at(m_objects, exit).id;
        at(m_parts, exit).kind = at(m_parts, entrance).kind;
        if (at(m_parts, exit).link.isEmpty() && m_links.namedBy(exit).empty())
            at(m_parts, exit).link = at(m_objects, entrance).id;
        m_passages.insert({entrance, exit});
    }

    void settleDoor(int index) {
        static const QRegularExpression wayIn(R"(\b(main|start|entrance|entry|spawn)\b)");
        static const QRegularExpression wayOut = anyKeywordOf("next|exit|end|goal|finish");
        Part& part = at(m_parts, index);
        const Object& object = at(m_objects, index);
        const bool isUnworkedGate = part.kind == PartKind::Gate && part.link.isEmpty();
        if (m_passages.contains(index) || (!isPassage(part.kind) && !isUnworkedGate))
            return;
        if (part.words.contains(wayIn))
            part = {.kind = PartKind::Spawn, .certainty = SpawnCertainty::Start};
        else if (part.words.contains(wayOut))
            part.kind = PartKind::Goal;
        else if (needsAKey(object, part) && !leadsToAnotherMap(object))
            part.kind = PartKind::Lock;
        else
            m_looseDoors.push_back(index);
    }

    void keepSurestSpawns() {
        SpawnCertainty surest = SpawnCertainty::None;
        for (const int index : allOf(PartKind::Spawn))
            surest = std::max(surest, at(m_parts, index).certainty);
        for (const int index : allOf(PartKind::Spawn))
            if (at(m_parts, index).certainty < surest)
                at(m_parts, index).kind = PartKind::Marker;
    }

    /// Without a goal, the way out is the furthest door that leads to another map, or else the level's only door.
    void chooseExitDoor() {
        const std::vector<int> spawns = allOf(PartKind::Spawn);
        const auto distanceOf = [&](int door) {
            return QLineF(m_links.boundsOf(door).center(), m_links.boundsOf(spawns.front()).center()).length();
        };
        std::vector<int> exits = m_looseDoors;
        if (exits.size() > 1 || !m_isOnlyLevel)
            std::erase_if(exits, [this](int door) { return !leadsToAnotherMap(at(m_objects, door)); });
        for (const int door : m_looseDoors)
            at(m_parts, door).kind = PartKind::Unknown;
        if (exits.empty() || spawns.empty() || !allOf(PartKind::Goal).empty())
            return;
        if (const int furthest = std::ranges::max(exits, {}, distanceOf); distanceOf(furthest) > 2 * unitsPerTile)
            at(m_parts, furthest).kind = PartKind::Goal;
    }

    /// Gives up the parts that lack what they need, and fits the others to their shapes.
    void settleShape(int index) {
        static const QRegularExpression textKeys =
            anyKeywordOf("text|message|msg|info|hint|dialog|dialogue|content|description|label");
        Part& part = at(m_parts, index);
        const Object& object = at(m_objects, index);
        if (part.kind == PartKind::Sign)
            part.text = valueUnder(object, textKeys);
        if ((part.kind == PartKind::Sign && part.text.isEmpty()) || (part.kind == PartKind::Lock && !m_mapHasKeys) ||
            (part.kind == PartKind::Switch && part.link.isEmpty()))
            part.kind = PartKind::Unknown;
        if (part.kind == PartKind::Platform || part.kind == PartKind::MovingPlatform || part.kind == PartKind::Saw ||
            part.kind == PartKind::Hazard)
            m_links.findTrack(index, part);
        if (!part.track.empty())
            part.kind =
                part.kind == PartKind::Saw || part.kind == PartKind::Hazard ? PartKind::Saw : PartKind::MovingPlatform;
        if (part.kind == PartKind::Platform)
            settleStillPlatform(index);
        settleOddShape(index);
    }

    /// A thin one is a ledge. Many games call all their ground "platforms", and draw that thick. A picture is mostly
    /// a whole tile high, however thin it looks.
    void settleStillPlatform(int index) {
        const Figure& figure = at(m_objects, index).figure;
        const double thickest = unitsPerTile * (figure.tile != 0 ? 1.25 : 0.75);
        const bool isThin = m_links.boundsOf(index).height() < thickest && figure.shape != u"polygon";
        at(m_parts, index).kind = PartKind::Area;
        at(m_parts, index).collision = isThin ? Collision::OneWay : Collision::Solid;
    }

    /// A prefab is an upright box, so only an area can have another shape. An area needs some extent.
    void settleOddShape(int index) {
        const Figure& figure = at(m_objects, index).figure;
        Part& part = at(m_parts, index);
        const bool hasCorners = figure.shape == u"polygon" || figure.shape == u"polyline";
        const bool isDangerous = part.kind == PartKind::Hazard || part.kind == PartKind::KillZone;
        if (isDangerous && (hasCorners || figure.rotation != 0)) {
            part.kind = PartKind::Area;
            part.collision = Collision::Spikes;
        } else if (part.kind == PartKind::Area ? m_links.boundsOf(index).isNull() : hasCorners) {
            part.kind = PartKind::Marker;
        }
    }

    std::span<const Object> m_objects;
    std::vector<Part>& m_parts;
    FigureLinks m_links;
    bool m_mapHasKeys;
    bool m_isOnlyLevel;
    std::set<int> m_passages;      ///< The doors and teleporters that are linked with another.
    std::vector<int> m_looseDoors; ///< Those of which nothing is known yet.
};

} // namespace

std::vector<std::vector<Part>> findParts(const Map& map) {
    PartClassifier classifier(map);
    std::vector<std::vector<Part>> parts;
    bool hasKeys = false;
    for (const Level& level : map.levels) {
        const ObjectLayerLookup layers(level);
        std::vector<Part>& ofLevel = parts.emplace_back();
        for (const Object& object : *level.objects) {
            const int layer = layers.indexOf(object);
            ofLevel.push_back(classifier.classify(object, layer >= 0 ? &at(level.objectLayers, layer) : nullptr));
            hasKeys |= ofLevel.back().kind == PartKind::Key;
        }
    }
    for (int index = 0; index < countOf(parts); ++index)
        LevelPartFinder(map, at(map.levels, index), at(parts, index), hasKeys).run();
    return parts;
}

} // namespace fuseyard
