#include "gamecore/map/tileset.h"

#include "gamecore/base/indexing.h"

#include <QCryptographicHash>

namespace fuseyard {

const Tile& Tileset::tile(int number) const {
    static const Tile plain;
    return hasIndex(tiles, number) ? at(tiles, number) : plain;
}

Tile& Tileset::editTile(int number) {
    tiles.resize(std::max(tiles.size(), static_cast<std::size_t>(number) + 1));
    return at(tiles, number);
}

void Tileset::setImage(TileImage picture) {
    art = QCryptographicHash::hash(picture.bytes, QCryptographicHash::Sha256).toHex().left(16);
    for (const int length : {picture.tile.width, picture.tile.height, picture.margin, picture.spacing})
        art += u' ' + QString::number(length);
    image = std::move(picture);
}

} // namespace fuseyard
