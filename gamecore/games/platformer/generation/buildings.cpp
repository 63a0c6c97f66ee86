#include "gamecore/games/platformer/generation/buildings.h"

namespace fuseyard::platformer::generation {
namespace {

void drawRoof(Stretch& stretch, const Block& slab, Roof roof) {
    stretch.fill(Material::Brick, slab);
    const int row = slab.y + 1;
    if (roof == Roof::Gable) {
        constexpr int inset = 2;
        for (int tier = 1; tier <= 2 && slab.width > 2 * inset * tier + 1; ++tier)
            stretch.fill(Material::Brick, {slab.x + inset * tier, slab.y + tier, slab.width - 2 * inset * tier});
    } else if (roof == Roof::Battlements) {
        for (int offset = 0; 2 * offset < slab.width - 2; offset += 3) {
            stretch.fill(Material::Brick, {slab.x + offset, row});
            stretch.fill(Material::Brick, {slab.x + slab.width - 1 - offset, row});
        }
    } else {
        for (int offset = 1; offset + 2 < slab.width; offset += 4) {
            stretch.fill(Material::SlopeUp, {slab.x + offset, row});
            stretch.fill(Material::Ground, {slab.x + offset + 1, row});
        }
    }
}

} // namespace

void drawBuilding(Stretch& stretch, const Block& room, Roof roof) {
    constexpr int windowSpacing = 5;
    constexpr int storeyRows = 4;
    stretch.fill(Material::Air, room);
    stretch.fill(Material::Wall, room);
    const int windows = (room.width - 3) / windowSpacing;
    const int first = room.x + (room.width - (windows - 1) * windowSpacing - 1) / 2;
    for (int row = room.height - 3; row >= 2; row -= storeyRows)
        for (int index = 0; index < windows; ++index)
            stretch.fill(Material::Window, {first + index * windowSpacing, room.y + row, 1, 2});
    for (const int side : {room.x, room.x + room.width - 1})
        stretch.fill(Material::Brick, {side, room.y + doorwayRows, 1, room.height - doorwayRows});
    drawRoof(stretch, {room.x - 1, room.y + room.height, room.width + 2}, roof);
}

void digRoom(Stretch& stretch, const Block& room) {
    stretch.fill(Material::Air, room);
    stretch.fill(Material::Wall, room);
}

void drawIsland(Stretch& stretch, const Block& top) {
    stretch.fill(Material::Ground, {top.x, top.y, top.width});
    if (top.width > 2)
        stretch.fill(Material::Ground, {top.x + 1, top.y - 1, top.width - 2});
}

void drawTrestle(Stretch& stretch, const Block& ledge, int ground) {
    const int postWidth = 2 - ledge.width % 2;
    stretch.fill(Material::Wall, {ledge.x + (ledge.width - postWidth) / 2, ground, postWidth, ledge.y - ground + 1});
    stretch.fill(Material::Ledge, {ledge.x, ledge.y, ledge.width});
}

void drawClimb(Stretch& stretch, const Block& shaft, const Style& style) {
    constexpr int ledgeSpacing = 3;
    if (style.allows("ladders")) {
        stretch.fill(Material::Ladder, {shaft.x + shaft.width - 1, shaft.y, 1, shaft.height});
        return;
    }
    if (!style.allows("ledges")) {
        stretch.fill(Material::Brick, {shaft.x + 1, shaft.y, 1, shaft.height - ledgeSpacing});
        return;
    }
    // Each ledge leaves a part of the shaft open, because a player cannot drop through one.
    const int width = std::max(1, shaft.width - 2);
    for (int row = shaft.height - ledgeSpacing; row > 0; row -= ledgeSpacing)
        stretch.fill(Material::Ledge, {shaft.x + shaft.width - width, shaft.y + row - 1, width});
}

int digPit(Stretch& stretch, int columns, int brim, Pit pit) {
    const int x = stretch.width();
    if (pit == Pit::Bottomless) {
        constexpr int belowAnyLevel = -256;
        stretch.sunken(columns, Stretch::bottomless);
        return belowAnyLevel;
    }
    const int bottom = brim - (pit == Pit::Safe ? 2 : 3);
    stretch.sunken(columns, bottom);
    if (pit == Pit::Spikes)
        stretch.fill(Material::Spikes, {x, bottom, columns});
    if (pit == Pit::Lava)
        stretch.fill(Material::Lava, {x, bottom, columns, 2});
    return bottom;
}

} // namespace fuseyard::platformer::generation
