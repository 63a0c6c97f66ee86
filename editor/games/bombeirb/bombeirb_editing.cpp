#include "editor/games/bombeirb/bombeirb_editing.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/bombeirb_dialect.h"

namespace fuseyard::bombeirb {
namespace {

QString prizeLabel(Prize prize) {
    const QStringList labels{phrase("nothing"),  phrase("range -1"),  phrase("range +1"), phrase("bombs -1"),
                             phrase("bombs +1"), phrase("a monster"), phrase("a life"),   phrase("a key")};
    return labels[static_cast<int>(prize)];
}

class BombeirbEditing final : public GameEditing {
public:
    /// By meaning. What the map's dialect has no value for is left out.
    std::vector<PaletteEntry> palette(const Map& map, int level, std::span<const Prefab> prefabs) const override {
        std::vector<PaletteEntry> entries;
        const auto add = [&](const QString& group, const QString& label, const Meaning& meaning) {
            if (const auto value = findDialect(map.dialect)->valueOf(meaning, level))
                entries.push_back({group, label, {}, *value});
        };
        const QString cast = phrase("Scenery and cast");
        add(cast, phrase("Stone"), {Kind::Stone});
        add(cast, phrase("Tree"), {Kind::Tree});
        add(cast, phrase("Monster"), {Kind::Monster});
        add(cast, phrase("Princess"), {Kind::Princess});
        for (const char* name : {"start", "spawn"})
            entries.push_back(entryOf(*findNamed(prefabs, name)));
        for (int prize = 0; prize <= static_cast<int>(Prize::Key); ++prize)
            add(phrase("Boxes"), phrase("Box with %1", prizeLabel(static_cast<Prize>(prize))),
                {Kind::Box, static_cast<Prize>(prize)});
        const QString items = phrase("Items");
        add(items, phrase("Key"), {Kind::Key});
        for (const Prize prize : {Prize::RangeDown, Prize::RangeUp, Prize::BombsDown, Prize::BombsUp, Prize::Life})
            add(items, phrase("Bonus: %1", prizeLabel(prize)), {Kind::Bonus, prize});
        for (int target = 0; target < countOf(map.levels); ++target) {
            if (target == level)
                continue;
            add(phrase("Doors"), phrase("Open door to level %1", target), {Kind::Door, Prize::None, target, true});
            add(phrase("Doors"), phrase("Closed door to level %1", target), {Kind::Door, Prize::None, target, false});
        }
        return entries;
    }

    bool objectsOnCells() const override { return true; }
    bool layered() const override { return false; }
    bool linksLevels() const override { return true; }

    /// A campaign has one start, so placing it moves it.
    void objectPlaced(Map& map, int level) const override {
        const Object placed = at(map.levels, level).objects->back();
        if (placed.prefab != "start")
            return;
        for (Level& each : map.levels)
            std::erase_if(each.objects.edit(), [](const Object& object) { return object.prefab == "start"; });
        at(map.levels, level).objects.edit().push_back(placed);
    }

    /// Doors to the level go with it, and the others keep leading where they led.
    void removingLevel(Map& map, int removed) const override {
        const Dialect& dialect = *findDialect(map.dialect);
        for (int level = 0; level < countOf(map.levels); ++level) {
            TileGrid& grid = at(map.levels, level).layers.front().tiles;
            forEachCell(grid.size(), [&](Cell cell) {
                Meaning door = dialect.meaningOf(grid.at(cell), level);
                if (door.kind != Kind::Door)
                    return;
                const bool orphaned = door.target == removed;
                const int newLevel = level - int{level > removed};
                door.target -= int{door.target > removed};
                if (orphaned)
                    grid.set(cell, 0);
                else if (dialect.meaningOf(grid.at(cell), newLevel) != door)
                    grid.set(cell, dialect.valueOf(door, newLevel).value_or(grid.at(cell)));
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
