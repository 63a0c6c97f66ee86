#include "hostpanel/server/matches/remote_input.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

void RemoteInput::receive(const protocol::Input& input, bool inPlay) {
    m_newestShownStep = input.shownStep;
    for (int index = 0; index < countOf(input.held); ++index) {
        if (hasIndex(input.aims, index))
            m_newestAim = std::min(at(input.aims, index), fullTurn) + noAim;
        const ScriptControls script = hasIndex(input.script, index) ? at(input.script, index) : ScriptControls();
        if (inPlay)
            m_queue.push(Controls(at(input.held, index), m_newestAim, script));
    }
}

RemoteInput::Sample RemoteInput::take() {
    const int shownStep = m_queue.empty() ? 0 : std::max(0, m_newestShownStep - (m_queue.size() - 1));
    const Controls controls = m_queue.take();
    const Actions pressed = without(controls.held, m_previouslyHeld);
    m_previouslyHeld = controls.held;
    return {Controls(without(controls.held, only(Action::Pause)), controls.aim, controls.script),
            has(pressed, Action::Pause), shownStep};
}

void RemoteInput::restart() {
    m_queue = {};
    m_newestAim = noAim;
}

} // namespace fuseyard
