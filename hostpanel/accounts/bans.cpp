#include "hostpanel/accounts/bans.h"

#include <QDateTime>

namespace fuseyard {

QString Ban::explanation() const {
    const QString what = kind == Entry ? phrase("you are banned") : phrase("you are muted");
    const QString when = QDateTime::fromSecsSinceEpoch(endsAt).toUTC().toString("yyyy-MM-dd HH:mm 'UTC'");
    const QString sentence = endsAt == 0 ? what : phrase("%1 until %2", what, when);
    return reason.isEmpty() ? sentence : sentence + " (" + reason + ')';
}

} // namespace fuseyard
