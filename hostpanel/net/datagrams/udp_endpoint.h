#pragma once

#include <array>
#include <cstdint>

namespace fuseyard {

/// The address and port that a datagram came from, as the bytes of the system's socket address. Unlike a QHostAddress,
/// it allocates nothing.
struct UdpEndpoint {
    std::array<char, 28> bytes{};
    std::uint8_t size = 0;

    bool operator==(const UdpEndpoint&) const = default;
};

} // namespace fuseyard
