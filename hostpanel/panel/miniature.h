#pragma once

#include "hostpanel/panel/match_previews.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace fuseyard {

/// A match as it is being played, small, around whoever leads. It draws nothing until the first glimpse.
class Miniature : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(fuseyard::MatchPreviews* glimpses MEMBER m_wantedGlimpses NOTIFY changed)
    /// 0 for none.
    Q_PROPERTY(int match MEMBER m_wantedMatch NOTIFY changed)

public:
    explicit Miniature(QQuickItem* parent = nullptr);
    ~Miniature() override;

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    struct Parts;

    void subscribe(MatchPreviews* glimpses, int match);
    void show(int match, const MatchPreviews::Glimpse& glimpse);

    MatchPreviews* m_wantedGlimpses = nullptr;
    int m_wantedMatch = 0;
    QPointer<MatchPreviews> m_glimpses;
    int m_match = 0;
    std::unique_ptr<Parts> m_parts;
};

} // namespace fuseyard
