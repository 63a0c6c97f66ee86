#include "gamecore/formats/tiled/object_links.h"

namespace fuseyard::tiled {
namespace {

constexpr int largestObjectNumber = 1'000'000'000;

/// The items of lists are left as they are.
std::vector<Node> linksIn(Node root) {
    std::vector<Node> links = descendantsOf(root);
    std::erase_if(links, [](Node node) {
        for (Node outer = node; is(outer, "property"); outer = outer.parent().parent())
            if (is(outer.parent().parent(), "item") || is(outer.parent().parent(), "tile"))
                return true;
        return !is(node, "property") || textOf(node, "type") != u"object";
    });
    return links;
}

} // namespace

int numberInId(const QString& id) {
    const int number = id.mid(1).toInt();
    return number > 0 && number < largestObjectNumber && id == 't' + QString::number(number) ? number : 0;
}

QString linkTargetOf(const QString& value) {
    const auto number = parseInteger(value);
    if (!number || *number < 0 || *number >= largestObjectNumber)
        return value;
    return *number == 0 ? QString() : 't' + QString::number(*number);
}

ObjectNumbers resolveStoredIds(Node root) {
    ObjectNumbers numbers;
    std::map<int, QString> ids;
    for (const Node node : descendantsOf(root)) {
        if (!is(node, "object"))
            continue;
        const Node stored = node.child("properties").find_child_by_attribute("property", "name", "fuseyard.id");
        const int number = node.attribute("id").as_int();
        if (!stored || number <= 0 || number >= largestObjectNumber)
            continue;
        const QString id = textOf(stored, "value");
        // A copy that was made in Tiled has the metadata of its original, and is known by its number.
        if (!numbers.contains(id))
            ids[number] = id;
        numbers.emplace(id, number);
    }
    if (ids.empty())
        return numbers;
    for (const Node link : linksIn(root))
        if (const auto found = ids.find(link.attribute("value").as_int()); found != ids.end())
            set(link, "value", found->second);
    return numbers;
}

void numberLinks(Node root, const ObjectNumbers& numbers) {
    for (Node link : linksIn(root)) {
        const QString id = textOf(link, "value");
        if (const auto found = numbers.lower_bound(id); found != numbers.end() && found->first == id)
            set(link, "value", found->second);
        else if (id.isEmpty() || numberInId(id) > 0)
            set(link, "value", numberInId(id));
        else if (!parseInteger(id))
            link.remove_attribute("type");
    }
}

} // namespace fuseyard::tiled
