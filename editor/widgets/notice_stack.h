#pragma once

#include "editor/document/notice.h"

#include <QWidget>

#include <map>

namespace fuseyard {

/// Shows notices one below the other, apart from the brief ones. It is hidden while it has none.
class NoticeStack final : public QWidget {
    Q_OBJECT

public:
    explicit NoticeStack(QWidget* parent);

    void add(const Notice& notice);

signals:
    void heightChanged();

private:
    void remove(const QString& topic);
    void arrange();

    std::map<QString, QWidget*> m_bars; ///< By topic.
};

} // namespace fuseyard
