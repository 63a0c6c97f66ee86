#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace fuseyard {

/// Reads RRGGBB or AARRGGBB, with or without a # in front, as 0xAARRGGBB.
std::optional<std::uint32_t> parseColour(const QString& text);
/// Returns #rrggbb for an opaque colour, and otherwise #aarrggbb.
QString formatColour(std::uint32_t colour);

} // namespace fuseyard
