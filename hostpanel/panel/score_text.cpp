#include "hostpanel/panel/score_text.h"

#include "gamecore/base/text.h"
#include "hostpanel/panel/records.h"

namespace fuseyard {

QString finishTimeText(Tick ticks) {
    const int hundredths = ticks % ticksPerSecond * 100 / ticksPerSecond;
    return clockText(ticks / ticksPerSecond) + QString(".%1").arg(hundredths, 2, 10, QChar(u'0'));
}

QString scoreText(const Standing& row, bool byTime, bool matchIsOver) {
    if (row.finishedAt != 0)
        return finishTimeText(row.finishedAt);
    if (row.left)
        return byTime ? phrase("left") : phrase("%1, left", row.points);
    if (!byTime)
        return QString::number(row.points);
    return matchIsOver ? phrase("did not finish") : phrase("%1%", row.progress);
}

} // namespace fuseyard
