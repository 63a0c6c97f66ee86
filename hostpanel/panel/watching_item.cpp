#include "hostpanel/panel/watching_item.h"

namespace fuseyard {

WatchingItem::WatchingItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &WatchingItem::changed, this, &WatchingItem::subscribe);
}

WatchingItem::~WatchingItem() {
    unsubscribe();
}

void WatchingItem::unsubscribe() {
    if (!m_previews)
        return;
    m_previews->unwatch(m_match);
    m_previews->disconnect(this);
}

void WatchingItem::subscribe() {
    unsubscribe();
    m_match = m_wantedMatch;
    m_previews = m_match != 0 ? m_wantedPreviews : nullptr;
    clear();
    update();
    if (!m_previews)
        return;
    m_previews->watch(m_match);
    connect(m_wantedPreviews, &MatchPreviews::previewArrived, this,
            [this](int match, const MatchPreviews::Preview& preview) {
                if (match == m_match)
                    show(preview);
            });
}

} // namespace fuseyard
