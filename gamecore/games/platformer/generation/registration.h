#pragma once

#include <QString>

namespace fuseyard::platformer::generation {

void registerGenerators(const QString& game);

} // namespace fuseyard::platformer::generation
