#include "editor/document/selected_properties.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard {
namespace {

void setOrInherit(Properties& own, const Properties& inherited, const QString& key, const QString& value,
                  const QString& defaultValue) {
    setOrErase(own, key, value, inherited.contains(key) ? inherited.at(key) : defaultValue);
}

QStringList effectiveScripts(Properties own, const Properties& inherited) {
    own.insert(inherited.begin(), inherited.end());
    return scriptsIn(own);
}

/// Changes the properties of each selected object as one undo step. `inherited` is what its prefab gives.
void editSelectedProperties(Document& document, const QString& label,
                            const std::function<void(Properties& own, const Properties& inherited)>& change) {
    const QStringList ids = document.selection().objects;
    document.edit(label, [&](Map& map) {
        if (ids.isEmpty()) {
            change(map.properties, {});
            return;
        }
        for (Object& object : at(map.levels, document.levelIndex()).objects.edit()) {
            if (!ids.contains(object.id))
                continue;
            if (const Prefab* prefab = findNamed(document.prefabs(), object.prefab))
                change(object.properties, prefab->properties);
        }
    });
}

} // namespace

const Object* firstSelectedObject(const Document& document) {
    const QStringList& ids = document.selection().objects;
    return ids.isEmpty() ? nullptr : document.level().findObject(ids.front());
}

std::vector<const Object*> selectedObjects(const Document& document) {
    const QSet<QString> ids(document.selection().objects.begin(), document.selection().objects.end());
    std::vector<const Object*> objects;
    for (const Object& object : *document.level().objects)
        if (ids.contains(object.id))
            objects.push_back(&object);
    return objects;
}

QSet<QString> mixedPropertyKeys(const Document& document) {
    const Object* first = firstSelectedObject(document);
    QSet<QString> mixed;
    for (const Object* other : selectedObjects(document)) {
        Properties differing;
        std::ranges::set_symmetric_difference(first->properties, other->properties,
                                              std::inserter(differing, differing.end()));
        for (const auto& [key, value] : differing)
            mixed.insert(key);
    }
    return mixed;
}

void setOrErase(Properties& properties, const QString& key, const QString& value, const QString& defaultValue) {
    if (value == defaultValue)
        properties.erase(key);
    else
        properties[key] = value;
}

Properties selectedProperties(const Document& document) {
    const Object* first = firstSelectedObject(document);
    return first ? propertiesOf(*first, findNamed(document.prefabs(), first->prefab)) : document.map().properties;
}

void setSelectedProperty(Document& document, const QString& key, const QString& value, const QString& defaultValue) {
    editSelectedProperties(document, phrase("Change %1", key), [&](Properties& own, const Properties& inherited) {
        setOrInherit(own, inherited, key, value, defaultValue);
    });
}

void addScript(Document& document, const QString& name) {
    editSelectedProperties(document, phrase("Add %1.lua", name), [&](Properties& own, const Properties& inherited) {
        const QStringList scripts = effectiveScripts(own, inherited);
        if (!scripts.contains(name))
            setOrInherit(own, inherited, reserved::scripts, (scripts + QStringList(name)).join(", "), {});
    });
}

void removeScript(Document& document, const QString& name) {
    editSelectedProperties(document, phrase("Remove %1.lua", name), [&](Properties& own, const Properties& inherited) {
        QStringList scripts = effectiveScripts(own, inherited);
        scripts.removeAll(name);
        setOrInherit(own, inherited, reserved::scripts, scripts.join(", "), {});
        std::erase_if(own, [&](const auto& property) { return property.first.startsWith(name + u'.'); });
    });
}

} // namespace fuseyard
