pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// One map of a server's library, with its problems.
FocusScope {
    id: row

    required property var record
    required property HostController host
    readonly property var problems: record.problems
    readonly property var sources: ({"built-in": qsTr("Built in"), folder: qsTr("From the maps folder"), upload: qsTr("Uploaded")})
    property bool unfolded: false

    signal removalWanted()

    height: Math.max(picture.height, words.height) + 16

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: Theme.card
    }
    Thumbnail {
        id: picture
        x: 8
        y: 8
        width: 112
        opacity: row.record.offered ? 1 : 0.45
        source: row.record.thumbnail
    }
    Column {
        id: words
        anchors { left: picture.right; right: buttons.left; top: picture.top; leftMargin: 12; rightMargin: 12 }
        spacing: 3

        Label {
            width: words.width
            text: row.record.title + (row.record.offered ? "" : "  " + qsTr("(not offered)"))
            font.bold: true
        }
        Label {
            width: words.width
            text: (row.record.readable ? row.record.subtitle + " · " : "") + row.sources[row.record.source]
            color: Theme.faint
            font.pixelSize: 13
        }
        Label {
            visible: row.problems.length === 0
            text: qsTr("No problems")
            color: Theme.good
            font.pixelSize: 13
        }
        Repeater {
            model: row.unfolded ? row.problems : row.problems.slice(0, 3)

            Label {
                required property var modelData

                width: words.width
                text: (modelData.severity === "error" ? qsTr("Error: %1") : qsTr("Warning: %1")).arg(modelData.message)
                color: modelData.severity === "error" ? Theme.bad : Theme.text
                font.pixelSize: 13
                wrapMode: Text.Wrap
            }
        }
        Button {
            visible: !row.unfolded && row.problems.length > 3
            text: qsTr("Show all %1").arg(row.problems.length)
            small: true
            onClicked: row.unfolded = true
        }
    }
    Row {
        id: buttons
        anchors { right: parent.right; top: parent.top; margins: 10 }
        visible: row.host.administers
        spacing: 4

        Button {
            visible: row.record.source === "upload"
            text: qsTr("Remove")
            glyph: "remove"
            labelled: false
            small: true
            onClicked: row.removalWanted()
        }
        Repeater {
            model: [-1, 1]

            Button {
                required property int modelData
                readonly property int place: row.record.place + modelData

                enabled: place >= 1 && place <= row.host.dashboard.maps.count
                text: modelData < 0 ? qsTr("Earlier") : qsTr("Later")
                glyph: modelData < 0 ? "up" : "down"
                labelled: false
                small: true
                onClicked: row.host.run("move-map", {map: row.record.name, place: place})
            }
        }
        Button {
            width: 90
            enabled: row.record.readable
            text: row.record.offered ? qsTr("Withhold") : qsTr("Offer")
            primary: !row.record.offered
            small: true
            onClicked: row.host.run(row.record.offered ? "withhold" : "offer", {map: row.record.name})
        }
    }
}
