pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// What to play next on a server.
Column {
    id: ballot

    required property JoinController join
    readonly property var lobby: join.lobby

    spacing: 6

    Heading { text: qsTr("Vote for what comes next") }
    Row {
        spacing: 6

        Repeater {
            model: ballot.join.ballot

            MapCard {
                width: (ballot.width - 18) / 4
                chosen: record.mine
                enabled: !ballot.lobby.spectator
                onClicked: ballot.join.vote(record.id)
            }
        }
    }
}
