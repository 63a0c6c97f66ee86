pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Lists a server's matches, and has the form that creates a new one.
MenuPage {
    id: page

    required property Shell shell
    readonly property JoinController join: shell.join
    property bool creating: false
    property var picked: null
    readonly property var map: picked ?? join.maps.first
    readonly property bool narrow: width < 1100
    readonly property string connectionText: qsTr("Connected as %1").arg(join.name) + "  ·  " + qsTr("%1 ms").arg(join.ping)
        + (join.encrypted ? "" : "  ·  " + qsTr("Not encrypted"))
    property bool cheats: false
    // The most players that the new match takes, or 0 for the map's default.
    property int capacity: 0

    title: creating ? qsTr("New match") : join.serverName
    error: join.connectionNotice || join.error
    onBack: {
        if (creating)
            creating = false
        else
            join.close()
    }
    tools: [
        Label {
            height: 38
            rightPadding: 10
            visible: !page.narrow
            text: page.connectionText
            color: Theme.mutedText
        },
        Button {
            visible: !page.creating
            text: page.join.registered ? qsTr("Account and scores") : qsTr("Leaderboard")
            iconName: "crown"
            onClicked: standings.active = true
        },
        CopyInviteButton {
            visible: !page.creating
            onClicked: page.join.copyInvite()
        },
        Button {
            visible: !page.creating
            focus: visible
            text: qsTr("New match")
            iconName: "add"
            primary: true
            onClicked: page.creating = true
        }
    ]

    Modal {
        id: standings
        parent: page
        delegate: LeaderboardSheet {
            join: page.join
            modes: page.shell.host.modes
            onBack: standings.active = false
        }
    }

    ChatBox {
        id: chat
        anchors { left: parent.left; right: sidebar.left; bottom: parent.bottom; rightMargin: 20 }
        height: 130
        visible: !page.creating
        join: page.join
        placeholderText: qsTr("Chat with the players who are not in a match")
    }

    ServerSidebar {
        id: sidebar
        anchors { right: parent.right; top: parent.top; bottom: parent.bottom }
        width: page.narrow ? 210 : 290
        visible: !page.creating
        join: page.join

        Hint {
            width: sidebar.rowWidth
            visible: page.narrow
            text: page.connectionText
        }
    }
    ScrollColumn {
        id: list
        anchors { left: parent.left; right: sidebar.left; top: parent.top; bottom: chat.top; bottomMargin: 12; rightMargin: 8 }
        visible: !page.creating

        Label {
            width: list.rowWidth
            wrapMode: Text.Wrap
            visible: page.join.matches.count === 0
            text: qsTr("Nobody is playing yet. Create a match, and others can join it.")
            color: Theme.mutedText
        }
        Repeater {
            model: page.join.matches

            MatchRow {
                width: list.rowWidth
                onJoined: (password, spectate) => page.join.join(record.id, password, spectate)
            }
        }
    }

    Item {
        anchors.fill: parent
        visible: page.creating

        MapPicker {
            anchors { left: parent.left; right: options.left; top: parent.top; bottom: parent.bottom; rightMargin: 16 }
            maps: page.join.maps
            current: page.map.id ?? ""
            onPicked: record => page.picked = record
        }
        ScrollColumn {
            id: options
            anchors { right: parent.right; top: parent.top; bottom: createButton.top; bottomMargin: 8 }
            width: 350
            spacing: 9

            ModePicker {
                id: modes
                width: options.rowWidth
                map: page.map
            }
            Heading { text: page.capacity === 0 ? qsTr("Players: the map's default") : qsTr("Players: at most %1").arg(page.capacity) }
            Slider {
                width: options.rowWidth
                to: 16
                Accessible.name: qsTr("Players")
                stepSize: 1
                onMoved: page.capacity = value
            }
            SegmentedControl {
                labels: [qsTr("No cheats"), qsTr("Allow cheats")]
                current: page.cheats ? 1 : 0
                onPicked: index => page.cheats = index === 1
            }
            BotPicker {
                id: bots
                width: options.rowWidth
            }
            TextField {
                id: newPassword
                objectName: "new password"
                width: options.rowWidth
                maximumLength: 64
                placeholderText: qsTr("Password (optional)")
            }
        }
        Button {
            id: createButton

            anchors { left: options.left; right: parent.right; bottom: parent.bottom }
            height: 50
            enabled: page.join.maps.count > 0
            whyDisabled: qsTr("The server offers no map.")
            focus: page.creating
            text: qsTr("Create")
            primary: true
            onClicked: page.join.create(page.map.id, modes.mode.name ?? "", page.capacity, page.cheats, newPassword.text, bots.count, bots.strength)
        }
    }
}
