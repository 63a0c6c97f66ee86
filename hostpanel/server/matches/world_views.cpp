#include "hostpanel/server/matches/world_views.h"

namespace fuseyard {

std::shared_ptr<const World> WorldViews::seenBy(PlayerId viewer) {
    Shared<PresentationState> presentation = m_world.presentation;
    // Most worlds have nothing to hide, and then keep the presentation state that they share with their earlier copies.
    const auto isPublic = [](const HudElement& element) { return element.isShownTo(0); };
    if (!presentation->cameras.empty() || !std::ranges::all_of(presentation->hud, isPublic))
        presentation.edit() = m_world.presentation->seenBy(viewer);
    for (const std::shared_ptr<const World>& view : m_views)
        if (view->presentation == presentation)
            return view;
    const auto view = std::make_shared<World>(m_world);
    view->presentation = presentation;
    m_views.push_back(view);
    return view;
}

} // namespace fuseyard
