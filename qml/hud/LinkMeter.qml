pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// How well the connection carries play: one to three bars, the round trip, and any loss.
Rectangle {
    id: meter

    required property int ping
    required property int lossPercent
    required property int grade
    required property bool usesDatagrams

    readonly property string text: {
        if (!usesDatagrams)
            return qsTr("%1 ms, TCP").arg(ping)
        return lossPercent > 0 ? qsTr("%1 ms, %2% lost").arg(ping).arg(lossPercent) : qsTr("%1 ms").arg(ping)
    }
    readonly property color barColor: grade === 3 ? Theme.ahead : grade === 2 ? Theme.gold : Theme.alarm

    objectName: "linkMeter"
    implicitWidth: label.x + label.implicitWidth + 10
    implicitHeight: 26
    radius: 8
    color: Theme.hudBackground
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Repeater {
        model: 3

        Rectangle {
            required property int index

            x: 10 + 5 * index
            y: 19 - height
            width: 3
            height: 4 + 4 * index
            radius: 1
            color: index < meter.grade ? meter.barColor : Theme.cream
            opacity: index < meter.grade ? 1 : 0.3
        }
    }
    HudText {
        id: label

        x: 29
        anchors.verticalCenter: parent.verticalCenter
        text: meter.text
        font.pixelSize: 12
    }
}
