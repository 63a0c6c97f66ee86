import QtQuick
import Fuseyard

// One sentence on what an event is doing, and on what comes next.
Label {
    // The answer to the command `event`, or a player's record with the same keys.
    required property var event
    property bool isStopped: false

    function breakText(): string {
        if (isStopped)
            return qsTr("The event goes on when the server is started again.")
        if (event.replays && event.seconds > 0)
            return qsTr("Round %1 was interrupted, and is played again in %2 s.").arg(event.round).arg(event.seconds)
        if (event.replays)
            return qsTr("Round %1 was interrupted, and is played again when the host starts it.").arg(event.round)
        if (event.seconds > 0)
            return qsTr("The next round begins in %1 s, on %2.").arg(event.seconds).arg(event.next_map)
        return qsTr("The host starts the next round, on %1.").arg(event.next_map)
    }

    wrapMode: Text.Wrap
    text: {
        switch (event.stage) {
        case "ready":
            return qsTr("Round 1 of %1 is on %2, and begins when the host starts it.").arg(event.rounds).arg(event.next_map)
        case "lobby":
            return event.seconds > 0 ? qsTr("Round %1 of %2 begins in %3 s.").arg(event.round).arg(event.rounds).arg(event.seconds)
                                     : qsTr("Round %1 of %2 waits for players who lack the map.").arg(event.round).arg(event.rounds)
        case "playing":
            return qsTr("Round %1 of %2 is being played.").arg(event.round).arg(event.rounds)
        case "break":
            return breakText()
        case "finished":
            return qsTr("These are the final standings.")
        default:
            return ""
        }
    }
}
