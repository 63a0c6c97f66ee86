#include "gamecore/formats/tiled/json.h"

#include <QRegularExpression>

#include <set>

namespace fuseyard::tiled {
namespace {

using JsonType = YamlNode::Type;

Node appendFor(Node parent, const char* tag, const YamlNode& json) {
    const Node node = parent.append_child(tag);
    setLine(node, json.line);
    return node;
}

Node childFor(Node parent, const char* tag, const YamlNode& json) {
    return parent.child(tag) ? parent.child(tag) : appendFor(parent, tag, json);
}

/// A member of a class has no type of its own in JSON.
const char* typeOfValue(const YamlNode& value) {
    if (value.type == JsonType::Mapping || value.type == JsonType::List)
        return value.type == JsonType::List ? "list" : "class";
    if (value.quoted || value.type == JsonType::Nothing)
        return "string";
    if (value.scalar == "true" || value.scalar == "false")
        return "bool";
    return parseInteger(value.text()) ? "int" : "float";
}

void addTypedValue(Node node, const YamlNode& described);

void addValue(Node node, const YamlNode& value, const QString& declared) {
    if (const QString type = declared.isEmpty() ? typeOfValue(value) : declared; type != "string")
        set(node, "type", type);
    if (value.type == JsonType::Nothing || value.type == JsonType::Scalar)
        set(node, "value", value.text());
    for (const YamlNode& part : value.children) {
        if (value.type == JsonType::List) {
            const Node item = appendFor(node, "item", part);
            part.type == JsonType::Mapping&& part.find("value") ? addTypedValue(item, part) : addValue(item, part, {});
        } else {
            const Node member = appendFor(childFor(node, "properties", value), "property", part);
            set(member, "name", part.name);
            addValue(member, part, {});
        }
    }
}

void addTypedValue(Node node, const YamlNode& described) {
    described.refuseOthers({"name", "type", "propertytype", "value"});
    addValue(node, described.require("value"), described.textOr("type"));
    if (described.find("propertytype"))
        set(node, "propertytype", described.textOr("propertytype"));
}

/// Before Tiled 1.2, properties were a mapping, and their types another.
void addProperties(Node owner, const YamlNode& properties, const YamlNode* oldTypes) {
    const Properties types = oldTypes ? oldTypes->properties() : Properties();
    for (const YamlNode& property : properties.children) {
        const Node node = appendFor(childFor(owner, "properties", properties), "property", property);
        const bool old = properties.type == JsonType::Mapping;
        set(node, "name", old ? property.name : property.require("name").text());
        if (old)
            addValue(node, property, types.contains(property.name) ? types.at(property.name) : QString());
        else
            addTypedValue(node, property);
    }
}

/// JSON spells out what TMX leaves out.
bool isUsual(Node node, const QByteArray& key, const std::string& value) {
    const bool layer = isLayerOrGroup(node);
    if (key == "type")
        return layer || is(node, "map") || is(node, "tileset") || is(node, "template");
    if (!layer)
        return false;
    return key == "startx" || key == "starty" || (key == "visible" && value == "true") ||
           (key == "opacity" && value == "1") || ((key == "x" || key == "y") && value == "0");
}

class JsonReader {
public:
    explicit JsonReader(Warnings& warnings) : m_warnings(warnings) {}

    void fill(Node node, const YamlNode& json) {
        std::set<QByteArray> keys;
        for (const YamlNode& entry : json.entries()) {
            const QByteArray key = entry.name.toLower().toUtf8();
            if (!keys.insert(key).second)
                entry.refuse(phrase("the key \"%1\" appears twice", excerpt(entry.name)), phrase("Keep one of them"));
            if (entry.type != JsonType::Nothing && !addSpecial(node, key, entry, json) && !addPlain(node, key, entry))
                m_warnings.push_back(
                    {phrase("the unknown key \"%1\" is left out", excerpt(entry.name)), {}, {}, entry.line});
        }
        if (Node data = node.child("data"); is(node, "layer") && textOf(data, "encoding").isEmpty())
            set(data, "encoding", "csv");
    }

private:
    bool addSpecial(Node node, const QByteArray& key, const YamlNode& entry, const YamlNode& owner) {
        if (key == "layers") {
            for (const YamlNode& layer : entry.items())
                fill(appendFor(node, tagOfLayer(layer.require("type")), layer), layer);
        } else if (key == "properties") {
            addProperties(node, entry, owner.find("propertytypes"));
        } else if (key == "polygon" || key == "polyline") {
            QStringList points;
            for (const YamlNode& point : entry.items())
                points << point.require("x").text() + ',' + point.require("y").text();
            set(appendFor(node, key, entry), "points", points.join(' '));
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (entry.flag())
                appendFor(node, key, entry);
        } else if (key == "tileproperties" || (key == "tiles" && entry.type == JsonType::Mapping)) {
            addOldTiles(node, entry, key == "tiles");
        } else {
            return key == "propertytypes" || key == "tilepropertytypes" || addCells(node, key, entry) ||
                   addImage(node, key, entry) || addList(node, key, entry);
        }
        return true;
    }

