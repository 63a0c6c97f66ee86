#include "gamecore/analysis/route.h"

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/replay/recorder.h"
#include "gamecore/rules/step.h"

namespace fuseyard {

World soloWorld(const Content& content, std::uint32_t seed, const QString& character) {
    World world = createWorld(content, seed, Countdown::Skip);
    const std::array inputs{PlayerInput{.player = 1, .commands = {JoinCommand{"Player", character}}}};
    applyCommands(content, world, inputs);
    return world;
}

Events stepSolo(const Content& content, World& world, Actions held) {
    return step(content, world, std::array{PlayerInput{1, held}});
}

void append(InputScript& script, Actions held) {
    if (script.empty() || script.back().held != held)
        script.push_back({0, held});
    ++script.back().ticks;
}

Recording recordRoute(const Route& route) {
    World world = route.start;
    Recorder recorder(route.content, world, 1, Recorder::Source::Simulation);
    InputScript spans = route.inputs;
    spans.push_back({ticksPerSecond, Actions::None});
    for (const InputSpan& span : spans) {
        const std::array inputs{PlayerInput{1, span.held}};
        for (Tick tick = 0; tick < span.ticks; ++tick) {
            const Events events = step(*route.content, world, inputs);
            recorder.addStep(inputs, world, events);
        }
    }
    return recorder.recording(world);
}

Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) {
    return analysisOf(content->map.game).solve(content, seed, progress);
}

} // namespace fuseyard
