#include "gamecore/map/level.h"

#include "gamecore/map/identity.h"

#include <algorithm>

namespace fuseyard {

const Object* Level::findObject(const QString& id) const {
    const auto found = std::ranges::find(*objects, id, &Object::id);
    return found == objects->end() ? nullptr : &*found;
}

QString Level::addObject(Object object, std::uint32_t entropy) {
    Random random{entropy + static_cast<std::uint32_t>(objects->size())};
    do {
        object.id = randomId(random);
    } while (findObject(object.id));
    objects.edit().push_back(std::move(object));
    return objects->back().id;
}

} // namespace fuseyard
