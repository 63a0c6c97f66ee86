#include "gamecore/formats/merge/three_way.h"

namespace fuseyard::merge {

QStringList interleaved(const QStringList& leading, const QStringList& other) {
    const std::set<QString> known(leading.begin(), leading.end());
    std::map<QString, QStringList> followers;
    QString previous;
    for (const QString& key : other) {
        if (known.contains(key))
            previous = key;
        else
            followers[previous] << key;
    }
    QStringList all = followers[{}];
    for (const QString& key : leading)
        all << key << followers[key];
    return all;
}

} // namespace fuseyard::merge
