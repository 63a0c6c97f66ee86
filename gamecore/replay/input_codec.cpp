#include "gamecore/replay/input_codec.h"

#include "gamecore/base/angle.h"

#include <limits>

namespace fuseyard {
namespace {

constexpr int largestInt = std::numeric_limits<int>::max();
/// This is added to the number of an input's aim if script controls follow that number.
constexpr int hasScriptControls = 512;
static_assert(hasScriptControls > fullTurn);

void writeAimAndScriptControls(const PlayerInput& input, ByteWriter& out) {
    const auto write = [&out](int value) { out.number(static_cast<std::uint64_t>(std::max(0, value))); };
    const bool hasControls = input.script != ScriptControls();
    write(input.aim - noAim + (hasControls ? hasScriptControls : 0));
    if (hasControls)
        std::apply([&](auto... values) { (write(values), ...); }, ScriptControls::fields(input.script));
}

void readAimAndScriptControls(PlayerInput& input, ByteReader& in) {
    const int number = in.upTo(hasScriptControls + fullTurn);
    if (number % hasScriptControls > fullTurn)
        in.fail();
    input.aim = number % hasScriptControls + noAim;
    if (number >= hasScriptControls)
        std::apply([&](auto&... values) { ((values = in.upTo(largestInt)), ...); },
                   ScriptControls::fields(input.script));
}

void writeCareer(const Career& career, ByteWriter& out) {
    out.number(career.size());
    for (const auto& [name, amount] : career) {
        out.text(name);
        out.number(static_cast<std::uint64_t>(std::max(0, amount)));
    }
}

Career readCareer(ByteReader& in) {
    Career career;
    for (int left = in.count(); left > 0; --left) {
        const QString name = in.text();
        career[name] = in.upTo(largestInt);
    }
    return career;
}

/// Writes the index of the command's alternative, and then its members.
void writeCommand(const Command& command, ByteWriter& out) {
    out.number(command.index());
    if (const auto* join = std::get_if<JoinCommand>(&command)) {
        out.text(join->name);
        out.text(join->character);
        writeCareer(join->career, out);
        out.number(static_cast<std::uint64_t>(join->team));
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
    } else if (const auto* lag = std::get_if<LagCommand>(&command)) {
        out.number(static_cast<std::uint64_t>(lag->ticks));
    }
}

/// The members of a braced list are evaluated from left to right, so they are read in the order in which they stand.
Command readCommand(ByteReader& in) {
    static_assert(std::variant_size_v<Command> == 7, "a new command needs a case here and in writeCommand");
    switch (in.upTo(std::variant_size_v<Command> - 1)) {
    case 0:
        return JoinCommand{.name = in.text(),
                           .character = in.text(),
                           .career = readCareer(in),
                           .team = static_cast<Team>(in.upTo(static_cast<int>(Team::Blue)))};
    case 1:
        return LeaveCommand{};
    case 2:
        return CheatCommand{static_cast<Cheat>(in.upTo(cheatCount - 1))};
    case 3:
        return PauseCommand{in.upTo(1) == 1};
    case 4:
        return ClickCommand{in.text()};
    case 5:
        return OrderCommand{.name = in.text(), .cell = {static_cast<int>(in.number()), static_cast<int>(in.number())}};
    default:
        return LagCommand{in.upTo(largestInt)};
    }
}

} // namespace

void writeInputs(std::span<const PlayerInput> inputs, ByteWriter& out) {
    out.number(inputs.size());
    for (const PlayerInput& input : inputs) {
        out.number(static_cast<std::uint64_t>(input.player));
        out.number(static_cast<std::uint64_t>(input.held));
        writeAimAndScriptControls(input, out);
        out.number(input.commands.size());
        for (const Command& command : input.commands)
            writeCommand(command, out);
    }
}

std::vector<PlayerInput> readInputs(ByteReader& in) {
    std::vector<PlayerInput> inputs;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        PlayerInput& input = inputs.emplace_back();
        input.player = in.upTo(largestInt);
        input.held = static_cast<Actions>(in.upTo(static_cast<int>(Actions::All)));
        readAimAndScriptControls(input, in);
        for (int commands = in.count(); commands > 0 && !in.failed(); --commands)
            input.commands.push_back(readCommand(in));
    }
    return inputs;
}

} // namespace fuseyard
