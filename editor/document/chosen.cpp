#include "editor/document/chosen.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard {
namespace {

void setOrInherit(Properties& own, const Properties& inherited, const QString& key, const QString& value,
                  const QString& usual) {
    setOrErase(own, key, value, inherited.contains(key) ? inherited.at(key) : usual);
}

QStringList scriptsHeld(Properties own, const Properties& inherited) {
    own.insert(inherited.begin(), inherited.end());
    return scriptsIn(own);
}

} // namespace

const Object* firstChosen(const Document& document) {
    return document.level().findObject(document.selection().objects.value(0));
}

std::vector<const Object*> chosenObjects(const Document& document) {
    const QSet<QString> ids(document.selection().objects.begin(), document.selection().objects.end());
    std::vector<const Object*> objects;
    for (const Object& object : *document.level().objects)
        if (ids.contains(object.id))
            objects.push_back(&object);
    return objects;
}

QSet<QString> mixedInChosen(const Document& document) {
    const Object* first = firstChosen(document);
    QSet<QString> mixed;
    for (const Object* other : chosenObjects(document)) {
        Properties differing;
        std::ranges::set_symmetric_difference(first->properties, other->properties,
                                              std::inserter(differing, differing.end()));
        for (const auto& [key, value] : differing)
            mixed.insert(key);
    }
    return mixed;
}

void setOrErase(Properties& properties, const QString& key, const QString& value, const QString& usual) {
    if (value == usual)
        properties.erase(key);
    else
        properties[key] = value;
}

void editChosen(Document& document, const QString& label,
                const std::function<void(Properties&, const Properties&)>& change) {
    const QStringList ids = document.selection().objects;
    document.edit(label, [&](Map& map) {
        if (ids.isEmpty())
            return change(map.properties, {});
        for (Object& object : at(map.levels, document.levelIndex()).objects.edit())
            if (const Prefab* prefab = ids.contains(object.id) ? findNamed(document.prefabs(), object.prefab) : nullptr)
                change(object.properties, prefab->properties);
    });
}

Properties propertiesOfChosen(const Document& document) {
    const Object* first = firstChosen(document);
    return first ? propertiesOf(*first, findNamed(document.prefabs(), first->prefab)) : document.map().properties;
}

void setChosen(Document& document, const QString& key, const QString& value, const QString& usual) {
    editChosen(document, phrase("Change %1", key),
               [&](Properties& own, const Properties& inherited) { setOrInherit(own, inherited, key, value, usual); });
}

void addScript(Document& document, const QString& name) {
    editChosen(document, phrase("Add %1.lua", name), [&](Properties& own, const Properties& inherited) {
        if (const QStringList held = scriptsHeld(own, inherited); !held.contains(name))
            setOrInherit(own, inherited, reserved::scripts, (held + QStringList(name)).join(", "), {});
    });
}

void removeScript(Document& document, const QString& name) {
    editChosen(document, phrase("Remove %1.lua", name), [&](Properties& own, const Properties& inherited) {
        QStringList held = scriptsHeld(own, inherited);
        held.removeAll(name);
        setOrInherit(own, inherited, reserved::scripts, held.join(", "), {});
        std::erase_if(own, [&](const auto& property) { return property.first.startsWith(name + u'.'); });
    });
}

QStringList linkKeysOf(const Document& document, const Object& object) {
    QStringList keys;
    for (const QString& name : scriptsIn(propertiesOf(object, findNamed(document.prefabs(), object.prefab))))
        if (const script::Schema* schema = document.schemaOf(name))
            for (const script::Property& property : schema->properties)
                if (property.type == script::Property::Link)
                    keys << schema->keyOf(property);
    return keys;
}

} // namespace fuseyard
