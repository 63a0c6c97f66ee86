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

bool hasAnyEnding(const QString& name, std::span<const char* const> endings) {
    return std::ranges::any_of(endings, [&](const char* ending) { return name.endsWith(ending, Qt::CaseInsensitive); });
}

QString withoutPictureEnding(const QString& art) {
    return hasAnyEnding(art, pictureEndings) ? art.first(art.lastIndexOf(u'.')) : art;
}

QString frameCountKey(const QString& art) {
    return "frames/" + withoutPictureEnding(art);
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
