#include "hostpanel/client/input_batcher.h"

#include "gamecore/base/indexing.h"
#include "gamecore/protocol/framing.h"

namespace fuseyard {

std::optional<protocol::Input> InputBatcher::add(Controls controls) {
    m_batch.held.push_back(controls.held);
    m_batch.aims.push_back(controls.aim - noAim);
    m_batch.script.push_back(controls.script);
    if (countOf(m_batch.held) < protocol::ticksPerInput)
        return std::nullopt;
    const bool aimIsUnchanged = std::ranges::count(m_batch.aims, m_lastSentAim) == countOf(m_batch.aims);
    m_lastSentAim = m_batch.aims.back();
    if (aimIsUnchanged)
        m_batch.aims.clear();
    while (!m_batch.script.empty() && m_batch.script.back() == ScriptControls())
        m_batch.script.pop_back();
    return std::exchange(m_batch, {});
}

} // namespace fuseyard
