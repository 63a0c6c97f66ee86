#include "gamecore/games/platformer/analysis/part_names.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::platformer {
namespace {

/// A lever or a plate that is linked to a gate does not show its colour.
std::optional<Colour> colourOf(const Entity& part) {
    if (part.has<Key>())
        return part.get<Key>().colour;
    if (part.has<Lock>())
        return part.get<Lock>().colour;
    if (part.has<OnOffBlock>())
        return part.get<OnOffBlock>().colour;
    if (part.has<Switch>() && part.get<Switch>().gate == 0)
        return part.get<Switch>().colour;
    if (part.has<Plate>() && part.get<Plate>().gate == 0)
        return part.get<Plate>().colour;
    return std::nullopt;
}

} // namespace

QString nameOf(Colour colour) {
    const std::array names{phrase("red"), phrase("blue"), phrase("green"), phrase("yellow")};
    return at(names, static_cast<int>(colour));
}

QString nameOfPart(const Content& content, const Entity& part) {
    const QString kind = at(content.prefabs, part.prefab).label.toLower();
    const std::optional<Colour> colour = colourOf(part);
    return colour ? phrase("%1 %2", nameOf(*colour), kind) : kind;
}

QString labelOfPart(const Content& content, const Entity& part) {
    const QString name = nameOfPart(content, part);
    return name.left(1).toUpper() + name.mid(1);
}

Blocker blockerOf(const Content& content, const Entity& part) {
    return {labelOfPart(content, part), part.body().level, part.body().box()};
}

} // namespace fuseyard::platformer
