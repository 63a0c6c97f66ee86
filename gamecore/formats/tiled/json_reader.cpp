#include "gamecore/formats/json/json.h"
#include "gamecore/formats/tiled/json_conversion.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace fuseyard::tiled {

namespace {

/// Appends an element that remembers the line of the JSON value that it comes from.
Node appendFor(Node parent, const char* tag, const Json& json) {
    const Node node = parent.append_child(tag);
    setLine(node, json.line());
    return node;
}

/// Returns the child with that tag, and appends one if there is none.
Node childFor(Node parent, const char* tag, const Json& json) {
    const Node existing = parent.child(tag);
    return existing ? existing : appendFor(parent, tag, json);
}

/// Guesses the type of a property from its value. JSON gives no type for the members of a class.
const char* typeOfValue(const Json& value) {
    if (value.isList())
        return "list";
    if (value.isObject())
        return "class";
    if (value.isNull() || value.type() == Json::Type::String)
        return "string";
    if (value.type() == Json::Type::Flag)
        return "bool";
    return parseInteger(value.verbatimText()) ? "int" : "float";
}

void addTypedValue(Node node, const Json& property);

/// Puts a property's value into `node`. If `declaredType` is empty, the type is guessed.
void addValue(Node node, const Json& value, const QString& declaredType) {
    const QString type = declaredType.isEmpty() ? typeOfValue(value) : declaredType;
    if (type != "string")
        set(node, "type", type);
    if (value.isList()) {
        for (const Json& part : value.items()) {
            const Node item = appendFor(node, "item", part);
            if (part.isObject() && part.find("value").exists())
                addTypedValue(item, part);
            else
                addValue(item, part, {});
        }
    } else if (value.isObject()) {
        for (const Json& part : value.members()) {
            const Node member = appendFor(childFor(node, "properties", value), "property", part);
            set(member, "name", part.key());
            addValue(member, part, {});
        }
    } else {
        set(node, "value", value.verbatimText());
    }
}

/// Puts a property of the form {"type": ..., "value": ...} into `node`.
void addTypedValue(Node node, const Json& property) {
    static const QStringList knownKeys{"name", "type", "propertytype", "value"};
    for (const Json& member : property.members())
        if (const QString key = member.key(); !knownKeys.contains(key, Qt::CaseInsensitive))
            member.refuse(phrase("the key \"%1\" is unknown here", excerpt(key)));
    addValue(node, property.require("value"), property.find("type").verbatimText());
    if (const Json customType = property.find("propertytype"); customType.exists())
        set(node, "propertytype", customType.verbatimText());
}

/// Properties are a list. Before Tiled 1.2 they were an object, and their types were another, which is `oldTypes`.
void addProperties(Node owner, const Json& properties, std::span<const Json> oldTypes) {
    std::map<QString, QString> types;
    for (const Json& type : oldTypes)
        types[type.key()] = type.verbatimText();
    for (const Json& property : properties.children()) {
        const Node node = appendFor(childFor(owner, "properties", properties), "property", property);
        if (properties.isObject()) {
            set(node, "name", property.key());
            addValue(node, property, types[property.key()]);
        } else {
            set(node, "name", property.require("name").verbatimText());
            addTypedValue(node, property);
        }
    }
}

/// Returns whether TMX would leave out this attribute, which JSON always writes.
bool isImpliedInTmx(Node node, const QByteArray& key, std::string_view value) {
    const bool layer = isLayerOrGroup(node);
    if (key == "type")
        return layer || is(node, "map") || is(node, "tileset") || is(node, "template");
    if (!layer)
        return false;
    return key == "startx" || key == "starty" || (key == "visible" && value == "true") ||
           (key == "opacity" && value == "1") || ((key == "x" || key == "y") && value == "0");
}

const char* tagOfLayer(const Json& type) {
    const QString name = type.verbatimText().toLower();
    if (name == "tilelayer")
        return "layer";
    for (const char* tag : {"objectgroup", "imagelayer", "group"})
        if (name == tag)
            return tag;
    type.refuseType(phrase("one of %1", "tilelayer, objectgroup, imagelayer, group"));
}

/// Sets the text inside an element. It does not copy strings and cells first, because they can be large.
void setContent(Node node, const Json& value) {
    if (value.type() == Json::Type::String || value.type() == Json::Type::Cells)
        node.text().set(value.rawText().data()); // NOLINT(bugprone-suspicious-stringview-data-usage): it ends in 0.
    else
        node.text().set(value.verbatimText().toUtf8().constData());
}

/// Turns the objects of a Tiled JSON file into the elements that the same file would have in TMX. Each of the `add`
/// functions that returns a bool says whether it knew the key.
class JsonToXml {
public:
    explicit JsonToXml(Warnings& warnings) : m_warnings(warnings) {}

