pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The players in the order of their places, with their scores.
Column {
    id: table

    required property RecordModel rows
    property color textColour: Theme.text
    property color ownColour: Theme.accent
    property int rowHeight: 30
    property bool showsTallies: false
    // Of the rows after this many, only the local players' are shown.
    property int mostRows: 1000
    readonly property real ownY: (showsTallies ? 18 : 0) + rowHeight * Math.max(0, Array.from(rows.all).findIndex(record => record.mine))

    Row {
        x: table.width - width
        height: 18
        visible: table.showsTallies

        Repeater {
            model: [qsTr("Kills"), qsTr("Deaths"), qsTr("Score")]

            Label {
                required property string modelData
                required property int index

                width: index < 2 ? 56 : 104
                text: modelData
                color: Theme.mutedText
                horizontalAlignment: Text.AlignRight
                font.pixelSize: 12
            }
        }
    }
    Repeater {
        model: table.rows

        Row {
            id: row

            required property var record
            required property int index
            readonly property color textColour: record.mine ? table.ownColour : table.textColour

            height: table.rowHeight
            visible: index < table.mostRows || record.mine

            HudText {
                width: 22
                height: row.height
                text: row.record.place
                color: row.textColour
                font.pixelSize: 14
            }
            Rectangle {
                y: 3
                width: 4
                height: row.height - 6
                radius: 2
                color: row.record.colour
            }
            SquareImage {
                side: table.rowHeight - 2
                source: row.record.portrait
            }
            HudText {
                width: table.width - x - score.width - (table.showsTallies ? 112 : 0)
                height: row.height
                leftPadding: 6
                text: row.record.name
                color: row.textColour
                font.pixelSize: 14
            }
            Repeater {
                model: table.showsTallies ? [row.record.kills, row.record.deaths] : []

                HudText {
                    required property int modelData

                    width: 56
                    height: row.height
                    text: modelData
                    color: row.textColour
                    horizontalAlignment: Text.AlignRight
                    font { pixelSize: 14; bold: false }
                }
            }
            HudText {
                id: score
                height: row.height
                width: table.showsTallies ? 104 : implicitWidth
                text: row.record.score
                horizontalAlignment: Text.AlignRight
                color: row.textColour
                font.pixelSize: 14
            }
        }
    }
}
