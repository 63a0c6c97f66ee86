#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard {

inline constexpr auto savedGameSuffix = ".fusesave";

/// All that is needed to go on playing a game: what a `.fusesave` file holds.
struct SavedGame {
    ContentPtr content;
    World world;
};

QByteArray writeSavedGame(const Content& content, const World& world);
Result<SavedGame> readSavedGame(const QByteArray& bytes);

} // namespace fuseyard
