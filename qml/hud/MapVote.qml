pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The vote on which map to play next in an online match.
Column {
    id: mapVote

    required property JoinController join
    readonly property var lobby: join.lobby

    spacing: 6

    Heading {
        text: mapVote.lobby.voteSeconds > 0 ? qsTr("Vote on what to play next: %1 s left").arg(mapVote.lobby.voteSeconds)
                                            : qsTr("Vote on what to play next")
    }
    Row {
        spacing: 6

        Repeater {
            model: mapVote.join.voteOptions

            MapCard {
                width: (mapVote.width - 18) / 4
                selected: record.mine
                enabled: !mapVote.lobby.spectator
                onClicked: mapVote.join.vote(record.id)
            }
        }
    }
}
