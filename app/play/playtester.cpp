#include "app/play/playtester.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

Result<Playtester::Start> Playtester::begin(const Playtest& playtest,
                                            const std::function<std::vector<JoinCommand>(const Content&)>& playersOf) {
    const Document& document = playtest.view->document();
    const auto stopped =
        playtest.start == Playtest::Start::Resumed && playtest.view == m_view ? m_stopped : std::nullopt;
    const int level = stopped && hasIndex(document.map().levels, stopped->content->firstLevel)
                          ? stopped->content->firstLevel
                          : document.levelIndex();
    m_view = playtest.view;
    return buildContent(document.map(), {.level = level}).map([&](const ContentPtr& content) -> Start {
        if (stopped && stopped->content->source == document.map())
            return {stopped->content, stopped->world, m_view->trail()};
        if (stopped)
            return {content, resumeWorld(*content, *stopped->content, stopped->world), m_view->trail()};
        World world = startWorld(*content, playersOf(*content), 1, Countdown::Skip);
        const QRectF area = toRect(document.level().size);
        const QPointF cursor = m_view->cursorPlace();
        if (playtest.start == Playtest::Start::AtCursor)
            movePlayersTo(*content, world,
                          {Fixed::nearest(std::clamp(cursor.x(), 0.0, area.width() - 1)),
                           Fixed::nearest(std::clamp(cursor.y(), 0.0, area.height() - 1))});
        return {content, std::move(world), {}};
    });
}

void Playtester::end(const GameRunner& runner, Editor& editor) {
    const auto& session = static_cast<const LocalSession&>(*runner.session());
    World world = session.world();
    world.match.paused = false;
    // A saved game of another map may have been loaded in between.
    const bool ofThisMap = m_view && session.content().source == m_view->document().map();
    m_stopped = ofThisMap && world.match.status == Status::Playing
                    ? std::optional(SavedGame{session.sharedContent(), world})
                    : std::nullopt;
    editor.setResumable(m_stopped ? m_view.data() : nullptr);
    if (ofThisMap)
        m_view->setTrail(runner.trail());
}

} // namespace fuseyard
