pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// What the big screen shows while no match is being played: how to join, and the event's standings or its podium.
Item {
    id: board

    required property HostController host
    required property var event
    property var standings: []
    readonly property bool hasEvent: (event.stage ?? "none") !== "none"
    readonly property bool showsPodium: event.stage === "finished" && standings.length > 0
    readonly property var rows: standings.slice(showsPodium ? 3 : 0).map(row => Object.assign({}, row, {out: row.out && !board.showsPodium}))
    readonly property int rowsInAColumn: Math.max(1, Math.floor((footer.y - table.y - 10) / 38))
    readonly property int columns: Math.max(1, Math.min(3, Math.ceil(rows.length / rowsInAColumn)))
    readonly property int pages: Math.max(1, Math.ceil(rows.length / (3 * rowsInAColumn)))
    // Long standings turn their pages by themselves.
    property int turns: 0

    Timer {
        interval: 5000
        running: board.visible && board.pages > 1
        repeat: true
        onRunningChanged: board.turns = 0
        onTriggered: ++board.turns
    }
    Label {
        id: title
        y: board.rows.length > 0 || board.showsPodium ? 0 : board.height / 3
        width: board.width
        horizontalAlignment: Text.AlignHCenter
        text: board.hasEvent ? board.event.name : board.host.bigScreen.serverName
        color: Theme.gold
        font.pixelSize: 48
        font.weight: Font.Black
    }
    EventStatus {
        id: status
        anchors { top: title.bottom; topMargin: 4 }
        width: board.width
        horizontalAlignment: Text.AlignHCenter
        event: board.event
        isStopped: !board.host.running
        color: Theme.cream
        font.pixelSize: 26
    }
    Podium {
        id: podium
        anchors { top: status.bottom; horizontalCenter: parent.horizontalCenter; topMargin: 10 }
        visible: board.showsPodium
        scale: 1.8
        transformOrigin: Item.Top
        rows: board.standings
        showsPoints: true
        textColour: Theme.cream
    }
    Row {
        id: table
        anchors.horizontalCenter: parent.horizontalCenter
        y: podium.y + (board.showsPodium ? podium.height * podium.scale : 0) + 16
        spacing: 110

        Repeater {
            model: board.columns

            EventStandings {
                required property int index
                readonly property int length: board.pages > 1 ? board.rowsInAColumn : Math.ceil(board.rows.length / board.columns)
                readonly property int first: (board.turns % board.pages * 3 + index) * length

                width: Math.min(480, (board.width - 2 * table.spacing) / board.columns)
                rows: board.rows.slice(first, first + length)
                rowHeight: 38
                pixelSize: 24
                textColour: Theme.cream
            }
        }
    }
    Label {
        id: footer
        anchors.bottom: parent.bottom
        width: board.width
        horizontalAlignment: Text.AlignHCenter
        text: board.host.running && board.host.reachable
            ? qsTr("Join at %1  ·  Online: %2").arg(board.host.address).arg(board.host.bigScreen.playerCount)
            : qsTr("The server is not running.")
        color: Theme.cream
        font.pixelSize: 24
    }
}
