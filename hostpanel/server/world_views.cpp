#include "hostpanel/server/world_views.h"

namespace fuseyard {

std::shared_ptr<const World> WorldViews::seenBy(PlayerId viewer) {
    Shared<Stage> stage = m_world.stage;
    // Most worlds have nothing to hide, and then keep the stage that they share with their earlier copies.
    const auto isPublic = [](const HudElement& element) { return element.isShownTo(0); };
    if (!stage->shots.empty() || !std::ranges::all_of(stage->hud, isPublic))
        stage.edit() = m_world.stage->seenBy(viewer);
    for (const std::shared_ptr<const World>& view : m_views)
        if (view->stage == stage)
            return view;
    const auto view = std::make_shared<World>(m_world);
    view->stage = stage;
    m_views.push_back(view);
    return view;
}

} // namespace fuseyard
