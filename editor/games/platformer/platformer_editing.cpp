#include "editor/games/platformer/platformer_editing.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::platformer {
namespace {

void addTiles(const MapTileset& entry, std::vector<PaletteEntry>& palette) {
    TileValue id = entry.firstId;
    for (const Tile& tile : entry.tileset->tiles)
        palette.push_back({entry.tileset->label, tile.label, {}, id++});
}

class PlatformerEditing final : public GameEditing {
public:
    /// The level's own terrain, then the objects, then the other terrains.
    std::vector<PaletteEntry> palette(const Map& map, int level, std::span<const Prefab> prefabs) const override {
        const auto matchesBackdrop = [&](const MapTileset& entry) {
            return entry.tileset->name == at(map.levels, level).backdrop;
        };
        std::vector<PaletteEntry> entries;
        for (const MapTileset& entry : map.tilesets)
            if (matchesBackdrop(entry))
                addTiles(entry, entries);
        for (const Prefab& prefab : prefabs)
            if (!prefab.group.isEmpty())
                entries.push_back(entryOf(prefab));
        for (const MapTileset& entry : map.tilesets)
            if (!matchesBackdrop(entry))
                addTiles(entry, entries);
        return entries;
    }

    bool objectsOnCells() const override { return false; }
    bool layered() const override { return true; }
    bool linksLevels() const override { return false; }
};

} // namespace

const GameEditing& editing() {
    static const PlatformerEditing instance;
    return instance;
}

} // namespace fuseyard::platformer
