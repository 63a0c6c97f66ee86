#include "editor/games/bombeirb/bombeirb_editing.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/games/bombeirb/formats/reader.h"
#include "gamecore/nav/grid_search.h"

#include <set>

namespace fuseyard::bombeirb {
namespace {

QString lootLabel(Loot loot) {
    const QStringList labels{phrase("nothing"),  phrase("range -1"),  phrase("range +1"), phrase("bombs -1"),
                             phrase("bombs +1"), phrase("a monster"), phrase("a life"),   phrase("a key")};
    return labels[static_cast<int>(loot)];
}

CellType cellTypeAt(const Map& map, int level, Cell cell) {
    return dialectOf(map).cellTypeOf(at(map.levels, level).layers.front().tiles.at(cell), level);
}

/// `visit` may change the map.
template <typename Visit>
void forEachDoor(const Map& map, int level, Visit visit) {
    const TileGrid cells = at(map.levels, level).layers.front().tiles;
    const Dialect dialect = dialectOf(map);
    cells.forEachDifference(TileGrid(cells.size()), [&](Cell cell) {
        if (const CellType meaning = dialect.cellTypeOf(cells.at(cell), level); meaning.kind == Kind::Door)
            visit(cell, meaning);
    });
}

/// Makes a door on the free cell of level `from` that is nearest to `preferred`, and shows that level.
void makeDoor(Document& document, int from, int to, Cell preferred) {
    const Map map = document.map();
    if (!hasIndex(map.levels, from) || !hasIndex(map.levels, to))
        return;
    document.setLevelIndex(from);
    const GridSize size = document.level().size;
    const auto cell = nearestCell(size, {std::min(preferred.x, size.width - 1), std::min(preferred.y, size.height - 1)},
                                  [&](Cell candidate) {
                                      return cellTypeAt(map, from, candidate).kind == Kind::Floor &&
                                             objectsOn(document, QRect(candidate.x, candidate.y, 1, 1)).isEmpty();
                                  });
    if (!cell) {
        emit document.noticeRequested({phrase("Level %1 has no free cell for a door.", from + 1)});
        return;
    }
    const TileValue door = dialectOf(map).valueOf({Kind::Door, Loot::None, to, true}, from).value_or(0);
    document.editLevel(phrase("Make the door back"),
                       [&](Level& level) { level.layers.front().tiles.set(*cell, door); });
}

/// Edits campaigns whose back layer holds cell values, which the map's dialect gives their meaning.
class BombeirbEditing final : public GameEditing {
public:
    /// Lists cells by their meaning, and leaves out those for which the map's dialect has no value.
    std::vector<PaletteEntry> palette(const Document& document) const override {
        const int level = document.levelIndex();
        std::vector<PaletteEntry> entries;
        const auto add = [&](const QString& group, const QString& label, const CellType& meaning) {
            const auto value = dialectOf(document.map()).valueOf(meaning, level);
            if (value && document.layerIndex() == 0)
                entries.push_back({.group = group, .label = label, .tile = *value});
        };
        const QString cast = phrase("Scenery and cast");
        add(cast, phrase("Stone"), {Kind::Stone});
        add(cast, phrase("Tree"), {Kind::Tree});
        add(cast, phrase("Monster"), {Kind::Monster});
        add(cast, phrase("Princess"), {Kind::Princess});
        for (const char* name : {"start", "spawn"})
            entries.push_back(paletteEntryFor(*findNamed(document.prefabs(), name)));
        for (int loot = 0; loot <= static_cast<int>(Loot::Key); ++loot)
            add(phrase("Boxes"), phrase("Box with %1", lootLabel(static_cast<Loot>(loot))),
                {Kind::Box, static_cast<Loot>(loot)});
        const QString items = phrase("Items");
        add(items, phrase("Key"), {Kind::Key});
        for (const Loot loot : {Loot::RangeDown, Loot::RangeUp, Loot::BombsDown, Loot::BombsUp, Loot::Life})
            add(items, phrase("Bonus: %1", lootLabel(loot)), {Kind::Bonus, loot});
        for (int target = 0; target < countOf(document.map().levels); ++target) {
            if (target == level)
                continue;
            add(phrase("Doors"), phrase("Open door to level %1", target + 1), {Kind::Door, Loot::None, target, true});
            add(phrase("Doors"), phrase("Closed door to level %1", target + 1),
                {Kind::Door, Loot::None, target, false});
        }
        return entries;
    }

    bool objectsOnCells() const override { return true; }
    bool sideView() const override { return false; }
    int gameLayerCount() const override { return 1; }

    std::vector<MapOption> options(const Map& map) const override {
        if (map.gameOption(dialectKey).isEmpty())
            return {};
        const QStringList schemes(doorSchemeNames.begin(), doorSchemeNames.end());
        const MapOption dialect{.key = dialectKey,
                                .label = phrase("Dialect"),
                                .nameInHistory = phrase("the dialect"),
                                .choices = dialectNames()};
        const MapOption doors{
            .key = doorsKey,
            .label = phrase("Doors"),
            .nameInHistory = phrase("the door scheme"),
            .help =
                phrase("Whether a door leads to the level that its value names, or only to the previous or next level"),
            .choices = schemes,
            .defaultChoice = schemes.front()};
        return {dialect, doors};
    }

