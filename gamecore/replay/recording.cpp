#include "gamecore/replay/recording.h"

#include "gamecore/base/limits.h"
#include "gamecore/replay/archive.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

constexpr ArchiveKind kind{"Fuseyard recording\n", 1, QT_TRANSLATE_NOOP("Fuseyard", "recording")};
constexpr int stepsPerKey = 10 * ticksPerSecond;
constexpr qsizetype largestRecording = 48 << 20;
constexpr int any = std::numeric_limits<int>::max();

void writeInputs(std::span<const PlayerInput> inputs, ByteWriter& out) {
    out.number(inputs.size());
    for (const PlayerInput& input : inputs) {
        out.number(static_cast<std::uint64_t>(input.player));
        out.number(static_cast<std::uint64_t>(input.held));
        out.number(static_cast<std::uint64_t>(input.aim - noAim));
        out.number(input.commands.size());
        for (const Command& command : input.commands) {
            out.number(command.index());
            if (const auto* join = std::get_if<JoinCommand>(&command)) {
                out.text(join->name);
                out.text(join->character);
                out.number(join->career.size());
                for (const auto& [name, amount] : join->career) {
                    out.text(name);
                    out.number(static_cast<std::uint64_t>(std::max(0, amount)));
                }
            } else if (const auto* cheat = std::get_if<CheatCommand>(&command)) {
                out.number(static_cast<std::uint64_t>(cheat->cheat));
            } else if (const auto* pause = std::get_if<PauseCommand>(&command)) {
                out.number(pause->paused ? 1 : 0);
            } else if (const auto* click = std::get_if<ClickCommand>(&command)) {
                out.text(click->element);
            } else if (const auto* order = std::get_if<OrderCommand>(&command)) {
                out.text(order->name);
                out.number(static_cast<std::uint32_t>(order->cell.x));
                out.number(static_cast<std::uint32_t>(order->cell.y));
            }
        }
    }
}

Career readCareer(ByteReader& in) {
    Career career;
    for (int left = in.count(); left > 0; --left) {
        const QString name = in.text();
        career[name] = in.upTo(any);
    }
    return career;
}

Command readCommand(ByteReader& in) {
    switch (in.upTo(std::variant_size_v<Command> - 1)) {
    case 0:
        return JoinCommand{in.text(), in.text(), readCareer(in)};
    case 1:
        return LeaveCommand{};
    case 2:
        return CheatCommand{static_cast<Cheat>(in.upTo(cheatCount - 1))};
    case 3:
        return PauseCommand{in.upTo(1) == 1};
    case 4:
        return ClickCommand{in.text()};
    default:
        return OrderCommand{in.text(), {static_cast<int>(in.number()), static_cast<int>(in.number())}};
    }
}

std::vector<PlayerInput> readInputs(ByteReader& in) {
    std::vector<PlayerInput> inputs;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        inputs.push_back({in.upTo(any),
                          static_cast<Actions>(in.upTo(static_cast<int>(Actions::All))),
                          {},
                          in.upTo(fullTurn) + noAim});
        for (int commands = in.count(); commands > 0 && !in.failed(); --commands)
            inputs.back().commands.push_back(readCommand(in));
    }
    return inputs;
}

/// Watching decodes frames as it goes, so a damaged one is looked for here, once.
bool framesAreSound(const Recording& recording) {
    World world;
    int steps = -1;
    for (const Recording::Frame& frame : recording.frames) {
        if (frame.key)
            world = blankWorld(*recording.content);
        if (world.tiles.empty() || !applySnapshot(world, frame.snapshot) || world.steps != frame.steps ||
            std::exchange(steps, frame.steps) >= frame.steps)
            return false;
    }
    return !recording.frames.empty();
}

} // namespace

QByteArray writeRecording(const Recording& recording) {
    ByteWriter out;
    writeContent(*recording.content, out);
    for (const int value : {recording.viewpoint, recording.rulesVersion, recording.stepCount})
        out.number(static_cast<std::uint64_t>(value));
    out.text(recording.finalHash);
    out.block(recording.start);
    out.block(recording.inputs);
    out.number(recording.frames.size());
    int steps = 0;
    for (const Recording::Frame& frame : recording.frames) {
        out.number(static_cast<std::uint64_t>(frame.steps - std::exchange(steps, frame.steps)));
        out.number(frame.key ? 1 : 0);
        out.block(frame.snapshot);
    }
    return sealArchive(kind, out.bytes());
}

