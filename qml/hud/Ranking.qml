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
    // Of the rows after this many, only the local players' are shown.
    property int mostRows: 1000
    readonly property real ownY: rowHeight * Math.max(0, Array.from(rows.all).findIndex(record => record.mine))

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
            SquareImage {
                side: table.rowHeight - 2
                source: row.record.portrait
            }
            HudText {
                width: table.width - x - score.width
                height: row.height
                leftPadding: 6
                text: row.record.name
                color: row.textColour
                font.pixelSize: 14
            }
            HudText {
                id: score
                height: row.height
                text: row.record.score
                color: row.textColour
                font.pixelSize: 14
            }
        }
    }
}
