#include "gamecore/formats/tiled/objects_reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/letter_case.h"
#include "gamecore/formats/text/tree_limits.h"
#include "gamecore/formats/tiled/cells.h"
#include "gamecore/formats/tiled/properties.h"
#include "gamecore/formats/tiled/styles.h"
#include "gamecore/map/figures.h"

#include <QFileInfo>

namespace fuseyard::tiled {
namespace {

constexpr int largestId = std::numeric_limits<int>::max();

void inherit(Node node, Node inherited, const char* name, const QString& value) {
    if (node.attribute(name) || value.isEmpty())
        return;
    set(node, name, value);
    set(inherited, name, value);
}

double takeNumber(Node node, const char* name) {
    const double value = numberOf(node, name, 0);
    node.remove_attribute(name);
    return value;
}

QString pointsOf(Node shape) {
    QString points = takeText(shape, "points").simplified();
    for (const QString& point : points.split(u' ', Qt::SkipEmptyParts))
        if (!parseNumber(point.section(u',', 0, 0)) || !parseNumber(point.section(u',', 1)))
            refuse(shape, phrase("\"%1\" is not a point", excerpt(point)),
                   phrase("Write it as X,Y, and decimals with a point"));
    return points;
}

/// Returns whether the element has no children, and no attribute but its line number.
bool isEmptyElement(Node node) {
    return !node.first_child() &&
           std::ranges::none_of(node.attributes(), [](pugi::xml_attribute each) { return each.name()[0] != '@'; });
}

} // namespace

double opacityOf(Node object, const LayerAttributes& attributes) {
    const bool visible = attributes.visible && flagOf(object, "visible", true);
    return visible ? attributes.opacity * std::clamp(numberOf(object, "opacity", 1), 0.0, 1.0) : 0;
}

bool isShape(Node node) {
    return std::ranges::any_of(std::array{"ellipse", "capsule", "point", "polygon", "polyline", "text"},
                               [&](const char* tag) { return is(node, tag); });
}

ObjectsReader::ObjectsReader(Node root, TilesetsReader& tilesets, std::span<const Prefab> prefabs, QString folder,
                             Warnings& warnings)
    : m_tilesets(tilesets), m_prefabs(prefabs), m_folder(std::move(folder)), m_warnings(warnings) {
    for (const Node node : descendantsOf(root))
        if (is(node, "object"))
            m_lastId = std::max<std::int64_t>(m_lastId, integerOf(node, "id", 0, largestId, 0));
}

void ObjectsReader::read(Node group, const LayerAttributes& attributes, const QString& layer, Level& level) {
    for (const Node node : childrenOf(group, "object")) {
        Object object = readObject(node, group);
        object.layer = layer;
        setAnchor(object.figure, textOf(node, "fuseyard-alignment"));
        const Offset anchor = anchorOffsetOf(object);
        object.x = std::clamp(object.x + (attributes.offset.x - anchor.x), -limits::coordinate, limits::coordinate);
        object.y = std::clamp(object.y + (attributes.offset.y - anchor.y), -limits::coordinate, limits::coordinate);
        if (!object.figure.shape.isEmpty())
            object.figure.opacity = opacityOf(node, attributes);
        object.roundTrip = isEmptyElement(node) ? QString() : roundTripText(node, false);
        level.objects.edit().push_back(std::move(object));
        group.remove_child(node);
    }
}

std::map<QString, QString> ObjectsReader::takeStoredPrefabs() {
    m_ids.clear();
    return std::exchange(m_storedPrefabs, {});
}

QString ObjectsReader::idFor(Node node) {
    const int number = integerOf(node, "id", 0, largestId, 0);
    node.remove_attribute("id");
    // The stored id may be taken already, because a copy that was made in Tiled has the metadata of its original.
    for (const QString& id :
         {takeMetadata(node, "id").value_or(QString()), number > 0 ? 't' + QString::number(number) : QString()})
        if (!id.isEmpty() && m_ids.insert(id).second)
            return id;
    if (const Node root = node.root().child("map"); number == 0 && !root.attribute(madeUpIdsMark))
        set(root, madeUpIdsMark, QString::number(m_lastId + 1));
    QString id;
    do {
        ++m_lastId;
        id = 't' + QString::number(m_lastId);
    } while (m_ids.contains(id));
    m_ids.insert(id);
    return id;
}

void ObjectsReader::inheritFromTemplate(Node node, Node inherited) {
    const QString path = locateFile(m_folder, textOf(node, "template"));
    const auto [entry, isNew] = m_templates.try_emplace(path);
    if (isNew && (m_folder.isEmpty() || !QFileInfo(path).isFile())) {
        m_warnings.push_back(
            {phrase("there is no such file"), phrase("The map keeps the objects of this template"), path});
    } else if (isNew) {
        readNamedFile(path, "template", m_warnings, [&, &stored = entry->second](Node root) {
            stored = m_templateStore.append_copy(root.child("object"));
            for (const char* name : {"width", "height", "rotation", "opacity"})
                if (stored.attribute(name))
                    set(stored, name, numberOf(stored, name, 0));
            const TileValue gid = gidOf(stored);
            const QString source = textOf(root.child("tileset"), "source");
            if (gid != 0 && source.isEmpty())
                m_warnings.push_back(
                    {.cause = phrase("the template shows a tile, but names no tileset file"), .file = path});
            const TileValue firstGid = gid == 0 || source.isEmpty()
                                           ? 0
                                           : m_tilesets.requireTileset(locateFile(QFileInfo(path).path(), source));
            // The template numbers its tileset in its own way, so its tile is renumbered as the map has it.
            const TileValue ownFirstGid = root.child("tileset").attribute("firstgid").as_uint(1);
            const TileValue gidInMap = gid != 0 && firstGid != 0 ? gid + firstGid - ownFirstGid : 0;
            setUnless(stored, "gid", gidInMap, 0);
        });
    }
    const Node base = entry->second;
    for (const char* name : {"name", "type", "width", "height", "rotation", "gid", "visible", "opacity"})
        inherit(node, inherited, name, textOf(base, name));
    inherit(node, inherited, "type", textOf(base, "class"));
    if (const Node shape = base.find_child(isShape); shape && !node.find_child(isShape)) {
        node.append_copy(shape);
        set(inherited, "shape", shape.name());
    }
    inheritProperties(node, inherited, base);
}

void ObjectsReader::inheritProperties(Node node, Node inherited, Node from) {
    m_inheritedValues += addMissingProperties(inherited, from);
    if (m_inheritedValues > limits::values)
        refuseTooManyValues(lineOf(node));
}

void ObjectsReader::readShape(Node node, Object& object) const {
    Figure& figure = object.figure;
    const Node shape = node.find_child(isShape);
    if (node.attribute("gid"))
        figure.shape = "tile";
    else
        figure.shape = shape ? shape.name() : "rectangle";
    figure.tile = m_tilesets.valueOf(gidOf(node));
    node.remove_attribute("gid");
    if (is(shape, "text")) {
        figure.detail = QString::fromUtf8(shape.text().get());
        figure.text = textStyleOf(shape);
    } else if (shape && figure.shape != u"tile") {
        figure.detail = pointsOf(shape);
        if (isEmptyElement(shape))
            node.remove_child(shape);
    }
}

Object ObjectsReader::readObject(Node node, Node group) {
    Object object;
    object.id = idFor(node);
    if (const auto prefab = takeMetadata(node, "prefab"))
        m_storedPrefabs[object.id] = *prefab;
    const auto storedSize = takeMetadata(node, "size");
    const Node inherited = node.append_child(inheritedTag);
    if (node.attribute("template"))
        inheritFromTemplate(node, inherited);
    const TileValue gid = gidOf(node);
    inheritProperties(node, inherited, m_tilesets.propertyOwnerOf(gid));
    object.properties = takeProperties(node, m_warnings);
    pugi::xml_document scratch;
    object.properties.merge(takeProperties(scratch.append_copy(inherited), m_warnings));

    const auto own = m_tilesets.prefabOf(gid);
    // JSON writes these keys even when they are empty.
    for (const char* name : {"name", "type", "class"})
        if (!node.attribute("template") && textOf(node, name).isEmpty())
            node.remove_attribute(name);
    if (!node.attribute("template") && flagOf(node, "visible", true))
        node.remove_attribute("visible");
    if (!own && gid != 0) {
        // A tile object without a size has that of its tile.
        for (const char* name : {"width", "height"}) {
            if (numberOf(node, name, 0) == 0) {
                node.remove_attribute(name);
                Node(inherited).remove_attribute(name);
            }
        }
        inherit(node, inherited, "width", QString::number(m_tilesets.pixelsOf(gid).width));
        inherit(node, inherited, "height", QString::number(m_tilesets.pixelsOf(gid).height));
        inherit(node, inherited, "type", m_tilesets.classOf(gid));
        if (const QString alignment = m_tilesets.alignmentOf(gid); !alignment.isEmpty())
            set(node, "fuseyard-alignment", alignment);
    }
    if (!own && !node.attribute("name") && !node.attribute("class"))
        inherit(node, inherited, "type", textOf(group, "name"));
    if (isEmptyElement(inherited))
        node.remove_child(inherited);

    object.x = takeNumber(node, "x");
    object.y = takeNumber(node, "y");
    object.width = takeNumber(node, "width");
    object.height = takeNumber(node, "height");
    if (object.width < 0 || object.height < 0)
        refuse(node, phrase("the object has a negative size"));
    const QString type = takeText(node, "type");
    const QString kind = node.attribute("class") ? textOf(node, "class") : type;
    if (!own) {
        object.figure = {.name = takeText(node, "name"),
                         .kind = kind,
                         .rotation = takeNumber(node, "rotation"),
                         .group = group.attribute("id").as_int()};
        object.figure.templateName = QFileInfo(textOf(node, "template").replace(u'\\', u'/')).completeBaseName();
        readShape(node, object);
        return object;
    }
    object.prefab = kind.isEmpty() ? *own : kind;
    setUnless(node, "rotation", numberOf(node, "rotation", 0), 0);
    node.remove_attribute("gid");
    node.remove_attribute("class");
    // The metadata holds the object's own width and height, and then those that it was drawn with in Tiled. The own
    // size comes back unless the object was resized there.
    const Prefab* prefab = findNamed(m_prefabs, object.prefab);
    const QStringList sizes = storedSize.value_or(QString()).split(u' ');
    const auto size = [&](int index) {
        return std::clamp(parseNumber(sizes.value(index)).value_or(0), 0.0, limits::coordinate);
    };
    if (!prefab || !prefab->resizable || (size(2) == object.width && size(3) == object.height)) {
        object.width = size(0);
        object.height = size(1);
    }
    return object;
}

} // namespace fuseyard::tiled
