import QtQuick
import Fuseyard

// Chooses the map and the mode of a new match, or of a running one.
Sheet {
    id: sheet

    required property HostController host
    // The id of the match to change, or 0 to create one.
    required property int match
    property var picked: null
    property bool waitsForHost: true
    readonly property var map: picked ?? host.dashboard.offered.first

    title: match === 0 ? qsTr("New match") : qsTr("Another map for match %1").arg(match)
    sheetWidth: Math.min(width - 40, 1080)

    Item {
        width: parent.width
        height: Math.min(sheet.height - 140, 520)

        MapPicker {
            anchors { left: parent.left; right: modes.left; top: parent.top; bottom: parent.bottom; rightMargin: 12 }
            maps: sheet.host.dashboard.offered
            current: sheet.map.id ?? ""
            onPicked: record => sheet.picked = record
        }
        ModePicker {
            id: modes
            anchors.right: parent.right
            width: 280
            map: sheet.map
        }
        Column {
            anchors { left: modes.left; right: parent.right; top: modes.bottom; topMargin: 14 }
            visible: sheet.match === 0
            spacing: 8

            TextField {
                id: matchName
                objectName: "match name"
                width: parent.width
                maximumLength: 40
                placeholderText: qsTr("Name (optional)")
            }
            Heading { text: qsTr("A game begins") }
            SegmentedControl {
                labels: [qsTr("When I start it"), qsTr("When all are ready")]
                current: sheet.waitsForHost ? 0 : 1
                small: true
                onPicked: index => sheet.waitsForHost = index === 0
            }
        }
        Hint {
            anchors { left: modes.left; right: parent.right; bottom: confirmButton.top; bottomMargin: 10 }
            text: sheet.match === 0 ? qsTr("The match stays open until you end it, and moves on through the map rotation.")
                                    : qsTr("Its players go to the lobby, and its result so far is kept.")
        }
        Button {
            id: confirmButton
            anchors { left: modes.left; right: parent.right; bottom: parent.bottom }
            enabled: sheet.host.dashboard.offered.count > 0
            whyDisabled: qsTr("The server offers no map.")
            focus: true
            text: sheet.match === 0 ? qsTr("Create") : qsTr("Change")
            primary: true
            onClicked: {
                sheet.host.run(sheet.match === 0 ? "create-match" : "change-map",
                               {match: sheet.match, map: sheet.map.name, mode: modes.mode.name ?? "",
                                values: {name: matchName.text, start: sheet.waitsForHost ? "host" : "ready"}})
                sheet.back()
            }
        }
    }
}
