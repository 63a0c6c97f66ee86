pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// What stands beside a server's list of matches: the scores of a match that the host has ended, the event, and who is
// online.
ScrollColumn {
    id: sidebar

    required property JoinController join
    readonly property var lastScores: join.lastScores
    readonly property var tournament: join.tournament
    readonly property var scores: lastScores.rows ?? []
    readonly property string stage: tournament.stage

    spacing: 6

    Heading {
        width: sidebar.rowWidth
        visible: sidebar.scores.length > 0
        text: qsTr("Your match on %1").arg(sidebar.lastScores.title ?? "")
    }
    EventStandings {
        width: sidebar.rowWidth
        visible: sidebar.scores.length > 0
        bottomPadding: 14
        rows: sidebar.scores.map(row => ({place: row.place, name: row.name, points: row.score, mine: row.name === sidebar.join.name}))
    }
    Heading {
        visible: event.visible
        text: qsTr("Event")
    }
    EventCard {
        id: event
        width: sidebar.rowWidth
        visible: sidebar.stage !== "none"
        bottomPadding: 14
        join: sidebar.join

        Hint {
            width: sidebar.rowWidth
            visible: sidebar.stage !== "finished" && (event.event.format === "league" || sidebar.stage === "ready")
            text: qsTr("Stay here, and you get a seat when a round begins.")
        }
    }
    // A server of release 1.0 does not say who is online.
    Heading {
        visible: sidebar.join.onlineCount > 0
        text: qsTr("Online: %1").arg(sidebar.join.onlineCount)
    }
    Hint {
        width: sidebar.rowWidth
        visible: sidebar.join.idleNames.length > 0
        text: qsTr("In no match: %1").arg(Array.from(sidebar.join.idleNames).join(", "))
    }
}