    QStringList ownFormats() const override { return {fileFormat.name()}; }
    QString openFolderLabel() const override { return phrase("Open a Bombeirb &Folder..."); }
    QStringList campaignsIn(const QString& folder) const override { return bombeirb::campaignsIn(folder); }

    QString placementProblem(const Document& document, const Object& object) const override {
        if (const Prefab* prefab = findNamed(document.prefabs(), object.prefab); prefab && prefab->anywhere)
            return {};
        const Cell cell = cellOf(boundsOf(document, object).center());
        const bool isFree = document.level().size.contains(cell) &&
                            cellTypeAt(document.map(), document.levelIndex(), cell).kind == Kind::Floor;
        return isFree ? QString() : phrase("It needs bare floor");
    }

    bool isUnique(const QString& prefab) const override { return prefab == "start"; }

    /// A campaign has one start, so placing it moves it.
    void objectPlaced(Map& map, int level) const override {
        const Object placed = at(map.levels, level).objects->back();
        if (!isUnique(placed.prefab))
            return;
        for (Level& each : map.levels)
            std::erase_if(each.objects.edit(), [](const Object& object) { return object.prefab == "start"; });
        at(map.levels, level).objects.edit().push_back(placed);
    }

    void tilePainted(Document& document, Cell cell) const override {
        const int level = document.levelIndex();
        const CellType door = cellTypeAt(document.map(), level, cell);
        if (door.kind != Kind::Door || !hasIndex(document.map().levels, door.target) ||
            std::ranges::count(links(document.map(), door.target), level, &LevelLink::target) > 0)
            return;
        emit document.noticeRequested(
            {phrase("Level %1 has no door back to level %2.", door.target + 1, level + 1),
             "door",
             {{phrase("Make the door back"),
               [&document, door, level, cell] { makeDoor(document, door.target, level, cell); }},
              {phrase("Leave it one-way")}}});
    }

    Map toPortableClip(const Map& clip, int level) const override {
        Map plain = clip;
        const Dialect dialect = dialectOf(clip);
        for (Layer& layer : plain.levels.front().layers)
            forEachCell(layer.tiles.size(), [&](Cell cell) {
                if (const CellType door = dialect.cellTypeOf(layer.tiles.at(cell), level);
                    door.kind == Kind::Door && door.target >= 0)
                    layer.tiles.set(cell, wideDoor(door));
            });
        return plain;
    }

    std::optional<TileValue> translateCellValue(TileValue value, const Map& clip, const Map& target,
                                                int level) const override {
        const CellType meaning = dialectOf(clip).cellTypeOf(value, level);
        const bool keepsValue =
            findDialect(clip.gameOption(dialectKey)) == findDialect(target.gameOption(dialectKey)) &&
            meaning.kind != Kind::Door;
        return keepsValue ? value : dialectOf(target).valueOf(meaning, level);
    }

    bool isCampaign(const Map&) const override { return true; }

    void furnishBlankMap(const Document& model, Level& level, const QString& mode, int players) const override {
        const int right = level.size.width - 1;
        const int bottom = level.size.height - 1;
        if (mode == u"campaign") {
            addObjectAt(model, level, "start", {1, 1});
            const TileValue princess = dialectOf(model.map()).valueOf({Kind::Princess}, 0).value_or(0);
            level.layers.front().tiles.set({right - 1, bottom - 1}, princess);
            return;
        }
        const std::array<Cell, 8> places{{{0, 0},
                                          {right, bottom},
                                          {right, 0},
                                          {0, bottom},
                                          {right / 2, 0},
                                          {right / 2, bottom},
                                          {0, bottom / 2},
                                          {right, bottom / 2}}};
        for (int seat = 0; seat < players; ++seat)
            addObjectAt(model, level, "spawn", at(places, seat));
    }

    std::vector<LevelLink> links(const Map& map, int level) const override {
        std::set<LevelLink> found;
        forEachDoor(map, level, [&](Cell, const CellType& door) { found.insert({door.target, door.open}); });
        return {found.begin(), found.end()};
    }

    void renumberLevels(Map& map, const std::vector<int>& numbers) const override {
        const Dialect dialect = dialectOf(map);
        for (int level = 0; level < countOf(map.levels); ++level) {
            TileGrid& cells = at(map.levels, level).layers.front().tiles;
            forEachDoor(map, level, [&](Cell cell, CellType door) {
                if (!hasIndex(numbers, door.target))
                    return;
                door.target = at(numbers, door.target);
                if (door.target < 0)
                    cells.set(cell, 0);
                else if (dialect.cellTypeOf(cells.at(cell), at(numbers, level)) != door)
                    cells.set(cell, dialect.valueOf(door, at(numbers, level)).value_or(0));
            });
        }
    }
};

} // namespace

const GameEditing& editing() {
    static const BombeirbEditing instance;
    return instance;
}

} // namespace fuseyard::bombeirb
