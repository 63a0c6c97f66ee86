#include "editor/games/platformer/platformer_editing.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/content.h"

namespace fuseyard::platformer {
namespace {

void setLength(const Document& document, Object& object, const char* name, double units, double least, double most) {
    setObjectProperty(document, object, name, formatNumber(std::round(std::clamp(units, least, most))));
}

Result<Properties> readClassicSettings(const QString& path, const Map& map, Warnings& warnings) {
    return catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(valueOrThrow(readFile(path)));
        if (!classic::isConfig(root) || map.game != "platformer")
            root.refuse(phrase("only the classic game's config.yaml can be taken, and only by a platformer map"));
        Map changed = map;
        for (const classic::Setting& setting : classic::readConfig(root, warnings))
            changed.settings[setting.key] = setting.value;
        // This refuses settings with which the map could not be played.
        valueOrThrow(buildContent(changed));
        return changed.settings;
    });
}

/// Edits levels that are seen from the side, in which objects need ground to stand on.
class PlatformerEditing final : public GameEditing {
public:
    std::vector<PaletteEntry> palette(const Document& document) const override { return defaultPalette(document); }
    bool objectsOnCells() const override { return false; }
    bool sideView() const override { return true; }
    QStringList backdrops() const override { return builtin::backdropNames(); }

    std::optional<SettingsImport> settingsImport() const override {
        return SettingsImport{.label = phrase("&Take Classic Settings..."),
                              .dialogTitle = phrase("Choose the classic game's config.yaml"),
                              .fileFilter = phrase("Settings (*.yaml *.yml);;All files (*)"),
                              .undoLabel = phrase("Take classic settings"),
                              .read = readClassicSettings};
    }

    QString placementProblem(const Document& document, const Object& object) const override {
        const Map& map = document.map();
        const Entity entity = entityOf(document, object);
        const Prefab* prefab = findNamed(document.prefabs(), object.prefab);
        if (!prefab || prefab->anywhere || entity.has<Solid>() || entity.has<Mover>())
            return {};
        const std::vector<Collision> kinds = map.collisions();
        const Terrain terrain = solidTerrainOf(document, kinds);
        const Box box = map.boxOf(object, prefab);
        if (terrain.blocks(box))
            return phrase("It is inside a wall");
        if (entity.hasAny<Item, PowerUp, Key, Flying>())
            return {};
        if (terrain.dangerAt(box) != Collision::None)
            return phrase("It is on spikes");
        if (terrain.sweepY(box, tileLength) == tileLength)
            return phrase("It has no ground to stand on");
        return {};
    }

    std::vector<Handle> handles(const Document& document, const Object& object) const override {
        const Entity entity = entityOf(document, object);
        const QRectF box = boundsOf(document, object);
        const QPointF middle = box.center();
        std::vector<Handle> handles;
        if (const auto* enemy = entity.tryGet<Enemy>()) {
            const auto setPatrol = [&document, box](Object& edited, QPointF to) {
                setLength(document, edited, "patrol", std::abs(to.x() - box.center().x()) - box.width() / 2, 0, 4096);
            };
            const QPointF extent(enemy->patrol.toDouble() + box.width() / 2, 0);
            handles.push_back({middle - extent, middle, setPatrol});
            handles.push_back({middle + extent, middle, setPatrol});
        }
        if (const auto* mover = entity.tryGet<Mover>()) {
            const auto setTravel = [&document, middle](Object& edited, QPointF to) {
                setLength(document, edited, "travel-x", to.x() - middle.x(), -8192, 8192);
                setLength(document, edited, "travel-y", to.y() - middle.y(), -8192, 8192);
            };
            const QPointF travel(mover->travelX.toDouble(), mover->travelY.toDouble());
            handles.push_back({middle + travel, middle, setTravel});
        }
        return handles;
    }
};

} // namespace

const GameEditing& editing() {
    static const PlatformerEditing instance;
    return instance;
}

} // namespace fuseyard::platformer
