pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The big screen's list of a match's players with their health, above the leaders of the event.
Item {
    id: sidebar

    required property RecordModel players
    // The scores {red, blue}, or an empty record.
    property var teams: ({})
    // It is empty unless the match belongs to an event.
    property string eventName
    property var standings: []
    readonly property bool showsEvent: eventName !== "" && standings.some(row => row.points > 0)
    readonly property int rowHeight: Math.min(50, (height - 20 - (teamScore.visible ? teamScore.height : 0) - (showsEvent ? leaders.height + 20 : 0)) / Math.max(1, players.count))

    Column {
        x: 14
        y: 10

        TeamScore {
            id: teamScore

            visible: sidebar.teams.red !== undefined
            bottomPadding: 10
            scores: sidebar.teams
            pixelSize: 30
        }
        Repeater {
            model: sidebar.players

            Item {
                id: player

                required property var record

                width: sidebar.width - 28
                height: sidebar.rowHeight
                opacity: record.out ? 0.45 : 1

                SquareImage {
                    id: portrait
                    side: sidebar.rowHeight - 6
                    source: player.record.portrait
                }
                Label {
                    id: name
                    anchors { left: portrait.right; right: score.left; leftMargin: 8; rightMargin: 8 }
                    height: sidebar.rowHeight - 14
                    text: player.record.name + (player.record.lives > 0 ? "  ♥" + player.record.lives : "")
                    color: player.record.colour
                    font.underline: player.record.followed
                    font.pixelSize: Math.min(20, sidebar.rowHeight - 14)
                    font.bold: true
                }
                Label {
                    id: score
                    anchors.right: parent.right
                    height: name.height
                    text: player.record.score
                    color: Theme.cream
                    font { pixelSize: name.font.pixelSize; bold: true }
                }
                Rectangle {
                    anchors { left: name.left; right: parent.right; top: name.bottom }
                    height: 6
                    radius: 3
                    visible: player.record.health >= 0
                    color: "#40ffffff"

                    Rectangle {
                        width: parent.width * Math.min(1, player.record.health)
                        height: parent.height
                        radius: 3
                        color: player.record.health > 0.3 ? "#9bdc4a" : Theme.alarm
                    }
                }
            }
        }
    }
    Column {
        id: leaders
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 14 }
        visible: sidebar.showsEvent

        Heading {
            width: leaders.width
            bottomPadding: 4
            text: sidebar.eventName
            color: Theme.gold
            font.pixelSize: 15
        }
        EventStandings {
            width: leaders.width
            rows: sidebar.standings.slice(0, sidebar.players.count > 8 ? 5 : 8)
            rowHeight: 28
            pixelSize: 18
            textColour: Theme.cream
        }
    }
}
