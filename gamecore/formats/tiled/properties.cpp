#include "gamecore/formats/tiled/properties.h"

#include "gamecore/map/own_prefabs.h"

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
    const Node property = (owner.child("properties") ? owner.child("properties") : owner.prepend_child("properties"))
                              .append_child("property");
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
    std::map<QString, Node> typed;
    for (const Node property : propertiesOf(owner)) {
        const QString name = textOf(property, "name");
        if (!property.attribute("name"))
            refuse(property, phrase("the property has no \"name\""));
        if (isCompound(property))
            continue;
        const QString value = takeValue(property);
        if (const auto before = values.find(name); before != values.end() && before->second != value)
            warnings.push_back({phrase("the property \"%1\" appears twice, so its first value, \"%2\", is left out",
                                       excerpt(name), excerpt(before->second)),
                                {},
                                {},
                                lineOf(property)});
        values[name] = value;
        const auto isExtraAttribute = [](pugi::xml_attribute attribute) {
            return std::string_view(attribute.name()) != "name" && attribute.name()[0] != '@';
        };
        if (std::none_of(property.attributes_begin(), property.attributes_end(), isExtraAttribute) ||
            !typed.emplace(name, property).second)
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
        if (isCompound(property) == values.contains(name))
            removeProperty(property);
        else
            nodes[name] = property;
    }
    for (const auto& [name, value] : values)
        putValue(nodes.contains(name) ? nodes[name] : nodes[name] = addProperty(owner, name), value);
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
