#pragma once

#include "hostpanel/panel/watching_item.h"

namespace fuseyard {

/// A QML item that shows a small live picture of a match, centred on the leading player. It draws nothing until the
/// first preview has arrived.
class MatchPreviewItem : public fuseyard::WatchingItem {
    Q_OBJECT

public:
    explicit MatchPreviewItem(QQuickItem* parent = nullptr);
    ~MatchPreviewItem() override;

    void paint(QPainter* painter) override;

private:
    struct Renderer;

    void show(const MatchPreviews::Preview& preview) override;
    void clear() override;

    std::unique_ptr<Renderer> m_renderer;
};

} // namespace fuseyard
