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
    // Of the rows after this many, which two teams share, only the local players' are shown.
    property int mostRows: 1000
    readonly property real ownY: rowHeight * Math.max(0, Array.from(rows.all).findIndex(record => record.mine))

    Repeater {
        model: table.rows

        Row {
            id: row

            required property var record
            readonly property color textColour: record.mine ? table.ownColour : table.textColour

            height: table.rowHeight
            visible: record.indexInTeam < table.mostRows / (record.team > 0 ? 2 : 1) || record.mine

            HudText {
                width: row.record.team > 0 ? 0 : 22
                visible: width > 0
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
                width: table.width - x - (table.showsTallies ? 200 : score.width)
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

                    width: 48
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
                width: table.showsTallies ? 104 : scoreSize.advanceWidth + 2
                text: row.record.score
                horizontalAlignment: Text.AlignRight
                color: row.textColour
                font.pixelSize: 14

                TextMetrics {
                    id: scoreSize

                    text: score.text
                    font: score.font
                }
            }
        }
    }
}
