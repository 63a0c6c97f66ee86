pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The end of a game: a podium of the first three players above the full ranking.
Sheet {
    id: results

    required property GameRunner runner
    required property JoinController join
    readonly property bool online: runner.kind === GameRunner.Online
    readonly property bool showsPodium: !lost && (!online || height >= 700)
    readonly property var match: runner.hud.match
    readonly property bool lost: match.status === "lost"

    title: match.headline
    sheetWidth: 600
    closable: false
    onBack: runner.leaveRequested()

    Item {
        width: parent.width
        height: 200
        visible: results.showsPodium

        Repeater {
            model: results.runner.hud.ranking

            Column {
                id: step

                required property int index
                required property var record
                readonly property int rank: Math.min(record.place, 3) - 1

                x: (results.sheetWidth - 44 - width) / 2 + [0, -1, 1][Math.min(index, 2)] * (width + 6)
                y: 200 - height
                width: 140
                visible: index < 3
                spacing: 2

                SquareImage {
                    x: (step.width - side) / 2
                    side: 76
                    source: step.record.portrait
                }
                Label {
                    width: step.width
                    text: step.record.name
                    font.bold: true
                    horizontalAlignment: Text.AlignHCenter
                }
                Rectangle {
                    width: step.width
                    height: [92, 68, 48][step.rank]
                    radius: 8
                    color: [Theme.gold, "#aab4d4", "#e0a868"][step.rank]

                    Label {
                        anchors.centerIn: parent
                        text: step.record.place
                        color: Theme.hudOutline
                        font.pixelSize: 30
                        font.weight: Font.Black
                    }
                }
            }
        }
    }
    ScrollColumn {
        id: table
        width: parent.width
        height: Math.min(contentHeight, results.height - 200 - (results.showsPodium ? 200 : 0) - (results.online ? 170 : 0))

        Ranking {
            width: table.rowWidth
            rows: results.runner.hud.ranking
        }
    }
    MapVote {
        width: parent.width
        visible: results.online
        join: results.join
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: 6
        spacing: 8

        Button {
            visible: results.runner.isLocal
            focus: visible
            text: qsTr("Play again")
            iconName: "play"
            primary: true
            onClicked: results.runner.restart()
        }
        Button {
            text: qsTr("Save the recording")
            iconName: "record"
            onClicked: results.runner.saves.saveRecording()
        }
        Button {
            visible: results.online
            focus: results.online
            text: qsTr("Chat")
            onClicked: results.runner.overlay = GameRunner.Chat
        }
        Button {
            focus: !results.runner.isLocal && !results.online
            text: results.runner.kind === GameRunner.Playtest ? qsTr("Editor") : qsTr("Leave")
            iconName: "quit"
            onClicked: results.back()
        }
    }
}
