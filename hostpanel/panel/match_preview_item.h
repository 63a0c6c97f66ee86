#pragma once

#include "hostpanel/panel/match_previews.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace fuseyard {

/// A QML item that shows a small live picture of a match, centred on the leading player. It draws nothing until the
/// first preview has arrived.
class MatchPreviewItem : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(fuseyard::MatchPreviews* previews MEMBER m_wantedPreviews NOTIFY changed)
    /// The id of the match, or 0 to show none.
    Q_PROPERTY(int match MEMBER m_wantedMatch NOTIFY changed)

public:
    explicit MatchPreviewItem(QQuickItem* parent = nullptr);
    ~MatchPreviewItem() override;

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    struct Renderer;

    void subscribe(MatchPreviews* previews, int match);
    void show(int match, const MatchPreviews::Preview& preview);

    MatchPreviews* m_wantedPreviews = nullptr;
    int m_wantedMatch = 0;
    QPointer<MatchPreviews> m_previews;
    int m_match = 0;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace fuseyard
