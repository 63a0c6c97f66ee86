import QtQuick
import Fuseyard

// The end of a game: the map's ending, then a summary or a podium of the first three players, and the full ranking.
Sheet {
    id: results

    required property GameRunner runner
    required property JoinController join
    readonly property bool online: runner.kind === GameRunner.Online
    readonly property bool isPublic: online && join.playtest === JoinController.NoPlaytest
    readonly property var lobby: join.lobby
    readonly property var tournament: join.tournament
    readonly property bool inEvent: online && lobby.round > 0
    readonly property bool endsEvent: inEvent && tournament.stage === "finished"
    readonly property bool showsPodium: inEvent ? endsEvent : !lost && !hasSummary && ending === "" && runner.hud.ranking.count > 1 && !match.teams
    readonly property var match: runner.hud.match
    readonly property bool lost: match.status === "lost"
    readonly property string ending: match.ending ?? ""
    readonly property var details: runner.hud.details
    readonly property bool hasSummary: details.summary !== undefined
    readonly property var summaries: ({platformer: "platformer/AdventureSummary.qml"})
    readonly property bool offersToContinue: runner.isLocal && match.canContinue
    readonly property bool hasKills: Array.from(runner.hud.ranking.all).some(row => row.kills + row.deaths > 0)
    // The height that the ending and the ranking share.
    readonly property real room: height - 200 - (showsPodium ? podium.height : 0) - (hasSummary ? 70 : 0) - (isPublic && !inEvent ? 170 : 0)
        - (awards.visible ? 42 : 0) - (verdict.visible ? 28 : 0) - (teamScore.visible ? 36 : 0)

    title: endsEvent ? qsTr("%1 is over").arg(tournament.name) : match.headline
    sheetWidth: {
        if (inEvent)
            return 760
        return offersToContinue || runner.ghosts.isRace ? 680 : 600
    }
    closable: false
    onBack: runner.leaveRequested()
    Component.onCompleted: if (online) join.playedMap.refresh()

    // A player may still be pressing the jump key when the game ends.
    function ignoreLateJump(key: var): void {
        key.accepted = justEnded.running
        if (justEnded.running)
            justEnded.restart()
    }

    Timer {
        id: justEnded
        interval: 800
        running: true
    }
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
    TeamScore {
        id: teamScore

        anchors.horizontalCenter: parent.horizontalCenter
        visible: results.match.teams ?? false
        scores: results.match
    }
    Podium {
        id: podium
        width: parent.width
        visible: results.showsPodium
        low: results.height < (results.online && !results.inEvent ? 800 : 640)
        rows: results.endsEvent ? results.tournament.standings : results.runner.hud.ranking.all
    }
    Awards {
        id: awards

        width: parent.width
        records: results.endsEvent ? [] : Array.from(results.match.awards ?? [])
    }
    Label {
        id: verdict

        width: parent.width
        visible: text !== ""
        text: results.runner.ghosts.verdict
        color: Theme.good
        horizontalAlignment: Text.AlignHCenter
        font.bold: true
    }
    Row {
        spacing: 24

        Column {
            visible: !results.hasSummary || results.runner.hud.ranking.count > 1 || results.inEvent

            Heading {
                visible: results.inEvent
                text: qsTr("This match")
            }
            RankingHeader {
                x: table.rowWidth - width
                visible: results.hasKills
            }
            ScrollColumn {
                id: table

                width: results.sheetWidth - 44 - (results.inEvent ? event.width + 24 : 0)
                height: Math.min(contentHeight, results.room - (story.visible ? story.height : 0))
                // A long ranking begins scrolled to the player's own row, with a whole row at the top.
                onHeightChanged: {
                    const wanted = Math.round((ranking.ownY - height / 2) / ranking.rowHeight) * ranking.rowHeight
                    contentY = Math.max(0, Math.min(contentHeight - height, wanted))
                }

                Ranking {
                    id: ranking

                    width: table.rowWidth
                    rows: results.runner.hud.ranking
                    rowHeight: results.height < 640 ? 22 : 30
                    showsTallies: results.hasKills
                }
            }
        }
        EventCard {
            id: event
            width: 330
            visible: results.inEvent
            join: results.join
            rowHeight: 22
        }
    }
    MapVote {
        width: parent.width
        visible: results.isPublic && !results.inEvent
        join: results.join
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: 6
        spacing: 8
        // A player may still be holding a direction, too.
        Keys.onLeftPressed: key => key.accepted = key.isAutoRepeat
        Keys.onRightPressed: key => key.accepted = key.isAutoRepeat

        Button {
            visible: results.offersToContinue
            focus: results.offersToContinue
            Keys.onSpacePressed: key => results.ignoreLateJump(key)
            text: qsTr("Continue")
            iconName: "play"
            primary: true
            onClicked: results.runner.continueMatch()
        }
        Button {
            visible: results.runner.isLocal
            focus: results.runner.isLocal && !results.offersToContinue
            Keys.onSpacePressed: key => results.ignoreLateJump(key)
            text: qsTr("Play again")
            iconName: results.offersToContinue ? "undo" : "play"
            primary: !results.offersToContinue
            onClicked: results.runner.restart()
        }
        Button {
            visible: results.runner.ghosts.isRace
            text: qsTr("Best times")
            iconName: "clock"
            showsText: !results.online
            onClicked: results.runner.overlay = GameRunner.Ghosts
        }
        Button {
            visible: results.isPublic
            text: results.join.playedMap.likes > 0 ? qsTr("Like · %1").arg(results.join.playedMap.likes) : qsTr("Like")
            iconName: "heart"
            selected: results.join.playedMap.liked
            onClicked: results.join.playedMap.like(!selected)
        }
        Button {
            visible: results.isPublic
            enabled: results.join.playedMap.maySave
            whyDisabled: qsTr("The map's author does not allow that.")
            text: qsTr("Save the map")
            iconName: "map"
            onClicked: results.join.playedMap.save()
        }
        Button {
            text: qsTr("Save the recording")
            iconName: "record"
            showsText: !results.online
            onClicked: results.runner.saves.saveRecording()
        }
        Button {
            visible: results.online
            focus: results.online
            Keys.onSpacePressed: key => results.ignoreLateJump(key)
            text: qsTr("Chat")
            onClicked: results.runner.overlay = GameRunner.Chat
        }
        Button {
            focus: !results.runner.isLocal && !results.online
            Keys.onSpacePressed: key => results.ignoreLateJump(key)
            text: results.runner.kind === GameRunner.Playtest || results.online && !results.isPublic ? qsTr("Editor") : qsTr("Leave")
            iconName: "quit"
            onClicked: results.back()
        }
    }
}