    /// Adds the members of `object` to `node`.
    void fill(Node node, const Json& object) {
        std::set<QByteArray> keys;
        for (const Json& member : object.members()) {
            const QString name = member.key();
            const QByteArray key = name.toLower().toUtf8();
            if (!keys.insert(key).second)
                member.refuse(phrase("the key \"%1\" appears twice", excerpt(name)), phrase("Keep one of them"));
            if (member.isNull())
                continue;
            const bool known = addSpecial(node, key, member, object) || addCells(node, key, member) ||
                               addImage(node, key, member) || addList(node, key, member) || addPlain(node, key, member);
            if (!known)
                m_warnings.push_back(
                    {.cause = phrase("the unknown key \"%1\" is left out", excerpt(name)), .line = member.line()});
        }
        const Node data = node.child("data");
        if (is(node, "layer") && textOf(data, "encoding").isEmpty())
            set(data, "encoding", "csv");
    }

private:
    bool addSpecial(Node node, const QByteArray& key, const Json& member, const Json& owner) {
        if (key == "layers") {
            for (const Json& layer : member.items())
                fill(appendFor(node, tagOfLayer(layer.require("type")), layer), layer);
        } else if (key == "properties") {
            addProperties(node, member, owner.find("propertytypes").members());
        } else if (key == "polygon" || key == "polyline") {
            QStringList points;
            for (const Json& point : member.items())
                points << point.require("x").verbatimText() + ',' + point.require("y").verbatimText();
            set(appendFor(node, key, member), "points", points.join(' '));
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            const std::optional<bool> isShape = parseFlag(member.verbatimText());
            if (!isShape)
                member.refuseType(phrase("true or false"));
            if (*isShape)
                appendFor(node, key, member);
        } else if (key == "tileproperties") {
            for (const Json& tile : member.members())
                addProperties(oldTileFor(node, tile), tile, {});
        } else if (key == "tiles" && member.isObject()) {
            for (const Json& tile : member.members())
                fill(oldTileFor(node, tile), tile);
        } else {
            return key == "propertytypes" || key == "tilepropertytypes";
        }
        return true;
    }

    /// Before Tiled 1.2, a tile was described in several objects, each with the tile's id as its key.
    Node oldTileFor(Node tileset, const Json& description) {
        Node& tile = m_oldTiles[{tileset, description.key()}];
        if (!tile)
            tile = appendFor(tileset, "tile", description);
        set(tile, "id", description.key());
        return tile;
    }

    bool addCells(Node node, const QByteArray& key, const Json& member) {
        if (!is(node, "layer") && !is(node, "chunk"))
            return false;
        if (key == "data") {
            setContent(is(node, "chunk") ? node : childFor(node, "data", member), member);
        } else if (key == "chunks") {
            const Node data = childFor(node, "data", member);
            for (const Json& chunk : member.items())
                fill(appendFor(data, "chunk", chunk), chunk);
        } else if (key == "encoding" || key == "compression") {
            if (const QString value = member.verbatimText(); !value.isEmpty())
                set(childFor(node, "data", member), key, value);
        } else {
            return false;
        }
        return true;
    }

    static bool addImage(Node node, const QByteArray& key, const Json& member) {
        for (const auto& [jsonKey, attribute] : jsonImageKeys) {
            if (key != jsonKey)
                continue;
            QString value = member.verbatimText();
            if (key == "transparentcolor")
                value.remove(u'#');
            set(childFor(node, "image", member), attribute, value);
            return true;
        }
        return false;
    }

    bool addList(Node node, const QByteArray& key, const Json& member) {
        const auto list = std::ranges::find_if(jsonLists, [&](const JsonList& known) { return key == known.key; });
        if (list == jsonLists.end())
            return false;
        for (const Json& item : member.items()) {
            const Node parent = list->wrapper ? childFor(node, list->wrapper, member) : node;
            fill(appendFor(parent, list->tag, item), item);
        }
        return true;
    }

    /// An object becomes a child element, and a scalar an attribute.
    bool addPlain(Node node, const QByteArray& key, const Json& member) {
        static const QRegularExpression xmlName(R"(\A[a-z_][a-z0-9_.-]*\z)");
        if (!xmlName.match(key).hasMatch())
            return false;
        if (member.isObject()) {
            fill(appendFor(node, key, member), member);
        } else if (member.isList()) {
            if (key != "wangid" && key != "terrain")
                return false;
            QStringList numbers;
            for (const Json& item : member.items())
                numbers << (item.rawText() == "-1" ? QString() : item.verbatimText());
            set(node, key, numbers.join(','));
        } else if (key == "text" && is(node, "text")) {
            setContent(node, member);
        } else if (!isImpliedInTmx(node, key, member.rawText())) {
            const bool isFlag = member.type() == Json::Type::Flag;
            set(node, key, isFlag ? QString::number(int{member.flagOr(false)}) : member.verbatimText());
        }
        return true;
    }

    Warnings& m_warnings;
    std::map<std::pair<Node, QString>, Node> m_oldTiles; ///< The key is the tileset and the tile's id.
};

const char* tagOfRoot(const Json& root) {
    const QString type = root.find("type").verbatimText().toLower();
    if (type == "template" || root.find("object").exists())
        return "template";
    if (type == "tileset" || (type.isEmpty() && !root.find("layers").exists() && root.find("tilewidth").exists()))
        return "tileset";
    return "map";
}

} // namespace

void fromJson(QByteArray bytes, Node document, Warnings& warnings, const Progress& progress) {
    const JsonDocument json(std::move(bytes), JsonDocument::Mode::CheckedWithCells, progress);
    Node root = appendFor(document, tagOfRoot(json.root()), json.root());
    JsonToXml(warnings).fill(root, json.root());
    // The keys of JSON have no order, but TMX must name its tilesets before the layers that use them.
    for (const Node child : childrenOf(root))
        if (isLayerOrGroup(child))
            root.append_move(child);
}

} // namespace fuseyard::tiled
