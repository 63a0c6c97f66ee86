#include "gamecore/world/lag_compensation.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>

namespace fuseyard {
namespace {

void writeTarget(const LagCompensation::Target& target, ByteWriter& out) {
    out.number(static_cast<std::uint64_t>(target.id));
    out.number(static_cast<std::uint64_t>(target.level));
    for (const Fixed length : {target.box.x, target.box.y, target.box.width, target.box.height})
        out.signedNumber(length.raw());
}

Fixed readLength(ByteReader& in) {
    const std::int64_t largest = Fixed::nearest(limits::coordinate).raw();
    return Fixed::fromRaw(static_cast<std::int32_t>(std::clamp(in.signedNumber(), -largest, largest)));
}

LagCompensation::Target readTarget(ByteReader& in) {
    return {.id = in.upTo(std::numeric_limits<int>::max()),
            .level = in.upTo(std::numeric_limits<int>::max()),
            .box = {readLength(in), readLength(in), readLength(in), readLength(in)}};
}

} // namespace

Tick LagCompensation::lagOf(PlayerId player) const {
    const auto found = m_lags.find(player);
    return found != m_lags.end() ? found->second : 0;
}

void LagCompensation::setLag(PlayerId player, Tick lag) {
    if (lag > 0)
        m_lags[player] = std::min(lag, longestLag);
    else
        m_lags.erase(player);
    if (!isActive())
        m_history.clear();
}

void LagCompensation::record(Targets targets) {
    Q_ASSERT(isActive());
    if (countOf(m_history) == longestLag)
        m_history.pop_back();
    m_history.emplace(m_history.begin())->edit() = std::move(targets);
}

const LagCompensation::Targets* LagCompensation::targetsSeenBy(PlayerId player) const {
    const Tick lag = std::min(lagOf(player), countOf(m_history));
    return lag > 0 ? &*at(m_history, lag - 1) : nullptr;
}

void LagCompensation::write(ByteWriter& out) const {
    out.number(m_lags.size());
    for (const auto& [player, lag] : m_lags) {
        out.number(static_cast<std::uint64_t>(player));
        out.number(static_cast<std::uint64_t>(lag));
    }
    out.number(m_history.size());
    for (const Shared<Targets>& targets : m_history) {
        out.number(targets->size());
        for (const Target& target : *targets)
            writeTarget(target, out);
    }
}

LagCompensation LagCompensation::read(ByteReader& in) {
    LagCompensation result;
    for (int left = in.count(); left > 0; --left) {
        const PlayerId player = in.upTo(std::numeric_limits<int>::max());
        result.setLag(player, in.upTo(longestLag));
    }
    for (int ticks = in.upTo(longestLag); ticks > 0; --ticks) {
        Targets& targets = result.m_history.emplace_back().edit();
        for (int left = in.count(); left > 0 && !in.failed(); --left)
            targets.push_back(readTarget(in));
    }
    return result;
}

} // namespace fuseyard
