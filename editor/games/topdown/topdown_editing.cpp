#include "editor/games/topdown/topdown_editing.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/conversions/bombeirb_to_topdown.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/topdown_game.h"
#include "gamecore/games/topdown/rules/waves.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

#include <QLineF>

namespace fuseyard::topdown {
namespace {

/// Edits levels that are seen from above, with numbered spawn points and a table of waves.
class TopdownEditing final : public GameEditing {
public:
    std::vector<PaletteEntry> palette(const Document& document) const override { return defaultPalette(document); }
    bool objectsOnCells() const override { return false; }
    bool sideView() const override { return false; }
    QStringList backdrops() const override { return builtin::floorNames(); }

    QString placementProblem(const Document& document, const Object& object) const override {
        const Prefab* prefab = findNamed(document.prefabs(), object.prefab);
        if (!prefab || prefab->anywhere || prefab->resizable)
            return {};
        const std::vector<Collision> kinds = document.map().collisions();
        const bool isBlocked = solidTerrainOf(document, kinds).blocks(document.map().boxOf(object, prefab));
        return isBlocked ? phrase("It is inside a wall") : QString();
    }

    std::vector<Handle> handles(const Document& document, const Object& object) const override {
        const Entity entity = entityOf(document, object);
        if (!entity.has<NumberedSpawn>())
            return {};
        const QPointF middle = boundsOf(document, object).center();
        const QPointF tip = middle + QLineF::fromPolar(2 * unitsPerTile, -entity.get<NumberedSpawn>().facing).p2();
        const auto setFacing = [&document, middle](Object& edited, QPointF to) {
            constexpr int step = 15;
            const int degrees = qRound((fullTurn - QLineF(middle, to).angle()) / step) * step % fullTurn;
            setObjectProperty(document, edited, "facing", QString::number(degrees));
        };
        return {{tip, middle, setFacing}};
    }

    /// A new spawn takes the lowest number that is free.
    void objectPlaced(Map& map, int level) const override {
        auto& objects = at(map.levels, level).objects.edit();
        if (basePrefabOf(map, objects.back()) != "spawn")
            return;
        std::set<int> taken;
        for (const Object& other : std::span(objects).first(objects.size() - 1))
            if (basePrefabOf(map, other) == "spawn")
                taken.insert(std::max(1, propertyOf(other.properties, "number").toInt()));
        int number = 1;
        while (taken.contains(number))
            ++number;
        objects.back().properties.erase("number");
        if (number > 1)
            objects.back().properties["number"] = QString::number(number);
    }

    void furnishLevel(const Document& document, Level& level) const override {
        const Prefab& spawn = *findNamed(document.prefabs(), "spawn");
        const QPointF middle = QPointF(level.size.width, level.size.height) * unitsPerTile / 2;
        const QPointF corner = toPixels(document.map(), middle - QPointF(spawn.width, spawn.height) / 2);
        addObjectsKeepingLinks(level, {{.id = {}, .prefab = spawn.name, .x = corner.x(), .y = corner.y()}}, [] {});
    }

    void furnishBlankMap(const Document& model, Level& level, const QString& mode, int players) const override {
        for (int seat = 0; seat < players; ++seat) {
            const Cell cell{(seat + 1) * level.size.width / (players + 1), level.size.height * 3 / 4};
            addObjectAt(model, level, "spawn", cell, {{"number", QString::number(seat + 1)}});
        }
        if (mode == u"defence")
            addObjectAt(model, level, "monster-gate", {level.size.width / 2, 2});
    }

    std::optional<MapTable> table(const Map& map) const override {
        const QString mode = map.mode.isEmpty() ? QString(game().defaultMode(map).name) : map.mode;
        if (mode != "defence")
            return std::nullopt;
        return MapTable{.key = wavesProperty,
                        .title = phrase("Waves (the last repeats)"),
                        .columns = {phrase("Runners"), phrase("Brutes"), phrase("Throwers")},
                        .text = formatWaves(wavesOf(map)),
                        .largestNumber = mostOfAKind,
                        .mostRows = mostWaves};
    }

    std::optional<Conversion> conversion() const override {
        return Conversion{phrase("Turn a Bombeirb Level into a Top-&down Map"), "bombeirb", fromBombeirb};
    }
};

} // namespace

const GameEditing& editing() {
    static const TopdownEditing instance;
    return instance;
}

} // namespace fuseyard::topdown
