#include "gamecore/formats/tiled/objects_writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/tiled/objects_reader.h"
#include "gamecore/formats/tiled/properties.h"
#include "gamecore/formats/tiled/stored_meaning.h"
#include "gamecore/formats/tiled/styles.h"
#include "gamecore/map/figures.h"

namespace fuseyard::tiled {
namespace {

/// Leaves out again what the object had from elsewhere, unless it was changed. Returns the properties to write.
Properties withoutInherited(Node node, Node inherited, Properties properties) {
    for (const pugi::xml_attribute each : inherited.attributes())
        if (std::string_view(each.value()) == node.attribute(each.name()).value())
            node.remove_attribute(each.name());
    if (inherited.attribute("shape"))
        node.remove_child(node.find_child(isShape));
    Warnings alreadyReported;
    for (const auto& [name, value] : takeProperties(inherited, alreadyReported))
        if (const auto own = properties.find(name); own != properties.end() && own->second == value)
            properties.erase(own);
    addMissingTypes(node, inherited, properties);
    return properties;
}

/// Writes the opacity only if the object's attributes and its layer would give another.
void writeOpacity(double opacity, Node node, const LayerAttributes& attributes) {
    if (!attributes.visible || attributes.opacity <= 0 || opacityOf(node, attributes) == opacity)
        return;
    set(node, "visible", opacity > 0);
    if (opacity > 0)
        setUnless(node, "opacity", std::min(1.0, opacity / attributes.opacity), 1);
}

} // namespace

ObjectsWriter::ObjectsWriter(Node root, const Map& map, TilesetsWriter& tilesets, const ObjectNumbers* numbersInPlace)
    : m_map(map), m_tilesets(tilesets), m_prefabs(valueOrThrow(builtin::prefabs(map.game))),
      m_nextId(integerOf(root, "nextobjectid", 0, 1'000'000'000, 1)) {
    if (numbersInPlace) {
        m_earlierNumbers = *numbersInPlace;
        m_firstOmittedId = root.attribute(madeUpIdsMark).as_int(m_firstOmittedId);
    }
    const auto noteLinks = [this](const Properties& properties) {
        for (const auto& [name, value] : properties)
            m_linkedIds.insert(numberInId(value));
    };
    noteLinks(map.properties);
    std::set<int> taken;
    for (const Level& level : map.levels) {
        for (const Layer& layer : level.layers)
            noteLinks(layer.properties);
        for (const Object& object : *level.objects) {
            noteLinks(object.properties);
            taken.insert(numberInId(object.id));
            m_nextId = std::max(m_nextId, numberInId(object.id) + 1);
        }
    }
    std::erase_if(m_earlierNumbers, [&](const auto& entry) { return !taken.insert(entry.second).second; });
    for (const auto& [id, number] : m_earlierNumbers)
        m_nextId = std::max(m_nextId, number + 1);
}

void ObjectsWriter::writeId(const Object& object, Node node) {
    const int number = numberInId(object.id);
    const bool fits = number > 0 && m_usedIds.insert(number).second;
    if (fits) {
        if (number < m_firstOmittedId || m_linkedIds.contains(number))
            node.prepend_attribute("id") = number;
        return;
    }
    const auto earlier = m_earlierNumbers.extract(object.id);
    const int given = earlier ? earlier.mapped() : m_nextId++;
    node.prepend_attribute("id") = given;
    if (number == 0)
        m_givenNumbers.emplace(object.id, given);
    putMetadata(node, "id", object.id);
}

void ObjectsWriter::writePrefabObject(const Object& object, Node node) {
    const Prefab* prefab = findNamed(m_prefabs, object.prefab);
    const Prefab shown = prefab ? *prefab : Prefab();
    const auto side = [&](double own, int usual, int tile) {
        return shown.resizable && own > 0 ? own : usual * tile / double{unitsPerTile};
    };
    const double width = side(object.width, shown.width, m_map.tilePixels.width);
    const double height = side(object.height, shown.height, m_map.tilePixels.height);
    set(node, "type", object.prefab);
    set(node, "gid", m_tilesets.gidOfPrefab(object.prefab));
    set(node, "width", width);
    set(node, "height", height);
    // Without the metadata, the reader takes the drawn size for a resizable prefab, and no size for any other.
    const bool differsFromDrawn = object.width != width || object.height != height;
    const bool hasOwnSize = object.width != 0 || object.height != 0;
    if (shown.resizable ? differsFromDrawn : hasOwnSize)
        putMetadata(node, "size",
                    QStringList{formatNumber(object.width), formatNumber(object.height), formatNumber(width),
                                formatNumber(height)}
                        .join(u' '));
}

void ObjectsWriter::writeFigure(const Object& object, Node node) {
    const Figure& figure = object.figure;
    // Under a template, a value that is left out would be the template's.
    const bool spellsOut = node.attribute("template");
    if (!figure.name.isEmpty())
        set(node, "name", figure.name);
    if (!figure.kind.isEmpty() && !node.attribute("class"))
        set(node, "type", figure.kind);
    if (figure.shape == u"tile")
        set(node, "gid", m_tilesets.gidOf(figure.tile));
    for (const auto& [name, value] :
         {std::pair("width", object.width), {"height", object.height}, {"rotation", figure.rotation}})
        if (value != 0 || (spellsOut && node.child(inheritedTag).attribute(name)))
            set(node, name, value);
    if (const QByteArray tag = figure.shape.toUtf8(); tag != "tile" && tag != "rectangle") {
        const Node shape = ensureChild(node, tag);
        if (!isShape(shape))
            throwAtLine(
                0, phrase("the object %1 has the unknown shape \"%2\"", excerpt(object.id), excerpt(figure.shape)));
        if (tag == "text")
            shape.text().set(figure.detail.toUtf8().constData());
        else if (tag.startsWith("poly"))
            set(shape, "points", figure.detail);
        if (tag == "text" && figure.text)
            writeTextStyle(shape, *figure.text);
    }
    if (const QString meaning = textOfFigure(object); meaning != m_guesses[object.id]) {
        putMetadata(node, "prefab", meaning);
        m_differsFromGuess = true;
    }
}

void ObjectsWriter::write(const Object& object, Node group, const LayerAttributes& attributes) {
    Node node = group.append_copy(XmlTree(object.roundTrip, "object").root());
    node.set_name("object");
    node.remove_attribute("id");
    const bool own = object.figure.shape.isEmpty();
    if (own)
        writePrefabObject(object, node);
    else
        writeFigure(object, node);

    // Where Tiled anchors a tile object depends on the tileset that it is written with.
    Object anchored{.id = {}, .prefab = {}, .width = object.width, .height = object.height};
    anchored.figure = {.shape = object.figure.shape, .rotation = object.figure.rotation};
    setAnchor(anchored.figure, m_tilesets.alignmentOf(object.figure.tile).value_or(textOf(node, "fuseyard-alignment")));
    const Offset anchor = anchorOffsetOf(anchored);
    const Offset alignment = prefabShift(m_map, object, own ? nullptr : findNamed(m_prefabs, object.prefab));
    for (const auto& [name, value] : {std::pair("x", unshifted(object.x, attributes.offset.x - anchor.x + alignment.x)),
                                      {"y", unshifted(object.y, attributes.offset.y - anchor.y + alignment.y)}}) {
        node.remove_attribute(name);
        // Tiled writes the position before the size.
        const pugi::xml_attribute width = node.attribute("width");
        pugi::xml_attribute position = width ? node.insert_attribute_before(name, width) : node.append_attribute(name);
        position = formatNumber(value).toUtf8().constData();
    }

    if (!own)
        writeOpacity(object.figure.opacity, node, attributes);

    Node inherited = node.child(inheritedTag);
    // A type that came from the name of its layer must be spelt out in any other.
    if (!node.attribute("template") && !node.attribute("gid") && textOf(inherited, "type") != textOf(group, "name"))
        inherited.remove_attribute("type");
    // A packed map has left its templates and the properties of its tiles behind.
    const bool detached =
        m_map.roundTrip.folder.isEmpty() && (node.attribute("template") || inherited.child("properties"));
    if (detached) {
        node.remove_attribute("template");
        Warnings alreadyReported;
        takeProperties(inherited, alreadyReported);
        addMissingTypes(node, inherited, object.properties);
    }
    putProperties(node, detached ? object.properties : withoutInherited(node, inherited, object.properties));
    node.remove_child(inherited);
    writeId(object, node);
}

} // namespace fuseyard::tiled
