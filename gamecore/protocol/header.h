#pragma once

#include <cstdint>

namespace fuseyard::protocol {

/// The first byte of a header. The second byte numbers the messages within a category.
enum Category : std::uint8_t { Connection = 0, InGame = 1, Menu = 2, Service = 3 };

/// Returns the two bytes that follow a frame's length and identify its message.
constexpr int headerOf(Category category, int message) {
    return category << 8 | message;
}

} // namespace fuseyard::protocol
