#pragma once

#include "editor/document/notice.h"

#include <QWidget>

#include <map>

namespace fuseyard {

/// Shows notices over the top of its parent, so that the level does not shift under a stroke when one comes.
class NoticeStack final : public QWidget {
    Q_OBJECT

public:
    explicit NoticeStack(QWidget* parent);

    void add(const Notice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void remove(const QString& topic);
    void arrange();

    std::map<QString, QWidget*> m_bars; ///< By topic.
};

} // namespace fuseyard
