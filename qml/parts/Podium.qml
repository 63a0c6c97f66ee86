pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The first three of some rows, on steps. Each row is {place, name}, and may have a portrait.
Item {
    id: podium

    property var rows: []
    property bool showsPoints: false
    // A low podium has no portraits.
    property bool low: false
    property color textColour: Theme.text
    readonly property int stepWidth: 140

    implicitWidth: 3 * stepWidth + 12
    implicitHeight: {
        if (low)
            return 62
        return rows.some(row => row.portrait !== undefined) ? 200 : 120
    }

    Repeater {
        model: Math.min(podium.rows.length, 3)

        Column {
            id: step

            required property int index
            readonly property var entry: podium.rows[index] ?? ({place: 1})
            readonly property int rank: Math.min(entry.place, 3) - 1

            x: (podium.width - width) / 2 + [0, -1, 1][index] * (width + 6)
            y: podium.height - height
            width: podium.stepWidth
            spacing: 2

            SquareImage {
                x: (step.width - side) / 2
                visible: step.entry.portrait !== undefined && !podium.low
                side: 76
                source: step.entry.portrait ?? ""
            }
            Label {
                width: step.width
                text: (step.entry.name ?? "") + (podium.showsPoints ? "  ·  " + step.entry.points : "")
                color: podium.textColour
                font.bold: true
                horizontalAlignment: Text.AlignHCenter
            }
            Rectangle {
                width: step.width
                height: (podium.low ? [40, 31, 22] : [92, 68, 48])[step.rank]
                radius: 8
                color: [Theme.gold, "#aab4d4", "#e0a868"][step.rank]

                Label {
                    anchors.centerIn: parent
                    text: step.entry.place
                    color: Theme.hudOutline
                    font.pixelSize: podium.low ? 16 : 30
                    font.weight: Font.Black
                }
            }
        }
    }
}
