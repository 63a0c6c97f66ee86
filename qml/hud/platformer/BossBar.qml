pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The title and the health of a boss, with a mark where each of its phases ends.
HudPanel {
    id: bar

    required property var boss
    readonly property int phases: boss.phases ?? 1

    Column {
        spacing: 4
        bottomPadding: 4

        HudText {
            width: gauge.width
            text: bar.boss.title ?? ""
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 16
        }
        Gauge {
            id: gauge
            width: 316
            height: 16
            share: (bar.boss.health ?? 0) / (bar.boss.full_health || 1)
            fill: Theme.alarm

            Repeater {
                model: bar.phases - 1

                Rectangle {
                    required property int index

                    x: Math.round(gauge.width * (index + 1) / bar.phases) - 1
                    width: 3
                    height: gauge.height
                    color: Theme.cream
                }
            }
        }
    }
}
