#include "gamecore/formats/json/rapidjson.h"
#include "gamecore/formats/tiled/json_conversion.h"

#include <QRect>

#include <set>

namespace fuseyard::tiled {
namespace {

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// Tiled's JSON reader takes a missing "opacity" or "visible" for 0, and other readers expect the rest.
void addDefaultAttributes(Node node) {
    const auto addDefaults = [&](std::initializer_list<std::pair<const char*, const char*>> values) {
        for (const auto& [name, value] : values)
            if (!node.attribute(name))
                node.append_attribute(name) = value;
    };
    if (isLayerOrGroup(node))
        addDefaults({{"type", is(node, "layer") ? "tilelayer" : node.name()},
                     {"name", ""},
                     {"opacity", "1"},
                     {"visible", "1"},
                     {"x", "0"},
                     {"y", "0"}});
    if (is(node, "objectgroup"))
        addDefaults({{"draworder", "topdown"}});
    else if (is(node, "map"))
        addDefaults({{"type", "map"}, {"infinite", "0"}, {"renderorder", "right-down"}});
    else if (is(node, "tileset") && !node.attribute("source"))
        addDefaults({{"margin", "0"}, {"spacing", "0"}});
    else if (is(node, "object") && !node.attribute("template"))
        addDefaults({{"name", ""},
                     {node.attribute("class") ? "class" : "type", ""},
                     {"width", "0"},
                     {"height", "0"},
                     {"rotation", "0"},
                     {"visible", "1"}});
}

/// In JSON, a layer of an infinite map says which cells its chunks cover.
void addExtentOfChunks(Node layer) {
    QRect extent;
    for (const Node chunk : childrenOf(layer.child("data"), "chunk"))
        extent |= QRect(chunk.attribute("x").as_int(), chunk.attribute("y").as_int(), chunk.attribute("width").as_int(),
                        chunk.attribute("height").as_int());
    set(layer, "startx", extent.x());
    set(layer, "starty", extent.y());
    if (extent.isEmpty())
        return;
    set(layer, "width", extent.width());
    set(layer, "height", extent.height());
}

/// Before Tiled 1.5, a Wang id in TMX was one hexadecimal number, with a digit for each place from the last on.
QStringList placesOfWangId(const QString& id) {
    bool isHexadecimal = false;
    const uint digits = id.toUInt(&isHexadecimal, 16);
    if (!isHexadecimal)
        return id.split(u',');
    QStringList places;
    for (int place = 0; place < 8; ++place)
        places << QString::number(digits >> (4 * place) & 0xf);
    return places;
}

/// Writes an XML tree as the JSON that Tiled would write for it. XML attributes have no types, so these are told from
/// their names.
class JsonWriter {
public:
    explicit JsonWriter(std::function<void(const QString&)> lose) : m_lose(std::move(lose)) {
        m_json.SetIndent(' ', 1);
    }

    QByteArray bytesOf(Node map) {
        element(map);
        return QByteArray(m_buffer.GetString(), static_cast<qsizetype>(m_buffer.GetSize())) + '\n';
    }

private:
    void raw(QByteArrayView text) {
        m_json.RawValue(text.data(), static_cast<std::size_t>(text.size()), rapidjson::kNumberType);
    }

    void numberOrText(const QString& text) {
        if (const auto number = parseNumber(text))
            raw(parseInteger(text) ? QByteArray::number(text.toLongLong()) : formatNumber(*number).toUtf8());
        else
            m_json.String(text.toUtf8().constData());
    }

    void flagOrText(const QString& text) {
        const auto flag = parseFlag(text);
        if (flag)
            m_json.Bool(*flag);
        else
            m_json.String(text.toUtf8().constData());
    }

    void attribute(const char* name, const char* value) {
        const QString text = QString::fromUtf8(value);
        m_json.Key(name);
        if (among(name, {"name", "type", "class", "source", "template", "version", "tiledversion", "image", "target",
                         "fontfamily", "color", "tintcolor", "backgroundcolor"})) {
            m_json.String(value);
        } else if (among(name,
                         {"infinite", "visible", "locked", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate",
                          "preferuntransformed", "wrap", "bold", "italic", "underline", "strikeout", "kerning"})) {
            flagOrText(text);
        } else if (among(name, {"wangid"})) {
            list(placesOfWangId(text), [this](const QString& number) { numberOrText(number); });
        } else if (among(name, {"terrain"})) {
            list(text.split(u','), [this](const QString& number) { numberOrText(number.isEmpty() ? "-1" : number); });
        } else {
            numberOrText(text);
        }
    }

    template <typename Items, typename Write>
    void list(const Items& items, Write write) {
        m_json.StartArray();
        std::ranges::for_each(items, write);
        m_json.EndArray();
    }

    void elements(const char* key, const std::vector<Node>& nodes) {
        m_json.Key(key);
        list(nodes, [this](Node node) { element(node); });
    }

