#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

namespace fuseyard {

inline constexpr auto recordingSuffix = ".fusereplay";

/// A game twice over: as snapshots, which any later program can show, and as inputs, which the same rules can re-run.
struct Recording {
    struct Frame {
        int steps = 0;
        bool key = false; ///< Coded against a blank world, so watching can begin here.
        QByteArray snapshot;
    };

    ContentPtr content;
    PlayerId viewpoint = 0;
    std::vector<Frame> frames; ///< Never empty, and the first is a key.

    int rulesVersion = 0;
    QByteArray start; ///< The whole first world. Empty for a game that a server ran: a client sees no inputs.
    QByteArray inputs;
    int stepCount = 0;
    QString finalHash;
};

QByteArray writeRecording(const Recording& recording);
Result<Recording> readRecording(const QByteArray& bytes);

/// Re-runs the inputs and returns the hash that they lead to. Fails when this program cannot re-run them.
Result<QString> rerun(const Recording& recording);

/// Builds a recording as a game goes. Past a size limit it keeps what it has and takes no more.
class Recorder {
public:
    enum class Source : std::uint8_t { Simulation, Snapshots };

    Recorder(ContentPtr content, const World& first, PlayerId viewpoint, Source source);

    /// After each step of a simulation.
    void addStep(std::span<const PlayerInput> inputs, const World& world, const Events& events);
    /// After each snapshot from a server.
    void addSnapshot(const World& world, const Events& events);

    /// All of the game so far. `world` is the last one that was added.
    Recording recording(const World& world) const;

private:
    void end(const World& world);
    void pack();

    Recording m_recording;            ///< With only the frames that are not packed yet.
    std::vector<QByteArray> m_packed; ///< The earlier frames and inputs, deflated: a match may last for hours.
    World m_framed;
    int m_lastKey = 0;
    Events m_events;
    ByteWriter m_inputs;
    qsizetype m_bytes = 0; ///< Of all frames, and of the packed inputs, before deflating.
    bool m_ended = false;
};

} // namespace fuseyard