    static const char* tagOfLayer(const YamlNode& type) {
        constexpr std::array types{"tilelayer", "objectgroup", "imagelayer", "group"};
        const int index = type.choice(types);
        return index == 0 ? "layer" : types[static_cast<std::size_t>(index)];
    }

    void addOldTiles(Node tileset, const YamlNode& tiles, bool whole) {
        for (const YamlNode& json : tiles.entries()) {
            Node& tile = m_oldTiles[{tileset, json.name}];
            if (!tile)
                tile = appendFor(tileset, "tile", json);
            set(tile, "id", json.name);
            whole ? fill(tile, json) : addProperties(tile, json, nullptr);
        }
    }

    bool addCells(Node node, const QByteArray& key, const YamlNode& entry) {
        if (!is(node, "layer") && !is(node, "chunk"))
            return false;
        if (key == "data") {
            (is(node, "chunk") ? node : childFor(node, "data", entry))
                .text()
                .set(entry.type == JsonType::Scalar ? entry.scalar.c_str() : entry.text().toUtf8().constData());
        } else if (key == "chunks") {
            const Node data = childFor(node, "data", entry);
            for (const YamlNode& chunk : entry.items())
                fill(appendFor(data, "chunk", chunk), chunk);
        } else if (key == "encoding" || key == "compression") {
            if (!entry.text().isEmpty())
                set(childFor(node, "data", entry), key, entry.text());
        } else {
            return false;
        }
        return true;
    }

    static bool addImage(Node node, const QByteArray& key, const YamlNode& entry) {
        for (const auto& [name, attribute] : jsonImageKeys) {
            if (key == name) {
                set(childFor(node, "image", entry), attribute,
                    key == "transparentcolor" ? entry.text().remove(u'#') : entry.text());
                return true;
            }
        }
        return false;
    }

    bool addList(Node node, const QByteArray& key, const YamlNode& entry) {
        const auto list = std::ranges::find_if(jsonLists, [&](const JsonList& known) { return key == known.key; });
        if (list == jsonLists.end())
            return false;
        for (const YamlNode& item : entry.items())
            fill(appendFor(list->wrapper ? childFor(node, list->wrapper, entry) : node, list->tag, item), item);
        return true;
    }

    bool addPlain(Node node, const QByteArray& key, const YamlNode& entry) {
        static const QRegularExpression xmlName(R"(\A[a-z_][a-z0-9_.-]*\z)");
        if (!xmlName.match(key).hasMatch())
            return false;
        if (entry.type == JsonType::Mapping) {
            fill(appendFor(node, key, entry), entry);
        } else if (entry.type == JsonType::List) {
            if (key != "wangid" && key != "terrain")
                return false;
            QStringList numbers;
            for (const YamlNode& item : entry.children)
                numbers << (item.text() == "-1" ? QString() : item.text());
            set(node, key, numbers.join(','));
        } else if (key == "text" && is(node, "text")) {
            node.text().set(entry.scalar.c_str());
        } else if (!isUsual(node, key, entry.scalar)) {
            const bool flag = !entry.quoted && (entry.scalar == "true" || entry.scalar == "false");
            set(node, key, flag ? QString::number(int{entry.flag()}) : entry.text());
        }
        return true;
    }

    Warnings& m_warnings;
    std::map<std::pair<Node, QString>, Node> m_oldTiles;
};

} // namespace

void fromJson(const YamlNode& json, Node document, Warnings& warnings) {
    const QString type = json.textOr("type").toLower();
    const char* tag = "map";
    if (type == "template" || json.find("object"))
        tag = "template";
    else if (type == "tileset" || (type.isEmpty() && !json.find("layers") && json.find("tilewidth")))
        tag = "tileset";
    Node root = appendFor(document, tag, json);
    JsonReader(warnings).fill(root, json);
    // The keys of JSON have no order, but TMX must name its tilesets before the layers that use them.
    for (const Node child : childrenOf(root))
        if (isLayerOrGroup(child))
            root.append_move(child);
}

} // namespace fuseyard::tiled
