#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/world_scene.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"

namespace fuseyard::test {

/// Writes, opens and draws Tiled maps of 6 x 4 cells of 8 pixels, with a tileset of 3 x 2 tiles whose colours
/// `colourAt` gives.
class SmallTiledMaps {
protected:
    SmallTiledMaps() {
        m_folder.write("sheet.png", sheetImage({3, 2}));
        m_folder.write("tall.png", sheetImage({1, 2}));
    }

    static constexpr auto sheetTileset = "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' columns='3'>"
                                         "<image source='sheet.png' width='24' height='16'/></tileset>";

    Folder m_folder;
    SpriteCache m_sprites;

    OpenedMap open(const QByteArray& inside, const QByteArray& attributes = {},
                   const QByteArray& tilesets = sheetTileset) const {
        const QByteArray start = "<map orientation='orthogonal' width='6' height='4' tilewidth='8' tileheight='8' "
                                 "backgroundcolor='#ffffff' ";
        return must(openMap(m_folder.write("map.tmx", start + attributes + '>' + tilesets + inside + "</map>")));
    }

    /// `cells` has the gid for each index of a cell that is not empty.
    static QByteArray layerOf(const QByteArray& attributes, const std::map<int, TileValue>& cells) {
        QByteArrayList numbers(24, "0");
        for (const auto& [index, gid] : cells)
            numbers[index] = QByteArray::number(gid);
        return "<layer " + attributes + "><data encoding='csv'>" + numbers.join(',') + "</data></layer>";
    }

    static QByteArray groundOf(const QByteArray& attributes = {}) {
        return layerOf("name='Ground' " + attributes, {{18, 2}, {19, 2}, {20, 2}, {21, 2}, {22, 2}, {23, 2}});
    }

    /// Each pixel of the picture is one of the map's.
    QImage pictureOf(const Map& map) { return renderLevel(m_sprites, map, 0, toRect(map.levels[0].size), 0.25); }

    static QStringList problemCodesOf(const Map& map) {
        QStringList codes;
        for (const Problem& problem : validateMap(map).problems)
            codes << problem.code;
        return codes;
    }

    QByteArray written(const Map& map, Format format = Format::Tmx) const {
        exportTo(map, {.format = format, .path = m_folder.filePath("written"), .startsAfresh = true});
        return m_folder.read("written");
    }

    /// The map must look the same after it has been through each format, and as players are sent it.
    void verifyLookSurvives(const Map& map) {
        const QImage picture = pictureOf(map);
        QVERIFY(throughFile(map, Format::Native, m_folder.filePath("own.fuse.yaml")) == map);
        for (const Format format : {Format::Tmx, Format::Tmj}) {
            written(map, format);
            QCOMPARE(pictureOf(must(openMap(m_folder.filePath("written"))).map), picture);
        }
        Warnings warnings;
        const Map packed = must(parseNative(packForPlay(map), warnings));
        QCOMPARE(pictureOf(packed), picture);
        written(packed);
        QCOMPARE(pictureOf(must(openMap(m_folder.filePath("written"))).map), picture);
    }
};

} // namespace fuseyard::test
