#include "gamecore/map/assets.h"

namespace fuseyard {

QString propertyOf(const Properties& properties, const QString& key) {
    const auto found = properties.find(key);
    return found == properties.end() ? QString() : found->second;
}

QStringList scriptsIn(const Properties& properties) {
    QStringList names;
    for (const QString& entry : propertyOf(properties, reserved::scripts).split(u',')) {
        const QString name = entry.trimmed();
        names << (name.endsWith(".lua") ? name.chopped(4) : name);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QByteArray findAsset(const Map& map, const QString& name, std::span<const char* const> endings) {
    for (const PackedFiles* files : {&map.files, &map.nearby}) {
        for (const char* ending : endings) {
            const QString fileName = name.endsWith(ending, Qt::CaseInsensitive) ? name : name + ending;
            if (const auto found = files->find(fileName); found != files->end())
                return found->second;
        }
    }
    return {};
}

QString frameCountKey(const QString& art) {
    for (const char* ending : pictureEndings)
        if (art.endsWith(ending, Qt::CaseInsensitive))
            return "frames/" + art.chopped(QLatin1String(ending).size());
    return "frames/" + art;
}

int frameCountOf(const Map& map, const QString& art) {
    return std::max(0, propertyOf(map.properties, frameCountKey(art)).toInt());
}

PackedFiles scriptsOf(const Map& map) {
    PackedFiles scripts;
    for (const PackedFiles* files : {&map.files, &map.nearby})
        for (const auto& [name, bytes] : *files)
            if (name.endsWith(".lua"))
                scripts.emplace(name.chopped(4), bytes);
    return scripts;
}

} // namespace fuseyard
