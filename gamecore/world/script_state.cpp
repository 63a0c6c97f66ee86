#include "gamecore/world/script_state.h"

#include "gamecore/base/limits.h"

#include <bit>

namespace fuseyard {
namespace {

constexpr int anyCount = (1 << 30) - 1;

void writeCounts(std::initializer_list<std::int64_t> values, ByteWriter& out) {
    for (const std::int64_t value : values)
        out.number(static_cast<std::uint64_t>(value));
}

std::string readBytes(ByteReader& in) {
    const QByteArrayView bytes = in.block();
    return {bytes.begin(), bytes.end()};
}

void writeBehaviour(const Behaviour& behaviour, ByteWriter& out) {
    writeCounts({behaviour.id, behaviour.entity}, out);
    out.text(behaviour.script);
    writeCounts({behaviour.enabled, behaviour.begun, behaviour.stopped, std::ssize(behaviour.values)}, out);
    for (const Behaviour::Slot& slot : behaviour.values) {
        out.block(slot.name);
        writeValue(slot.value, out);
    }
    out.number(behaviour.timers.size());
    for (const Behaviour::Timer& timer : behaviour.timers) {
        out.block(timer.name);
        writeCounts({timer.at, timer.period}, out);
    }
}

Behaviour readBehaviour(ByteReader& in) {
    Behaviour behaviour{in.upTo(anyCount), in.upTo(anyCount), in.text(),
                        in.upTo(1) == 1,   in.upTo(1) == 1,   in.upTo(1) == 1};
    for (int left = in.upTo(limits::valuesOfAScript); left > 0; --left)
        behaviour.values.push_back({readBytes(in), readValue(in)});
    for (int left = in.upTo(limits::valuesOfAScript); left > 0; --left)
        behaviour.timers.push_back({readBytes(in), in.upTo(anyCount), in.upTo(anyCount)});
    return behaviour;
}

} // namespace

void writeValue(const ScriptValue& value, ByteWriter& out) {
    out.number(value.index());
    if (const auto* flag = std::get_if<bool>(&value))
        out.number(*flag ? 1 : 0);
    else if (const auto* whole = std::get_if<std::int64_t>(&value))
        out.signedNumber(*whole);
    else if (const auto* number = std::get_if<double>(&value))
        out.number(std::bit_cast<std::uint64_t>(*number));
    else if (const auto* text = std::get_if<std::string>(&value))
        out.block(*text);
    else if (const auto* handle = std::get_if<ScriptHandle>(&value))
        writeCounts({handle->kind, handle->id}, out);
    else if (const auto* table = std::get_if<PackedTable>(&value))
        out.block(table->bytes);
}

ScriptValue readValue(ByteReader& in) {
    switch (in.upTo(std::variant_size_v<ScriptValue> - 1)) {
    case 1:
        return in.upTo(1) == 1;
    case 2:
        return in.signedNumber();
    case 3:
        return std::bit_cast<double>(in.number());
    case 4:
        return readBytes(in);
    case 5:
        return ScriptHandle{in.upTo(ScriptHandle::lastKind), in.upTo(anyCount)};
    case 6:
        return PackedTable{in.block().toByteArray()};
    default:
        return {};
    }
}

std::int64_t Behaviour::Slot::bytes() const {
    constexpr std::int64_t overhead = 16;
    const auto* text = std::get_if<std::string>(&value);
    const auto* table = std::get_if<PackedTable>(&value);
    return overhead + std::ssize(name) + (text ? std::ssize(*text) : 0) + (table ? table->bytes.size() : 0);
}

QString ScriptLogLine::toString() const {
    const QString place = said.line > 0 ? said.file + u':' + QString::number(said.line) : said.file;
    QString line = isError ? phrase("%1: error: %2", place, said.cause) : place + ": " + said.cause;
    std::ranges::replace_if(line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    return line;
}

void writeScriptState(const ScriptState& state, ByteWriter& out) {
    writeCounts({state.lastId, state.lastEntity, state.begun, state.changedTiles, std::ssize(state.behaviours)}, out);
    for (const Behaviour& behaviour : state.behaviours)
        writeBehaviour(behaviour, out);
    out.number(state.contacts.size());
    for (const auto& [first, second] : state.contacts)
        writeCounts({first, second}, out);
}

ScriptState readScriptState(ByteReader& in) {
    ScriptState state;
    state.lastId = in.upTo(anyCount);
    state.lastEntity = in.upTo(anyCount);
    state.begun = in.upTo(1) == 1;
    state.changedTiles = in.upTo(anyCount);
    for (int left = in.upTo(limits::behaviours), previous = 0; left > 0 && !in.failed(); --left) {
        const Behaviour& behaviour = state.behaviours.emplace_back(readBehaviour(in));
        if (behaviour.id <= previous || behaviour.id > state.lastId)
            in.fail();
        previous = behaviour.id;
        for (const Behaviour::Slot& slot : behaviour.values)
            state.bytes += slot.bytes();
    }
    for (int left = in.count(); left > 0; --left)
        state.contacts.push_back(std::pair{in.upTo(anyCount), in.upTo(anyCount)});
    return state;
}

} // namespace fuseyard
