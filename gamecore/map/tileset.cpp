#include "gamecore/map/tileset.h"

#include "gamecore/base/indexing.h"

#include <QCryptographicHash>

namespace fuseyard {

const Tile& Tileset::plainTile() const {
    static const auto plain = [] {
        std::array<Tile, collisionNames.size()> byCollision;
        for (int index = 0; index < countOf(byCollision); ++index)
            at(byCollision, index).collision = static_cast<Collision>(index);
        return byCollision;
    }();
    return plain[static_cast<std::size_t>(defaultCollision)];
}

const Tile& Tileset::tile(int number) const {
    return hasIndex(tiles, number) ? at(tiles, number) : plainTile();
}

Tile& Tileset::editTile(int number) {
    Q_ASSERT(number >= 0);
    tiles.resize(std::max(tiles.size(), static_cast<std::size_t>(number) + 1), plainTile());
    return at(tiles, number);
}

void Tileset::setImage(TileImage picture) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    // A collection may cut thousands of tiles from one image.
    std::map<const char*, int> seen;
    const auto add = [&](const ImageFile& file, std::initializer_list<int> numbers) {
        const auto [entry, isNew] = seen.try_emplace(file.bytes.constData(), countOf(seen));
        if (isNew)
            hash.addData(file.bytes);
        hash.addData(QByteArray::number(entry->second) + file.transparent.toUtf8());
        for (const int number : numbers)
            hash.addData(' ' + QByteArray::number(number));
    };
    add(picture.file, {picture.tile.width, picture.tile.height, picture.margin, picture.spacing, columns, count,
                       trueSize, offset.x, offset.y});
    if (keepsAspect)
        hash.addData("keeps aspect");
    for (const auto& [number, own] : pictures)
        add(own.file, {number, own.corner.x, own.corner.y, own.size.width, own.size.height});
    art = hash.result().toHex().left(16);
    image = std::move(picture);
}

} // namespace fuseyard
