#pragma once

#include "gamecore/replay/segment_store.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

inline constexpr auto recordingSuffix = ".fusereplay";

/// About ten seconds of a recording. Its first snapshot is a keyframe, encoded against a blank world, and every other
/// is a delta against the one before. Playback can therefore begin at any segment without reading the earlier ones.
struct Segment {
    /// What a view needs of the world at one step.
    struct Snapshot {
        int steps = 0;
        QByteArray bytes; ///< As `writeSnapshot` returns them.
    };

    std::vector<Snapshot> snapshots = {}; ///< Never empty.
    QByteArray inputs = {};               ///< What `writeInputs` wrote for each step.

    /// Returns the segment compressed, with a checksum.
    QByteArray pack() const;
    /// Returns nothing if the bytes are damaged.
    static std::optional<Segment> unpack(const QByteArray& packed);
};

/// A game that is stored in two ways: as snapshots, which any later release can show, and as inputs, which a release
/// with the same rules can run again. It may have any length, because its segments are read one at a time. Copies share
/// the segments.
struct Recording {
    /// Says where a packed segment is stored, and at which step it begins.
    struct SegmentLocation {
        int firstStep = 0;
        std::shared_ptr<const SegmentStore> store;
        int index = 0; ///< Its index in that store.
    };

    ContentPtr content;
    PlayerId viewpoint = 0;                ///< The player whom the camera follows.
    std::vector<SegmentLocation> segments; ///< Never empty.
    int lastStep = 0;                      ///< The step of the last snapshot.

    int rulesVersion = 0;
    QByteArray start;  ///< The whole first world. It is empty if a client made the recording, as that sees no inputs.
    int stepCount = 0; ///< The number of steps whose inputs are stored.
    QString finalHash; ///< The hash of the world after those steps.

    /// Reads and unpacks one segment.
    Result<Segment> segment(int index) const;
};

/// Runs the recorded inputs again, and returns the hash of the world that they lead to. Fails if the recording has no
/// inputs, was made under other rules, or is damaged.
Result<QString> rerun(const Recording& recording);

} // namespace fuseyard
