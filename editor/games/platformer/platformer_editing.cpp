#include "editor/games/platformer/platformer_editing.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/physics/terrain.h"

namespace fuseyard::platformer {
namespace {

void setLength(const Document& document, Object& object, const char* name, double units, double least, double most) {
    setProperty(document, object, name, formatNumber(std::round(std::clamp(units, least, most))));
}

class PlatformerEditing final : public GameEditing {
public:
    std::vector<PaletteEntry> palette(const Document& document) const override { return tilesAndPrefabs(document); }
    bool objectsOnCells() const override { return false; }
    bool sideView() const override { return true; }
    QStringList backdrops() const override { return builtin::backdropNames(); }

    QString objection(const Document& document, const Object& object) const override {
        const Map& map = document.map();
        const Entity entity = entityOf(document, object);
        const Prefab* own = findNamed(document.prefabs(), object.prefab);
        if (!own || own->anywhere || entity.has<Solid>() || entity.has<Mover>())
            return {};
        const std::vector<Collision> kinds = map.collisions();
        const Terrain terrain = solidsIn(document, kinds);
        const Box box = map.boxOf(object, findNamed(document.prefabs(), object.prefab));
        if (terrain.blocks(box))
            return phrase("It is inside a wall");
        if (!entity.has<Item>() && terrain.touchesSpikes(box))
            return phrase("It is on spikes");
        return !entity.has<Item>() && terrain.sweepY(box, tileLength) == tileLength
                   ? phrase("It has no ground to stand on")
                   : QString();
    }

    std::vector<Handle> handles(const Document& document, const Object& object) const override {
        const Entity entity = entityOf(document, object);
        const QRectF box = boundsOf(document, object);
        const QPointF middle = box.center();
        std::vector<Handle> handles;
        for (const int side : {-1, 1}) {
            if (entity.has<Enemy>())
                handles.push_back(
                    {middle + QPointF(side * (entity.get<Enemy>().patrol.toDouble() + box.width() / 2), 0), middle,
                     [&document, box](Object& edited, QPointF to) {
                         setLength(document, edited, "patrol", std::abs(to.x() - box.center().x()) - box.width() / 2, 0,
                                   4096);
                     }});
        }
        if (const auto* mover = entity.tryGet<Mover>())
            handles.push_back({middle + QPointF(mover->travelX.toDouble(), mover->travelY.toDouble()), middle,
                               [&document, middle](Object& edited, QPointF to) {
                                   setLength(document, edited, "travel-x", to.x() - middle.x(), -8192, 8192);
                                   setLength(document, edited, "travel-y", to.y() - middle.y(), -8192, 8192);
                               }});

        return handles;
    }
};

} // namespace

const GameEditing& editing() {
    static const PlatformerEditing instance;
    return instance;
}

} // namespace fuseyard::platformer
