#pragma once

#include "app/play/library.h"

namespace fuseyard {

/// Follows the career of the player at this computer through one game, and writes it down whenever it has risen.
class CareerKeeper {
public:
    /// With no library, it only follows.
    explicit CareerKeeper(Library* library = nullptr) : m_library(library) {}

    bool hasCareer() const { return !m_career.empty(); }
    /// `player` is null for a spectator. It fails once at most, and then writes no more.
    Result<> follow(const Content& content, const World& world, const Entity* player);

private:
    Library* m_library;
    Career m_career;
};

} // namespace fuseyard
