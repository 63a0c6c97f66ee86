#include "editor/commands/blocker_tour.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

BlockerTour::BlockerTour(MapView& view, QString text, std::vector<Blocker> blockers)
    : QObject(&view), m_view(view), m_map(view.document().map()), m_text(std::move(text)),
      m_blockers(std::move(blockers)) {
    view.problemDisplay().setSolutionBlockers(m_blockers);
    connect(&view.document(), &Document::changeFinished, this, [this] {
        if (m_view.document().map() != m_map)
            end();
    });
}

void BlockerTour::begin(MapView& view, const QString& text, std::vector<Blocker> blockers) {
    Q_ASSERT(!blockers.empty());
    endAny(view);
    auto* tour = new BlockerTour(view, text, std::move(blockers));
    tour->visit(0);
    view.bringIntoView(BlockerMarks(tour->m_blockers).boundsOn(view.document().levelIndex()),
                       ZoomingView::IfTooLarge::Stay);
}

void BlockerTour::endAny(MapView& view) {
    if (auto* tour = view.findChild<BlockerTour*>())
        tour->end();
}

void BlockerTour::visit(int index) {
    const Blocker& blocker = at(m_blockers, index);
    m_view.reveal(blocker.level, blocker.place);
    std::vector<Notice::Choice> choices;
    if (m_blockers.size() > 1)
        choices.push_back({tr("Next"), [this, index] { visit((index + 1) % countOf(m_blockers)); }});
    choices.push_back({tr("Close"), [this] { end(); }});
    emit m_view.document().noticeRequested({m_text, "blockers", choices});
}

void BlockerTour::end() {
    m_view.document().disconnect(this);
    m_view.problemDisplay().setSolutionBlockers({});
    emit m_view.document().noticeRequested({{}, "blockers"});
    setParent(nullptr);
    deleteLater();
}

} // namespace fuseyard
