pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The end of a game: the map's ending, then a summary or a podium of the first three players, and the full ranking.
Sheet {
    id: results

    required property GameRunner runner
    required property JoinController join
    readonly property bool online: runner.kind === GameRunner.Online
    readonly property bool showsPodium: !lost && !hasSummary && ending === "" && (!online || height >= 700)
    readonly property var match: runner.hud.match
    readonly property bool lost: match.status === "lost"
    readonly property string ending: match.ending ?? ""
    readonly property var details: runner.hud.details
    readonly property bool hasSummary: details.summary !== undefined
    readonly property var summaries: ({platformer: "platformer/AdventureSummary.qml"})
    readonly property bool offersToContinue: runner.isLocal && match.canContinue
    // The height that the ending and the ranking share.
    readonly property real room: height - 200 - (showsPodium ? 200 : 0) - (hasSummary ? 70 : 0) - (online ? 170 : 0)

    title: match.headline
    sheetWidth: offersToContinue ? 660 : 600
    closable: false
    onBack: runner.leaveRequested()

    PagedText {
        id: story
        width: parent.width
        visible: results.ending !== ""
        maximumHeight: table.visible ? results.room * 0.6 : results.room
        text: results.ending
        pixelSize: 16
        horizontalAlignment: Text.AlignHCenter
    }
    Loader {
        readonly property string file: results.hasSummary ? results.summaries[results.match.game] ?? "" : ""

        anchors.horizontalCenter: parent.horizontalCenter
        visible: file !== ""
        onFileChanged: setSource(file, {runner: results.runner})
        Component.onCompleted: setSource(file, {runner: results.runner})
    }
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
        height: Math.min(contentHeight, results.room - (story.visible ? story.height : 0))
        visible: !results.hasSummary || results.runner.hud.ranking.count > 1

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
            visible: results.offersToContinue
            focus: results.offersToContinue
            text: qsTr("Continue")
            iconName: "play"
            primary: true
            onClicked: results.runner.continueMatch()
        }
        Button {
            visible: results.runner.isLocal
            focus: results.runner.isLocal && !results.offersToContinue
            text: qsTr("Play again")
            iconName: results.offersToContinue ? "undo" : "play"
            primary: !results.offersToContinue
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
