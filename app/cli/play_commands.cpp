#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/output_checks.h"
#include "gamecore/formats/assets/outside_files.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/report.h"
#include "gamecore/session/local_session.h"

namespace fuseyard::cli {
namespace {

/// Adds a span's orders to the player's input, and warns of each that the game is going to refuse.
void addOrders(const Content& content, const World& world, const InputSpan& span, PlayerInput& input) {
    for (const OrderCommand& order : span.orders) {
        const QString objection = content.game->whyRefused(content, world, *world.findPlayer(1), order);
        if (!objection.isEmpty())
            printWarnings({{phrase("the order \"%1\" of tick %2 is refused: %3", excerpt(order.name), world.tick + 1,
                                   objection)}});
        input.commands.emplace_back(order);
    }
}

/// Fails if the script names a character that the game lacks.
Result<InputScript> checkCharacter(const Content& content, InputScript script) {
    QStringList names;
    for (const Prefab* character : charactersOf(content))
        names << character->name;
    const QString wanted = characterOf(script);
    if (!wanted.isEmpty() && !names.contains(wanted))
        return failure(phrase("this game has no character \"%1\"", excerpt(wanted)),
                       phrase("Choose from: %1", names.join(", ")));
    return script;
}

} // namespace

ExitStatus runSimulate(const Arguments& arguments) {
    const auto loaded = loadMap(arguments);
    if (!loaded)
        return reportError(loaded.error());
    const Content& content = *loaded->content;
    const auto script = readFile(arguments.inputs).and_then([&](const QByteArray& bytes) {
        return parseInputScript(bytes, content.game->actions(),
                                content.scripts ? content.scripts->buttonNames() : QStringList())
            .and_then([&](InputScript parsed) { return checkCharacter(content, std::move(parsed)); });
    });
    if (!script)
        return reportError(script.error().inFile(arguments.inputs));
    if (!arguments.record.isEmpty()) {
        const auto recordable = checkOutput(arguments.record, arguments, loaded->opened).and_then([&] {
            return checkPackable(content.source, allowFolderAdvice());
        });
        if (!recordable)
            return reportError(recordable.error().inFile(arguments.path));
    }

    const std::array players{JoinCommand{"Player", characterOf(*script)}};
    World world = startWorld(content, players, arguments.seed, Countdown::Skip);
    std::optional<Recorder> recorder;
    if (!arguments.record.isEmpty())
        recorder.emplace(loaded->content, world, 1, Recorder::Source::Simulation);
    for (const InputSpan& span : *script) {
        for (Tick tick = 0; tick < span.ticks && world.match.status == Status::Playing; ++tick) {
            std::array inputs{PlayerInput{1, span.held, {}, span.aim, span.script}};
            if (tick == 0)
                addOrders(content, world, span, inputs.front());
            const Events events = step(content, world, inputs);
            for (const ScriptLogLine& logLine : world.scripts->logLines)
                std::ranges::for_each(logLine.toString().replace(u'\t', u' ').split(u'\n'), printMessage);
            if (recorder)
                recorder->addStep(inputs, world, events);
        }
    }
    if (recorder)
        if (const auto written = saveRecording(recorder->recording(world), arguments.record); !written)
            return reportError(written.error());
    print(describeWorld(content, world));
    return Success;
}

ExitStatus runVerify(const Arguments& arguments) {
    const auto recording = openRecording(arguments.path);
    const auto hash = recording.and_then(rerun);
    if (!hash)
        return reportError(hash.error().inFile(arguments.path));
    const bool verified = *hash == recording->finalHash;
    print(QJsonObject{{"verified", verified}, {"hash", *hash}, {"recorded_hash", recording->finalHash}});
    return verified ? Success : AnswerIsNo;
}

} // namespace fuseyard::cli
