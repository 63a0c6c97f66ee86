#include "hostpanel/server/matches/world_views.h"

namespace fuseyard {

std::shared_ptr<World> WorldViews::seenBy(PlayerId viewer) {
    Shared<PresentationState> presentation = m_world.presentation;
    // Most worlds have nothing to hide, and then keep the presentation state that they share with their earlier copies.
    const auto isPublic = [](const HudElement& element) { return element.isShownTo(0); };
    if (!presentation->cameras.empty() || !std::ranges::all_of(presentation->hud, isPublic))
        presentation.edit() = m_world.presentation->seenBy(viewer);
    for (const std::shared_ptr<World>& view : m_views)
        if (view->presentation == presentation)
            return view;
    std::shared_ptr<World> view = m_spare ? std::exchange(m_spare, nullptr) : std::make_shared<World>();
    *view = m_world;
    view->presentation = presentation;
    // Clients are not sent these, and sharing them would make the next step copy them.
    view->scripts = {};
    view->routes = {};
    view->lagCompensation = {};
    m_views.push_back(view);
    return view;
}

} // namespace fuseyard
