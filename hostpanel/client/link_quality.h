#pragma once

namespace fuseyard {

/// How well a client's connection carries play.
struct LinkQuality {
    enum Grade : unsigned char { Poor = 1, Fair = 2, Good = 3 };

    int ping = 0;               ///< The last round trip, in milliseconds.
    int lossPercent = 0;        ///< The share of the server's datagrams that was lost of late.
    bool usesDatagrams = false; ///< If not, everything goes by TCP, and loss cannot be measured.

    /// Play is fair while lag compensation covers the round trip, and repeats hide the loss.
    Grade grade() const {
        if (ping > 180 || lossPercent > 10)
            return Poor;
        return ping > 80 || lossPercent > 2 ? Fair : Good;
    }
};

} // namespace fuseyard
