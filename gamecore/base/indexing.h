#pragma once

#include <QtGlobal>

#include <cstddef>
#include <iterator>

namespace fuseyard {

template <class Container>
int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

template <class Container>
bool hasIndex(const Container& container, int index) {
    return index >= 0 && index < countOf(container);
}

/// Indexes with the plain `int` that levels, layers and prefabs are numbered by. An index out of range stops the
/// program, in every build.
template <class Container>
decltype(auto) at(Container& container, int index) {
    if (static_cast<std::size_t>(index) >= static_cast<std::size_t>(std::size(container))) [[unlikely]]
        qFatal("an index is out of range");
    return container[static_cast<std::size_t>(index)];
}

/// The first element whose `name` member equals `name`, or null.
template <class Container, class Name>
auto findNamed(Container& container, const Name& name) -> decltype(&*std::begin(container)) {
    for (auto& element : container)
        if (name == element.name)
            return &element;
    return nullptr;
}

} // namespace fuseyard
