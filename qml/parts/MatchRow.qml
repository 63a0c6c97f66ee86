pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// One match in a server's list, with its players and the buttons to join or watch it.
Rectangle {
    id: row

    required property var record
    // After a game, latecomers can join the vote. The matches of an event have none.
    readonly property bool isClosed: record.finished && record.round > 0

    signal joined(password: string, spectate: bool)

    function statusOf(member: var): string {
        if (member.away)
            return qsTr("away")
        if (member.spectator)
            return qsTr("watching")
        if (record.begun)
            return member.score
        return member.ready ? qsTr("ready") : ""
    }

    implicitHeight: layout.implicitHeight + 20
    radius: Theme.radius
    color: Theme.card

    RowLayout {
        id: layout
        x: 10
        y: 10
        width: parent.width - 20
        spacing: 14

        Thumbnail {
            Layout.preferredWidth: 128
            Layout.preferredHeight: 72
            Layout.alignment: Qt.AlignTop
            source: row.record.thumbnail
        }
        ColumnLayout {
            spacing: 3

            Label {
                Layout.fillWidth: true
                text: row.record.label + "  ·  " + row.record.title
                font.bold: true
            }
            Label {
                Layout.fillWidth: true
                text: [row.record.mode, row.record.state + (row.record.begun ? " " + row.record.clock : ""),
                       qsTr("%1 of %2 players").arg(row.record.players).arg(row.record.capacity)]
                    .concat(row.record.bots > 0 ? [qsTr("Bots: %1").arg(row.record.bots)] : [],
                            row.record.cheats ? [qsTr("Cheats")] : [], row.record.locked ? [qsTr("Password")] : []).join("  ·  ")
                color: Theme.mutedText
                font.pixelSize: 13
                wrapMode: Text.Wrap
            }
            Flow {
                Layout.fillWidth: true
                spacing: 12

                Repeater {
                    model: row.record.members

                    Row {
                        id: member

                        required property var modelData

                        spacing: 4

                        SquareImage {
                            side: 26
                            source: member.modelData.portrait
                        }
                        Label {
                            height: 26
                            text: member.modelData.name
                            font.pixelSize: 13
                        }
                        Label {
                            height: 26
                            text: row.statusOf(member.modelData)
                            color: Theme.good
                            font.pixelSize: 13
                            font.bold: true
                        }
                    }
                }
            }
        }
        TextField {
            id: password
            objectName: "match password"
            implicitWidth: 110
            visible: row.record.locked
            placeholderText: qsTr("Password")
            echoMode: TextInput.Password
            maximumLength: 64
            onAccepted: row.joined(text, false)
        }
        Button {
            enabled: !row.isClosed
            whyDisabled: qsTr("The match is over.")
            text: qsTr("Watch")
            onClicked: row.joined(password.text, true)
        }
        Button {
            enabled: row.record.joinable && !row.isClosed
            whyDisabled: row.isClosed ? qsTr("The match is over.") : qsTr("The match takes no more players.")
            text: qsTr("Join match")
            primary: true
            onClicked: row.joined(password.text, false)
        }
    }
}
