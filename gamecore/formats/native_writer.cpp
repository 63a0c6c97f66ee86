#include "gamecore/formats/native.h"
#include "gamecore/formats/tile_rows.h"
#include "gamecore/formats/tileset_file.h"
#include "gamecore/formats/yaml.h"

#include <QDir>

namespace fuseyard {
namespace {

/// Writes the keys of one block mapping, which may be an item of a list.
class Block {
public:
    Block(QByteArray& out, int depth) : m_out(out), m_indent(qsizetype{depth} * 4, ' '), m_isItem(depth > 0) {}

    void line(const char* key, const QByteArray& value = {}) {
        m_out += std::exchange(m_isItem, false) ? m_indent.chopped(2) + "- " : m_indent;
        m_out += key + QByteArray(value.isEmpty() ? ":" : ": ") + value + '\n';
    }

    void text(const char* key, const QString& value) {
        if (!value.isEmpty())
            line(key, yamlScalar(value));
    }

    void number(const char* key, double value, double usual = 0) {
        if (value != usual)
            line(key, formatNumber(value).toUtf8());
    }

    void flag(const char* key, bool value, bool usual) {
        if (value != usual)
            line(key, value ? "true" : "false");
    }

    void properties(const char* key, const Properties& values) {
        if (!values.empty())
            line(key);
        for (const auto& [name, value] : values)
            child(yamlScalar(name) + ": " + yamlScalar(value));
    }

    void child(const QByteArray& text) { m_out += m_indent + "  " + text + '\n'; }
    void rows(const TileGrid& grid) { m_out += writeTileRows(grid, m_indent + "  "); }

private:
    QByteArray& m_out;
    QByteArray m_indent;
    bool m_isItem;
};

QByteArray objectLine(const Object& object) {
    QByteArrayList parts{"id: " + yamlScalar(object.id), "prefab: " + yamlScalar(object.prefab),
                         "x: " + formatNumber(object.x).toUtf8(), "y: " + formatNumber(object.y).toUtf8()};
    if (object.width != 0)
        parts << "width: " + formatNumber(object.width).toUtf8();
    if (object.height != 0)
        parts << "height: " + formatNumber(object.height).toUtf8();
    QByteArrayList properties;
    for (const auto& [name, value] : object.properties)
        properties << yamlScalar(name) + ": " + yamlScalar(value);
    if (!properties.isEmpty())
        parts << "properties: {" + properties.join(", ") + '}';
    return "- {" + parts.join(", ") + '}';
}

QByteArray sourceOf(const Tileset& tileset, const QString& folder) {
    if (!tileset.image)
        return "source: " + yamlScalar(tileset.name);
    if (folder.isEmpty() || tileset.path.isEmpty())
        return "packed: " + yamlScalar(writeTileset(tileset)) + ", image: \"" + tileset.image->bytes.toBase64() + '"';
    // A dot tells a file from a built-in name.
    const QString path = QDir(folder).relativeFilePath(tileset.path);
    return "source: " + yamlScalar(path.contains(u'.') ? path : "./" + path);
}

void writeLayer(QByteArray& out, const Layer& layer) {
    Block block(out, 2);
    block.text("name", layer.name);
    block.flag("solid", layer.solid, true);
    block.flag("visible", layer.visible, true);
    block.flag("locked", layer.locked, false);
    block.number("opacity", layer.opacity, 1);
    block.number("parallax", layer.parallax, 1);
    block.properties("properties", layer.properties);
    block.line("tiles", "|");
    block.rows(layer.tiles);
}

void writeLevel(QByteArray& out, const Level& level) {
    Block block(out, 1);
    block.text("name", level.name);
    block.number("width", level.size.width);
    block.number("height", level.size.height);
    block.text("backdrop", level.backdrop);
    block.text("music", level.music);
    block.properties("settings", level.settings);
    block.properties("properties", level.properties);
    block.line("layers");
    for (const Layer& layer : level.layers)
        writeLayer(out, layer);
    if (!level.objects->empty())
        block.line("objects");
    for (const Object& object : *level.objects)
        block.child(objectLine(object));
}

} // namespace

QByteArray writeNative(const Map& map, const QString& folder) {
    QByteArray out;
    Block block(out, 0);
    block.number("format", nativeFormatVersion);
    block.text("name", map.name);
    block.text("game", map.game);
    block.text("mode", map.mode);
    block.text("dialect", map.dialect);
    block.number("tile-width", map.tilePixels.width, unitsPerTile);
    block.number("tile-height", map.tilePixels.height, unitsPerTile);
    block.properties("settings", map.settings);
    block.properties("properties", map.properties);
    if (!map.tilesets.empty())
        block.line("tilesets");
    for (const MapTileset& entry : map.tilesets)
        block.child("- {first-id: " + QByteArray::number(entry.firstId) + ", " + sourceOf(*entry.tileset, folder) +
                    '}');
    block.line("levels");
    for (const Level& level : map.levels)
        writeLevel(out, level);
    return out;
}

} // namespace fuseyard
