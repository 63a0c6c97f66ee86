pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// One map of a server's library, with its problems.
FocusScope {
    id: row

    required property var record
    required property HostController host
    readonly property var problems: record.problems
    readonly property var sources: ({"built-in": qsTr("Built in"), folder: qsTr("From the maps folder"), upload: qsTr("Uploaded"),
                                     generated: record.name === "daily" ? qsTr("A new map each day") : qsTr("A new map each time")})
    // Whether it is a player's map that waits for approval.
    property bool waiting: false
    readonly property var allPopularity: host.dashboard.popularity
    readonly property var popularity: waiting ? undefined : allPopularity[record.name]
    readonly property bool isGenerated: record.source === "generated"
    // The buttons read these two from the row, because they outlive it for a moment when the list scrolls.
    readonly property bool reachable: host.reachable
    readonly property int mapCount: host.dashboard.maps.count
    property bool expanded: false

    signal removalRequested()

    height: Math.max(picture.height, textColumn.height) + 16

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
        opacity: row.record.offered || row.waiting ? 1 : 0.45
        source: row.record.thumbnail
    }
    Column {
        id: textColumn
        anchors { left: picture.right; right: buttons.left; top: picture.top; leftMargin: 12; rightMargin: 12 }
        spacing: 3

        Label {
            width: textColumn.width
            text: row.record.title + (row.record.offered ? "" : "  " + (row.waiting ? qsTr("(waits for approval)") : qsTr("(not offered)")))
            font.bold: true
        }
        Label {
            width: textColumn.width
            text: (row.record.readable ? row.record.subtitle + " · " : "") + row.sources[row.record.source]
                  + (row.popularity ? " · " + qsTr("Plays: %1 · Likes: %2").arg(row.popularity.plays).arg(row.popularity.likes) : "")
            color: Theme.mutedText
            font.pixelSize: 13
        }
        Label {
            visible: row.problems.length === 0
            text: !row.record.checking ? qsTr("No problems") : row.isGenerated ? qsTr("Being generated...") : qsTr("Being checked...")
            color: row.record.checking ? Theme.mutedText : Theme.good
            font.pixelSize: 13
        }
        Repeater {
            model: row.expanded ? row.problems : row.problems.slice(0, 3)

            Label {
                required property var modelData

                width: textColumn.width
                text: (modelData.severity === "error" ? qsTr("Error: %1") : qsTr("Warning: %1")).arg(modelData.message)
                color: modelData.severity === "error" ? Theme.bad : Theme.text
                font.pixelSize: 13
                wrapMode: Text.Wrap
            }
        }
        Button {
            visible: !row.expanded && row.problems.length > 3
            text: qsTr("Show all %1").arg(row.problems.length)
            small: true
            onClicked: row.expanded = true
        }
    }
    Row {
        id: buttons
        anchors { right: parent.right; top: parent.top; margins: 10 }
        visible: row.host.isAdministrator
        enabled: row.reachable
        spacing: 4

        Button {
            visible: row.waiting && row.record.readable
            text: qsTr("Try it")
            small: true
            onClicked: row.host.tryMap(row.record.hash)
        }
        Button {
            visible: row.waiting
            text: qsTr("Reject...")
            small: true
            onClicked: row.removalRequested()
        }
        Button {
            visible: row.waiting && row.record.readable
            text: qsTr("Approve")
            primary: true
            small: true
            onClicked: row.host.run("approve-map", {map: row.record.name, hash: row.record.hash})
        }
        Button {
            visible: (row.record.source === "upload" || row.isGenerated) && !row.waiting
            text: qsTr("Remove")
            iconName: "remove"
            showsText: false
            small: true
            onClicked: row.removalRequested()
        }
        Repeater {
            model: row.waiting ? [] : [-1, 1]

            Button {
                required property int modelData
                readonly property int place: row.record.place + modelData

                enabled: place >= 1 && place <= row.mapCount
                whyDisabled: row.reachable ? qsTr("It is at that end of the list already.") : qsTr("The server cannot be reached.")
                text: modelData < 0 ? qsTr("Earlier") : qsTr("Later")
                iconName: modelData < 0 ? "up" : "down"
                showsText: false
                small: true
                onClicked: row.host.run("move-map", {map: row.record.name, place: place})
            }
        }
        Button {
            width: 90
            visible: !row.waiting
            enabled: row.record.readable || row.isGenerated
            whyDisabled: row.reachable ? qsTr("The file of this map cannot be read.") : qsTr("The server cannot be reached.")
            text: row.record.offered ? qsTr("Withhold") : qsTr("Offer")
            primary: !row.record.offered
            small: true
            onClicked: row.host.run(row.record.offered ? "withhold" : "offer", {map: row.record.name})
        }
    }
}
