#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/map/identity.h"

#include <QRandomGenerator>

#include <functional>

/// What the lists of levels and of layers have in common.
namespace fuseyard {

template <typename T>
void moveElement(std::vector<T>& list, int from, int to) {
    T element = std::move(at(list, from));
    list.erase(list.begin() + from);
    list.insert(list.begin() + to, std::move(element));
}

/// Returns the first name, counting from `number`, that no item of the list has.
template <typename T>
QString unusedName(const std::vector<T>& list, int number, const std::function<QString(int)>& nameOf) {
    for (int tries = countOf(list); tries > 0 && findNamed(list, nameOf(number)); --tries)
        ++number;
    return nameOf(number);
}

/// The id is random, so that a merge can tell apart what two branches have added under the same name.
template <typename T>
QString unusedId(const std::vector<T>& list) {
    Random random{QRandomGenerator::global()->generate()};
    const QStringList taken = idsOf(list);
    QString id = randomId(random);
    while (taken.contains(id))
        id = randomId(random);
    return id;
}

} // namespace fuseyard
