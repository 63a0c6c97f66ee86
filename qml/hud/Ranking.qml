pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

Column {
    id: table

    required property RecordModel rows
    property color ink: Theme.text
    property color mine: Theme.accent
    property int rowHeight: 30

    Repeater {
        model: table.rows

        Row {
            id: row

            required property var record
            readonly property color ink: record.mine ? table.mine : table.ink

            height: table.rowHeight

            HudText {
                width: 22
                height: row.height
                text: row.record.place
                color: row.ink
                font.pixelSize: 14
            }
            Picture {
                side: table.rowHeight - 2
                source: row.record.portrait
            }
            HudText {
                width: table.width - x - score.width
                height: row.height
                leftPadding: 6
                text: row.record.name
                color: row.ink
                font.pixelSize: 14
            }
            HudText {
                id: score
                height: row.height
                text: row.record.score
                color: row.ink
                font.pixelSize: 14
            }
        }
    }
}
