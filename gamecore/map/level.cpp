#include "gamecore/map/level.h"

#include "gamecore/base/random.h"

#include <algorithm>

namespace fuseyard {

const Object* Level::findObject(const QString& id) const {
    const auto found = std::ranges::find(*objects, id, &Object::id);
    return found == objects->end() ? nullptr : &*found;
}

QString Level::addObject(Object object, std::uint32_t entropy) {
    // No vowels, so an id never spells a word or a YAML keyword.
    static constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz23456789";
    constexpr int length = 6;
    constexpr int consonants = 19;
    Random random{entropy + static_cast<std::uint32_t>(objects->size())};
    do {
        object.id.clear();
        for (int place = 0; place < length; ++place) {
            const int choices = place == 0 ? consonants : static_cast<int>(letters.size());
            object.id += QLatin1Char(letters[static_cast<std::size_t>(random.below(choices))]);
        }
    } while (findObject(object.id));
    return objects.edit().emplace_back(std::move(object)).id;
}

} // namespace fuseyard
