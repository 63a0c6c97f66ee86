pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Rows of an event's standings, each {place, name, points, gained, out, mine}.
Column {
    id: standings

    property var rows: []
    property int rowHeight: 24
    property int pixelSize: 14
    property color textColour: Theme.text
    property color ownColour: Theme.accent

    // The model is a count, so that new standings change texts instead of creating items.
    Repeater {
        model: standings.rows.length

        Row {
            id: line

            required property int index
            readonly property var entry: standings.rows[index] ?? ({})
            readonly property color colour: entry.mine ? standings.ownColour : standings.textColour

            opacity: entry.out && !entry.mine ? 0.55 : 1

            Label {
                width: standings.pixelSize * 2.3
                height: standings.rowHeight
                text: line.entry.place ?? ""
                color: line.colour
                font.pixelSize: standings.pixelSize
            }
            Label {
                width: standings.width - x - gained.width - points.width
                height: standings.rowHeight
                text: line.entry.out ? qsTr("%1 (out)").arg(line.entry.name) : line.entry.name ?? ""
                color: line.colour
                font.pixelSize: standings.pixelSize
                font.bold: true
            }
            Label {
                id: gained
                height: standings.rowHeight
                text: line.entry.gained > 0 ? "+" + line.entry.gained : ""
                color: line.colour
                opacity: 0.7
                font.pixelSize: standings.pixelSize - 2
            }
            Label {
                id: points
                width: Math.max(implicitWidth, standings.pixelSize * 2.6)
                height: standings.rowHeight
                horizontalAlignment: Text.AlignRight
                text: line.entry.points ?? ""
                color: line.colour
                font.pixelSize: standings.pixelSize
                font.bold: true
            }
        }
    }
}
