#include "gamecore/games/platformer/analysis/timing/timed_path.h"

#include "gamecore/games/platformer/analysis/timing/run_up.h"

namespace fuseyard::platformer {

Tick TimedPath::narrowest(int ticks) const {
    Tick least = widestWindow;
    for (const auto& [leap, window] : leaps)
        if (leap.takeOff < ticks)
            least = std::min(least, window);
    return least;
}

std::vector<Reach::TimedLeg> TimedPath::legs() const {
    std::vector<Reach::TimedLeg> legs;
    int first = 0;
    const auto addLegUpTo = [&](int last, Tick window) {
        if (last <= first && window == 0)
            return;
        legs.push_back({.line = {}, .window = window});
        for (int index = first; index <= last; ++index) {
            const Box& box = at(frames, index).box;
            legs.back().line.push_back({box.centre().x, box.bottom()});
        }
        first = last;
    };
    for (const auto& [leap, window] : leaps) {
        addLegUpTo(leap.takeOff - 1, 0);
        addLegUpTo(leap.arrival, window);
    }
    addLegUpTo(countOf(frames) - 1, 0);
    return legs;
}

std::vector<Actions> inputsOf(std::span<const MoveSimulator::Frame> frames) {
    std::vector<Actions> inputs;
    std::ranges::transform(frames, std::back_inserter(inputs), &MoveSimulator::Frame::held);
    return inputs;
}

TimedPath untimedPathOf(const RouteTrace& trace) {
    TimedPath path;
    for (const RouteTrace::Moment& moment : trace.moments())
        path.frames.push_back({moment.held, moment.box});
    return path;
}

TimedPath measurePath(const RouteTrace& trace, Tick widest, int stride) {
    TimedPath path = untimedPathOf(trace);
    for (const Leap& leap : trace.leaps())
        path.leaps.push_back({leap, windowOf(trace, leap, widest, stride)});
    return path;
}

} // namespace fuseyard::platformer
