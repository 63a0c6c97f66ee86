#include "editor/games/platformer/platformer_editing.h"

#include "editor/document/objects.h"
#include "editor/games/platformer/adventure_levels.h"
#include "editor/games/platformer/path_handles.h"
#include "editor/games/platformer/playtest_start.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/map/assets.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/content.h"
#include "gamecore/rules/game.h"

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

/// Adds spawn points and flags in mirrored pairs. `start` is the cell of the one spawn point that the level has.
void addTeamParts(const Document& model, Level& level, Cell start, int players, bool hasFlags) {
    const auto mirrored = [&](Cell cell) { return Cell{level.size.width - 1 - cell.x, cell.y}; };
    for (int seat = 1; seat < players; ++seat) {
        const Cell left = start + Cell{seat / 2, 0};
        addObjectAt(model, level, "spawn", seat % 2 == 0 ? left : mirrored(left));
    }
    if (!hasFlags)
        return;
    addObjectAt(model, level, "red-flag", {0, start.y});
    addObjectAt(model, level, "blue-flag", mirrored({0, start.y}));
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
        const bool isWallItself = entity.has<Solid>() && !entity.has<Crate>();
        if (!prefab || prefab->anywhere || isWallItself || entity.has<Mover>())
            return {};
        const std::vector<Collision> kinds = map.collisions();
        Terrain terrain = solidTerrainOf(document, kinds);
        terrain.setOpenBottom(parseFlag(propertyOf(document.level().settings, "bottomless")).value_or(false));
        const Box box = map.boxOf(object, prefab);
        if (terrain.blocks(box))
            return phrase("It is inside a wall");
        const Collision danger = terrain.dangerAt(box);
        if (danger == Collision::Lava)
            return phrase("It is in lava");
        if (entity.hasAny<Item, PowerUp, Key, Flying, Crate>())
            return {};
        if (danger != Collision::None)
            return phrase("It is on spikes");
        // Players reach these while they swim.
        const bool isInWater = terrain.hasMedium(cellAt(box.centre()), Collision::Water);
        if (isInWater && !entity.hasAny<Enemy, Plate, Spring>())
            return {};
        if (terrain.sweepY(box, tileLength) == tileLength)
            return phrase("It has no ground to stand on");
        return {};
    }

    std::vector<Handle> handles(const Document& document, const Object& object) const override {
        const Entity entity = entityOf(document, object);
        const QRectF box = boundsOf(document, object);
        const QPointF middle = box.center();
        std::vector<Handle> handles = pathHandles(document, object);
        if (const auto* enemy = entity.tryGet<Enemy>()) {
            const auto setPatrol = [&document, box](Object& edited, QPointF to) {
                setLength(document, edited, "patrol", std::abs(to.x() - box.center().x()) - box.width() / 2, 0, 4096);
            };
            const QPointF extent(enemy->patrol.toDouble() + box.width() / 2, 0);
            handles.push_back({middle - extent, middle, setPatrol});
            handles.push_back({middle + extent, middle, setPatrol});
        }
        return handles;
    }

    LinkRule linkRule(const QString& key) const override {
        if (key == u"target")
            return {
                .target = &Door::info, .crossesLevels = true, .requirement = phrase("A door leads to another door.")};
        if (key == u"gate" || key == u"switch.gate")
            return {.target = &Gate::info,
                    .acceptsScripted = key != u"gate",
                    .crossesLevels = true,
                    .requirement = phrase("This link needs a gate.")};
        return {};
    }

    std::vector<TextProperty> mapTexts(const Map& map) const override {
        if (!isCampaign(map))
            return {};
        return {{"ending", phrase("Ending"), phrase("What players read when they have won the adventure"), true}};
    }

    std::vector<TextProperty> levelTexts(const Map& map) const override {
        if (!isCampaign(map))
            return {};
        return {{"subtitle", phrase("Subtitle"),
                 phrase("The line below the level's name on its title card in an adventure")}};
    }

    QStringList ownFormats() const override { return {classic::fileFormat.name()}; }

    bool isCampaign(const Map& map) const override { return map.mode == adventureModeName; }
    QString campaignMode() const override { return adventureModeName; }
    bool showsLevelNumbers() const override { return false; }
    void furnishLevel(const Document& document, Level& level) const override { addGroundAndSpawn(document, level); }

    void furnishBlankMap(const Document& model, Level& level, const QString& mode, int players) const override {
        addGroundAndSpawn(model, level);
        const QRectF first = boundsOf(model, level.objects->front());
        const Cell start = cellOf({first.center().x(), first.bottom() - 1});
        if (findMode(mode)->hasTeams) {
            addTeamParts(model, level, start, players, mode == u"capture-the-flag");
            return;
        }
        const bool needsGoal = mode != u"deathmatch";
        // Opponents are spread over the level, racers stand side by side, and a team shares one spawn point.
        const int spacing = needsGoal ? 1 : (level.size.width - start.x) / players;
        for (int seat = 1; seat < players && mode != adventureModeName; ++seat)
            addObjectAt(model, level, "spawn", start + Cell{seat * spacing, 0});
        if (needsGoal)
            addObjectAt(model, level, "goal", {level.size.width - 2, start.y});
    }

    std::vector<LevelExit> exits(const Document& document) const override {
        return isCampaign(document.map()) ? adventureExits(document) : std::vector<LevelExit>();
    }

    QString preparePlaytest(const Document& document, const Content& content, World& world,
                            std::optional<Vec> cursor) const override {
        startAtDoorWithoutSpawn(content, world);
        return giveEarlierFinds(world, exits(document), cursor);
    }
};

} // namespace

const GameEditing& editing() {
    static const PlatformerEditing instance;
    return instance;
}

} // namespace fuseyard::platformer
