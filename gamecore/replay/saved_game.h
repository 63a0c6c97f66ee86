#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard {

inline constexpr auto savedGameSuffix = ".fusesave";

struct SavedGame {
    ContentPtr content;
    World world;
};

QByteArray writeSavedGame(const Content& content, const World& world);
Result<SavedGame> readSavedGame(const QByteArray& bytes);

} // namespace fuseyard
