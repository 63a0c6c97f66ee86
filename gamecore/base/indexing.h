#pragma once

#include <cstddef>
#include <iterator>

namespace fuseyard {

/// Indexes with the plain `int` that levels, layers and prefabs are numbered by.
template <class Container>
decltype(auto) at(Container& container, int index) {
    return container[static_cast<std::size_t>(index)];
}

template <class Container>
int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

template <class Container>
bool hasIndex(const Container& container, int index) {
    return index >= 0 && index < countOf(container);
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
