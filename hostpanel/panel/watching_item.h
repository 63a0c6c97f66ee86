#pragma once

#include "hostpanel/panel/match_previews.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace fuseyard {

/// The base of the QML items that draw a live match. It has the match polled for as long as it shows it.
/// Derived classes name it with its namespace, or qmllint would not find it.
class WatchingItem : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(fuseyard::MatchPreviews* previews MEMBER m_wantedPreviews NOTIFY changed)
    /// The id of the match, or 0 to show none.
    Q_PROPERTY(int match MEMBER m_wantedMatch NOTIFY changed)

public:
    explicit WatchingItem(QQuickItem* parent = nullptr);
    ~WatchingItem() override;

signals:
    void changed();

protected:
    virtual void show(const MatchPreviews::Preview& preview) = 0;
    /// Is called when another match is to be shown.
    virtual void clear() = 0;
    /// It may be used only from inside `show`.
    SpriteCache& sprites() { return m_previews->sprites(); }

private:
    void subscribe();
    void unsubscribe();

    MatchPreviews* m_wantedPreviews = nullptr;
    int m_wantedMatch = 0;
    QPointer<MatchPreviews> m_previews;
    int m_match = 0;
};

} // namespace fuseyard
