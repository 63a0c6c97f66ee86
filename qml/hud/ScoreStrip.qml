pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The leaders and the local players in one line, as portraits with their scores.
Row {
    id: strip

    required property RecordModel rows
    property int mostRows: 4

    spacing: 8

    Repeater {
        model: strip.rows

        Row {
            id: entry

            required property var record

            visible: record.indexInTeam < strip.mostRows / (record.team > 0 ? 2 : 1) || record.mine
            spacing: 2

            SquareImage {
                side: 24
                source: entry.record.portrait
            }
            HudText {
                height: 26
                text: entry.record.score
                color: entry.record.colour
                font { pixelSize: 16; underline: entry.record.mine }
                Accessible.name: entry.record.name + " " + text
            }
        }
    }
}
