#include "gamecore/scene/models/score_text.h"

#include "gamecore/base/text.h"

namespace fuseyard {

QString clockText(int seconds) {
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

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
