#include "gamecore/formats/tiled/properties.h"

#include "gamecore/formats/text/colours.h"
#include "gamecore/formats/tiled/object_links.h"

#include <set>

namespace fuseyard::tiled {
namespace {

/// Marks a member of a class whose value was taken.
constexpr auto memberMark = "fuseyard-member";
/// Holds the two digits that a colour had for its opacity.
constexpr auto alphaMark = "fuseyard-alpha";

bool isCompound(Node property) {
    const QString type = textOf(property, "type");
    return type == "class" || type == "list" || !childrenOf(property).empty();
}

QString takeValue(Node property) {
    QString value =
        property.attribute("value") ? takeText(property, "value") : QString::fromUtf8(property.text().get());
    property.remove_children();
    return value;
}

void putValue(Node property, const QString& value) {
    if (value.contains(u'\n') && !value.contains(u'\r') && !value.trimmed().isEmpty())
        property.text().set(value.toUtf8().constData());
    else
        set(property, "value", value);
}

QString takeTypedValue(Node property) {
    constexpr qsizetype lengthWithAlpha = 9;
    const QString type = textOf(property, "type");
    QString value = takeValue(property);
    if (type == u"object")
        return linkTargetOf(value);
    if (type == u"color" && value.size() == lengthWithAlpha && value.startsWith(u'#') && parseColour(value)) {
        set(property, alphaMark, value.sliced(1, 2));
        value.remove(1, 2);
    }
    return value;
}

/// Tiled would turn a value that does not fit its type into 0, false or nothing.
bool fitsType(const QString& value, const QString& type) {
    if (type == u"int")
        return parseInteger(value).has_value();
    if (type == u"float")
        return parseNumber(value).has_value();
    if (type == u"bool")
        return QStringList{"true", "false", "1", "0"}.contains(value, Qt::CaseInsensitive);
    return type != u"color" || parseColour(value).has_value();
}

void putTypedValue(Node property, QString value) {
    constexpr qsizetype lengthWithoutAlpha = 7;
    if (!value.isEmpty() && !fitsType(value, textOf(property, "type"))) {
        property.remove_attribute("type");
        property.remove_attribute("propertytype");
    } else if (value.size() == lengthWithoutAlpha) {
        value.insert(1, textOf(property, alphaMark));
    }
    putValue(property, value);
}

Node listOf(Node owner) {
    const Node list = owner.child("properties");
    return list ? list : owner.prepend_child("properties");
}

Node addProperty(Node owner, const QString& name) {
    const Node property = listOf(owner).append_child("property");
    set(property, "name", name);
    return property;
}

void removeProperty(Node property) {
    Node list = property.parent();
    list.remove_child(property);
    if (!list.first_child())
        list.parent().remove_child(list);
}

std::vector<Node> propertiesOf(Node owner) {
    std::vector<Node> all;
    for (const Node list : childrenOf(owner, "properties"))
        std::ranges::copy(childrenOf(list, "property"), std::back_inserter(all));
    return all;
}

std::set<QString> propertyNamesOf(Node owner) {
    std::set<QString> names;
    for (const Node property : propertiesOf(owner))
        names.insert(textOf(property, "name"));
    return names;
}

/// Visits the plain members of the classes among an element's properties, with their whole names.
void forEachMember(Node owner, const QString& prefix, const std::function<void(Node, const QString&)>& visit) {
    // A long name would be repeated for each member.
    constexpr qsizetype longestPrefix = 256;
    for (const Node property : propertiesOf(owner)) {
        const QString name = prefix + textOf(property, "name");
        if (textOf(property, "type") == u"class" && name.size() < longestPrefix)
            forEachMember(property, name + u'.', visit);
        else if (!prefix.isEmpty() && !isCompound(property))
            visit(property, name);
    }
}

} // namespace

Properties takeProperties(Node owner, Warnings& warnings) {
    Properties values;
    std::set<QString> typed;
    for (const Node property : propertiesOf(owner)) {
        const QString name = textOf(property, "name");
        if (!property.attribute("name"))
            refuse(property, phrase("the property has no \"name\""));
        if (isCompound(property))
            continue;
        const QString value = takeTypedValue(property);
        if (const auto before = values.find(name); before != values.end() && before->second != value)
            warnings.push_back(
                {.cause = phrase("the property \"%1\" appears twice, so its first value, \"%2\", is left out",
                                 excerpt(name), excerpt(before->second)),
                 .line = lineOf(property)});
        values[name] = value;
        const auto isExtraAttribute = [](pugi::xml_attribute attribute) {
            return std::string_view(attribute.name()) != "name" && attribute.name()[0] != '@';
        };
        // The element stays only if it has more than the name to tell, such as a type, and only once for each name.
        if (std::any_of(property.attributes_begin(), property.attributes_end(), isExtraAttribute) &&
            !typed.contains(name))
            typed.insert(name);
        else
            removeProperty(property);
    }
    forEachMember(owner, {}, [&](Node member, const QString& name) {
        if (values.contains(name))
            return;
        values[name] = takeTypedValue(member);
        set(member, memberMark, 1);
    });
    return values;
}

void putProperties(Node owner, Properties values) {
    forEachMember(owner, {}, [&](Node member, const QString& name) {
        if (!member.attribute(memberMark))
            return;
        if (const auto taken = values.extract(name))
            putTypedValue(member, taken.mapped());
        else
            removeProperty(member);
    });
    std::map<QString, Node> nodes;
    for (const Node property : propertiesOf(owner)) {
        const QString name = textOf(property, "name");
        if (name.startsWith("fuseyard.") && !values.contains(name))
            continue;
        // A plain property goes when its value is gone, and a class or a list when a plain value replaces it.
        if (isCompound(property) == values.contains(name))
            removeProperty(property);
        else
            nodes[name] = property;
    }
    for (const auto& [name, value] : values) {
        Node& property = nodes[name];
        if (!property)
            property = addProperty(owner, name);
        putTypedValue(property, value);
    }
    // Tiled sorts them too, so saving there changes no line.
    for (const auto& [name, node] : nodes)
        node.parent().append_move(node);
}

int addMissingProperties(Node owner, Node from) {
    const std::set<QString> present = propertyNamesOf(owner);
    std::size_t copied = 0;
    for (const Node property : propertiesOf(from))
        if (!present.contains(textOf(property, "name")))
            copied += descendantsOf(listOf(owner).append_copy(property)).size();
    return static_cast<int>(copied);
}

void addMissingTypes(Node owner, Node from, const Properties& values) {
    const std::set<QString> present = propertyNamesOf(owner);
    for (const Node property : propertiesOf(from)) {
        const QString name = textOf(property, "name");
        const auto member = values.lower_bound(name + u'.');
        const bool hasMember = member != values.end() && member->first.startsWith(name + u'.');
        if (!present.contains(name) && (isCompound(property) ? hasMember : values.contains(name)))
            listOf(owner).append_copy(property);
    }
}

std::optional<QString> takeMetadata(Node owner, const QString& name) {
    const Node metadata = owner.child("properties")
                              .find_child_by_attribute("property", "name", ("fuseyard." + name).toUtf8().constData());
    if (!metadata)
        return std::nullopt;
    QString value = takeValue(metadata);
    removeProperty(metadata);
    return value;
}

void putMetadata(Node owner, const QString& name, const QString& value) {
    putValue(addProperty(owner, "fuseyard." + name), value);
}

} // namespace fuseyard::tiled