Result<Recording> readRecording(const QByteArray& bytes) {
    const auto payload = openArchive(kind, bytes);
    if (!payload)
        return failure(payload.error());
    ByteReader in(*payload);
    const auto content = readContent(kind, in);
    if (!content)
        return failure(content.error());
    Recording recording;
    recording.content = *content;
    for (int* value : {&recording.viewpoint, &recording.rulesVersion, &recording.stepCount})
        *value = in.upTo(any);
    recording.finalHash = in.text();
    recording.start = in.block().toByteArray();
    recording.inputs = in.block().toByteArray();
    int steps = 0;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        steps += in.upTo(any - steps);
        recording.frames.push_back({steps, in.upTo(1) == 1, in.block().toByteArray()});
    }
    if (in.failed() || !framesAreSound(recording))
        return damaged(kind);
    return recording;
}

Result<QString> rerun(const Recording& recording) {
    if (recording.start.isEmpty())
        return failure(phrase("this game was recorded by a client, which sees no inputs, so it can only be watched"));
    if (recording.rulesVersion != rulesVersion)
        return failure(phrase("this game was played under rules %1, and this program has rules %2",
                              recording.rulesVersion, rulesVersion),
                       phrase("It can still be watched"));
    ByteReader start(recording.start);
    auto world = readWholeWorld(*recording.content, start);
    if (!world)
        return damaged(kind);
    ByteReader in(recording.inputs);
    for (int left = recording.stepCount; left > 0 && !in.failed(); --left)
        step(*recording.content, *world, readInputs(in));
    if (in.failed())
        return damaged(kind);
    return stateHash(*recording.content, *world);
}

Recorder::Recorder(ContentPtr content, const World& first, PlayerId viewpoint, Source source) {
    m_recording.content = std::move(content);
    m_recording.viewpoint = viewpoint;
    m_recording.rulesVersion = rulesVersion;
    if (source == Source::Simulation) {
        ByteWriter out;
        writeWholeWorld(*m_recording.content, first, out);
        m_recording.start = out.bytes();
    }
    addSnapshot(first, {});
}

void Recorder::addStep(std::span<const PlayerInput> inputs, const World& world, const Events& events) {
    if (m_ended)
        return;
    writeInputs(inputs, m_inputs);
    ++m_recording.stepCount;
    m_events.insert(m_events.end(), events.begin(), events.end());
    if (world.steps - m_framed.steps >= stepsPerSnapshot)
        addSnapshot(world, std::exchange(m_events, {}));
}

void Recorder::addSnapshot(const World& world, const Events& events) {
    if (m_ended || (!m_recording.frames.empty() && world.steps <= m_framed.steps))
        return;
    const bool key = m_recording.frames.empty() || world.steps - m_lastKey >= stepsPerKey;
    if (key) {
        pack();
        m_framed = blankWorld(*m_recording.content);
        m_lastKey = world.steps;
    }
    m_recording.frames.push_back({world.steps, key, writeSnapshot(m_framed, world, events)});
    m_bytes += m_recording.frames.back().snapshot.size();
    m_framed = world;
    if (m_bytes + m_inputs.bytes().size() > largestRecording)
        end(world);
}

void Recorder::end(const World& world) {
    if (std::exchange(m_ended, true) || m_recording.start.isEmpty())
        return;
    m_recording.finalHash = stateHash(*m_recording.content, world);
}

void Recorder::pack() {
    constexpr int quickest = 1;
    ByteWriter out;
    m_bytes += m_inputs.bytes().size();
    out.block(std::exchange(m_inputs, {}).bytes());
    out.number(m_recording.frames.size());
    for (const Recording::Frame& frame : std::exchange(m_recording.frames, {})) {
        out.number(static_cast<std::uint64_t>(frame.steps));
        out.number(frame.key ? 1 : 0);
        out.block(frame.snapshot);
    }
    m_packed.push_back(qCompress(out.bytes(), quickest));
    m_packed.back().squeeze();
}

Recording Recorder::recording(const World& world) const {
    Recorder finished = *this;
    finished.addSnapshot(world, m_events);
    finished.end(world);
    finished.pack();
    for (const QByteArray& packed : finished.m_packed) {
        const QByteArray bytes = qUncompress(packed);
        ByteReader in(bytes);
        finished.m_recording.inputs.append(in.block());
        for (int left = in.count(); left > 0; --left)
            finished.m_recording.frames.push_back({in.upTo(any), in.number() != 0, in.block().toByteArray()});
    }
    return std::move(finished.m_recording);
}

} // namespace fuseyard
