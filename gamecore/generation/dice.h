#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"

#include <utility>

namespace fuseyard::generation {

/// The random choices of a generator, which are the same on every machine.
///
/// Make one choice in a statement. C++ leaves the order of a call's arguments and of most operands to the compiler.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_random{Random{seed}.next()} {}

    std::uint32_t next() { return m_random.next(); }

    /// Returns a number from `least` to `most`, both included.
    int between(int least, int most) {
        Q_ASSERT(least <= most);
        return least + m_random.below(most - least + 1);
    }

    bool chance(int percent) { return m_random.below(100) < percent; }

    /// `choices` must not be empty.
    template <class Container>
    auto pick(const Container& choices) {
        return at(choices, between(0, countOf(choices) - 1));
    }

    template <class Container>
    void shuffle(Container& items) {
        for (int last = countOf(items) - 1; last > 0; --last)
            std::swap(at(items, last), at(items, between(0, last)));
    }

private:
    Random m_random;
};

} // namespace fuseyard::generation