    void value(Node node) {
        const QString type = textOf(node, "type");
        const QString text = node.attribute("value") ? textOf(node, "value") : QString::fromUtf8(node.text().get());
        if (type == "class") {
            m_json.StartObject();
            for (const Node member : childrenOf(node.child("properties"), "property")) {
                if (member.attribute("propertytype") ||
                    among(member.attribute("type").value(), {"file", "color", "object"}))
                    m_lose(phrase("JSON does not tell the types of the members of a class"));
                m_json.Key(member.attribute("name").value());
                value(member);
            }
            m_json.EndObject();
        } else if (type == "list") {
            list(childrenOf(node, "item"), [this](Node item) { typedValue(item); });
        } else if (type == "bool") {
            flagOrText(text);
        } else if (type == "int" || type == "float" || type == "object") {
            numberOrText(text);
        } else {
            m_json.String(text.toUtf8().constData());
        }
    }

    void typedValue(Node node) {
        m_json.StartObject();
        for (const char* name : {"name", "propertytype"}) {
            if (node.attribute(name)) {
                m_json.Key(name);
                m_json.String(node.attribute(name).value());
            }
        }
        attribute("type", node.attribute("type").as_string("string"));
        m_json.Key("value");
        value(node);
        m_json.EndObject();
    }

    void cells(Node region, Node data) {
        m_json.Key("data");
        const QByteArrayView text = QByteArrayView(region.text().get()).trimmed();
        if (textOf(data, "encoding") == "base64")
            m_json.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
        else
            raw("[\n" + text.toByteArray() + ']');
    }

    void data(Node node) {
        if (textOf(node, "encoding") == "base64") {
            attribute("encoding", "base64");
            attribute("compression", node.attribute("compression").value());
        }
        if (flagOf(node.root().child("map"), "infinite", false))
            elements("chunks", childrenOf(node, "chunk"));
        else
            cells(node, node);
    }

    void points(Node shape) {
        m_json.Key(shape.name());
        list(textOf(shape, "points").simplified().split(u' ', Qt::SkipEmptyParts), [this](const QString& point) {
            m_json.StartObject();
            attribute("x", point.section(u',', 0, 0).toUtf8());
            attribute("y", point.section(u',', 1).toUtf8());
            m_json.EndObject();
        });
    }

    void image(Node node) {
        for (const auto& [key, name] : jsonImageKeys) {
            if (!node.attribute(name))
                continue;
            QString text = textOf(node, name);
            if (std::string_view(name) == "trans")
                text = '#' + text.remove(u'#');
            attribute(key, text.toUtf8());
        }
        if (node.child("data"))
            m_lose(phrase("JSON cannot hold an image inside the map"));
    }

    /// Writes the first child of its name, together with the others where they form a list.
    void child(Node node) {
        const auto listed = std::ranges::find_if(
            jsonLists, [&](const JsonList& known) { return is(node, known.wrapper ? known.wrapper : known.tag); });
        if (listed != jsonLists.end()) {
            elements(listed->key, childrenOf(listed->wrapper ? node : node.parent(), listed->tag));
            return;
        }
        if (node.next_sibling(node.name()))
            m_lose(phrase("JSON holds only the first of several <%1> elements", node.name()));
        if (is(node, "properties")) {
            m_json.Key("properties");
            list(childrenOf(node, "property"), [this](Node property) { typedValue(property); });
        } else if (is(node, "data")) {
            data(node);
        } else if (is(node, "image")) {
            image(node);
        } else if (is(node, "polygon") || is(node, "polyline")) {
            points(node);
        } else {
            m_json.Key(node.name());
            if (among(node.name(), {"ellipse", "point", "capsule"}))
                m_json.Bool(true);
            else
                element(node);
        }
    }

    void element(Node node) {
        addDefaultAttributes(node);
        if (is(node, "layer") && flagOf(node.root().child("map"), "infinite", false))
            addExtentOfChunks(node);
        m_json.StartObject();
        for (const pugi::xml_attribute each : node.attributes())
            attribute(each.name(), each.value());
        const bool holdsLayers = is(node, "map") || is(node, "group");
        std::set<std::string_view> written;
        std::vector<Node> layers;
        for (const Node each : childrenOf(node)) {
            if (holdsLayers && isLayerOrGroup(each))
                layers.push_back(each);
            else if (written.insert(each.name()).second)
                child(each);
        }
        if (is(node, "map") && !node.child("tileset"))
            elements("tilesets", {});
        if (holdsLayers)
            elements("layers", layers);
        else if (is(node, "objectgroup") && !node.child("object"))
            elements("objects", {});
        else if (is(node, "chunk"))
            cells(node, node.parent());
        else if (is(node, "text") || *node.text().get() != 0) {
            m_json.Key("text");
            m_json.String(node.text().get());
        }
        m_json.EndObject();
    }

    std::function<void(const QString&)> m_lose;
    rapidjson::StringBuffer m_buffer;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> m_json{m_buffer};
};

} // namespace

QByteArray jsonBytes(Node map, const std::function<void(const QString&)>& lose) {
    return JsonWriter(lose).bytesOf(map);
}

} // namespace fuseyard::tiled
