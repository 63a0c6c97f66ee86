#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/outputs.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/outside_files.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/report.h"
#include "gamecore/session/local_session.h"

namespace fuseyard::cli {

ExitStatus runSimulate(const Arguments& arguments) {
    const auto loaded = load(arguments);
    if (!loaded)
        return refuse(loaded.error());
    const Content& content = *loaded->content;
    const auto script = readFile(arguments.inputs).and_then([&](const QByteArray& bytes) {
        return parseInputScript(bytes, content.game->actions());
    });
    if (!script)
        return refuse(script.error().inFile(arguments.inputs));
    if (!arguments.record.isEmpty()) {
        const auto recordable = checkOutput(arguments.record, arguments, loaded->opened).and_then([&] {
            return checkPackable(content.source, allowFolderAdvice());
        });
        if (!recordable)
            return refuse(recordable.error().inFile(arguments.path));
    }

    World world = startWorld(content, std::array{JoinCommand{"Player", {}}}, arguments.seed, Countdown::Skip);
    std::optional<Recorder> recorder;
    if (!arguments.record.isEmpty())
        recorder.emplace(loaded->content, world, 1, Recorder::Source::Simulation);
    for (const InputSpan& span : *script) {
        for (Tick tick = 0; tick < span.ticks && world.match.status == Status::Playing; ++tick) {
            std::array inputs{PlayerInput{1, span.held, {}, span.aim}};
            for (const OrderCommand& order : tick == 0 ? std::span(span.orders) : std::span<const OrderCommand>()) {
                if (const QString objection = content.game->objectionTo(content, world, *world.findPlayer(1), order);
                    !objection.isEmpty())
                    warn({{phrase("the order \"%1\" of tick %2 is refused: %3", excerpt(order.name), world.tick + 1,
                                  objection)}});
                inputs.front().commands.emplace_back(order);
            }
            const Events events = step(content, world, inputs);
            for (const ScriptLogLine& logLine : world.scripts->logLines)
                std::ranges::for_each(logLine.toString().replace(u'\t', u' ').split(u'\n'), tell);
            if (recorder)
                recorder->addStep(inputs, world, events);
        }
    }
    if (recorder)
        if (const auto written = saveRecording(recorder->recording(world), arguments.record); !written)
            return refuse(written.error());
    print(describeWorld(content, world));
    return Success;
}

ExitStatus runVerify(const Arguments& arguments) {
    const auto recording = openRecording(arguments.path);
    const auto hash = recording.and_then(rerun);
    if (!hash)
        return refuse(hash.error().inFile(arguments.path));
    const bool verified = *hash == recording->finalHash;
    print(QJsonObject{{"verified", verified}, {"hash", *hash}, {"recorded_hash", recording->finalHash}});
    return verified ? Success : AnswerIsNo;
}

} // namespace fuseyard::cli
