import QtQuick
import Fuseyard

// What a player sees of the server's event: its name, what comes next, the leaders and the player's own place.
Column {
    id: card

    required property JoinController join
    readonly property var event: join.tournament
    property int rowHeight: 24

    spacing: 6

    Label {
        width: card.width
        text: card.event.name
        font.pixelSize: 18
        font.bold: true
    }
    EventStatus {
        width: card.width
        event: card.event
        color: Theme.mutedText
        font.pixelSize: 14
    }
    Button {
        visible: card.join.isStaff && (card.event.stage === "ready" || card.event.stage === "break")
        text: qsTr("Start the round")
        iconName: "play"
        small: true
        onClicked: card.join.startRound()
    }
    EventStandings {
        width: card.width
        visible: card.event.standings.some(row => row.points > 0)
        rows: card.event.standings
        rowHeight: card.rowHeight
    }
}
