#pragma once

#include "gamecore/replay/block_store.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

inline constexpr auto recordingSuffix = ".fusereplay";

/// About ten seconds of a recording, at whose first frame watching can begin.
struct Segment {
    struct Frame {
        int steps = 0;
        QByteArray snapshot; ///< The first is coded against a blank world, and each other against the one before.
    };

    std::vector<Frame> frames = {}; ///< Never empty.
    QByteArray inputs = {};         ///< Of whole steps.

    /// Deflated, with a checksum.
    QByteArray pack() const;
    static std::optional<Segment> unpack(const QByteArray& packed);
};

/// A game twice over: as snapshots, which any later program can show, and as inputs, which the same rules can re-run.
/// It may be of any length, as its segments are read one at a time. Copies share them.
struct Recording {
    /// Where a packed segment is.
    struct Part {
        int firstSteps = 0;
        std::shared_ptr<const BlockStore> store;
        int block = 0;
    };

    ContentPtr content;
    PlayerId viewpoint = 0;
    std::vector<Part> parts; ///< Never empty.
    int lastSteps = 0;       ///< Of the last frame.

    int rulesVersion = 0;
    QByteArray start; ///< The whole first world. Empty for a game that a server ran: a client sees no inputs.
    int stepCount = 0;
    QString finalHash;

    Result<Segment> segment(int index) const;
};

/// Re-runs the inputs and returns the hash that they lead to. Fails when this program cannot re-run them.
Result<QString> rerun(const Recording& recording);

} // namespace fuseyard
