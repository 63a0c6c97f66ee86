#include "gamecore/formats/tiled/properties.h"

#include <set>

namespace fuseyard::tiled {
namespace {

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

Node addProperty(Node owner, const QString& name) {
    Node list = owner.child("properties");
    if (!list)
        list = owner.prepend_child("properties");
    const Node property = list.append_child("property");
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
        const QString value = takeValue(property);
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
    return values;
}

void putProperties(Node owner, const Properties& values) {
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
        putValue(property, value);
    }
    // Tiled sorts them too, so saving there changes no line.
    for (const auto& [name, node] : nodes)
        node.parent().append_move(node);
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
