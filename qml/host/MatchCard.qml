pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// One live match: a preview, its leading players, and the host's actions.
FocusScope {
    id: card

    required property var record
    readonly property string whyClosed: {
        if (!host.reachable)
            return qsTr("The server cannot be reached.")
        return record.phase === "finished" ? qsTr("The match is over.") : ""
    }
    required property HostController host
    readonly property bool begun: record.phase !== "lobby"
    readonly property var players: host.dashboard.playersOf(record.status)
    // While this is false, the server is not asked for previews of the match.
    property bool live: true

    signal botsRequested()
    signal settingsRequested()
    signal mapChangeRequested()
    signal endRequested()

    function scoreOf(player: var): string {
        if (begun)
            return player.score
        return player.ready ? qsTr("ready") : ""
    }

    function pingOf(player: var): string {
        if (player.bot)
            return ""
        return player.away ? qsTr("away") : qsTr("%1 ms").arg(player.ping)
    }

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: Theme.card
    }
    Item {
        id: picture
        x: 8
        y: 8
        width: card.width - 16
        height: 96
        clip: true

        Thumbnail {
            anchors.centerIn: parent
            width: parent.width
            source: card.record.thumbnail
        }
        MatchPreviewItem {
            anchors.fill: parent
            previews: card.host.dashboard.previews
            match: card.begun && card.live ? card.record.id : 0
        }
        Rectangle {
            anchors { right: parent.right; top: parent.top; margins: 4 }
            width: phase.implicitWidth + 14
            height: 22
            radius: 6
            color: Theme.hudBackground

            Label {
                id: phase
                anchors.centerIn: parent
                text: card.record.state + (card.begun ? "  " + card.record.clock : "")
                color: card.record.paused || card.record.slowed ? Theme.gold : Theme.cream
                font.pixelSize: 12
                font.bold: true
            }
        }
    }
    Label {
        id: title
        anchors { left: picture.left; top: picture.bottom; topMargin: 4 }
        width: Math.min(implicitWidth, picture.width * 0.55)
        height: 24
        text: card.record.id + "  " + (card.record.name || card.record.title)
        font.bold: true
    }
    Label {
        anchors { left: title.right; right: picture.right; verticalCenter: title.verticalCenter; leftMargin: 8 }
        horizontalAlignment: Text.AlignRight
        text: card.record.mode + "  " + card.record.count + "/" + card.record.capacity
            + (card.record.locked ? "  " + qsTr("Password") : "") + (card.record.cheats ? "  " + qsTr("Cheats") : "")
        color: Theme.mutedText
        font.pixelSize: 12
    }
    Grid {
        id: table

        // Up to four players get the card's whole width for their names.
        readonly property real lineWidth: card.record.count > rows ? (picture.width - columnSpacing) / 2 : picture.width

        anchors { left: picture.left; top: title.bottom; topMargin: 2 }
        flow: Grid.TopToBottom
        rows: 4
        columnSpacing: 12

        // The model is a count, so a new score changes texts instead of creating items.
        Repeater {
            model: Math.min(card.record.count, 8)

            Row {
                id: line

                required property int index
                readonly property var player: card.players[index] ?? ({name: "", portrait: "", score: "", ping: 0})

                SquareImage {
                    side: 18
                    source: line.player.portrait
                }
                Label {
                    width: table.lineWidth - 19 - score.width - ping.width
                    height: 18
                    leftPadding: 3
                    text: line.player.name
                    font.pixelSize: 12
                }
                Label {
                    id: score
                    leftPadding: 3
                    height: 18
                    horizontalAlignment: Text.AlignRight
                    text: card.scoreOf(line.player)
                    color: Theme.good
                    font.pixelSize: card.begun ? 12 : 11
                    font.bold: true
                }
                Label {
                    id: ping
                    // Once the match is over, this space goes to scores such as "did not finish". A bot has no ping.
                    width: visible ? 43 : 0
                    visible: card.record.phase !== "finished" && (text !== "" || card.record.count <= table.rows)
                    height: 18
                    horizontalAlignment: Text.AlignRight
                    text: card.pingOf(line.player)
                    color: Theme.mutedText
                    font.pixelSize: 11
                }
            }
        }
    }
    Hint {
        anchors { left: picture.left; top: title.bottom; topMargin: 2 }
        visible: card.record.count === 0
        text: qsTr("Waiting for players")
    }
    Row {
        anchors { left: picture.left; bottom: parent.bottom; bottomMargin: 8 }
        enabled: card.host.reachable
        spacing: 4

        Button {
            enabled: card.record.phase !== "finished"
            whyDisabled: card.whyClosed
            text: qsTr("Watch")
            small: true
            onClicked: card.host.joinAsPlayer(card.record.id, true)
        }
        Button {
            visible: card.record.round === 0
            enabled: card.record.phase !== "finished" && card.record.people < card.record.capacity
            whyDisabled: card.whyClosed || qsTr("The match is full.")
            text: qsTr("Join")
            Accessible.name: qsTr("Join match")
            small: true
            onClicked: card.host.joinAsPlayer(card.record.id, false)
        }
    }
    Row {
        anchors { right: picture.right; bottom: parent.bottom; bottomMargin: 8 }
        enabled: card.host.reachable
        spacing: 4

        Button {
            readonly property string command: {
                if (!card.begun)
                    return "start"
                return card.record.paused ? "resume" : "pause"
            }

            enabled: card.record.phase !== "finished" && card.record.count > 0
            whyDisabled: card.whyClosed || qsTr("Nobody has joined yet.")
            text: ({start: qsTr("Start now"), resume: qsTr("Resume"), pause: qsTr("Pause")})[command]
            iconName: command === "pause" ? "pause" : "play"
            showsText: false
            small: true
            onClicked: card.host.run(command, {match: card.record.id})
        }
        Button {
            text: qsTr("Bots")
            iconName: "bot"
            showsText: false
            small: true
            onClicked: card.botsRequested()
        }
        Button {
            visible: card.record.round === 0
            text: qsTr("Match settings")
            iconName: "sliders"
            showsText: false
            small: true
            onClicked: card.settingsRequested()
        }
        Button {
            visible: card.record.round === 0
            text: qsTr("Change the map")
            iconName: "map"
            showsText: false
            small: true
            onClicked: card.mapChangeRequested()
        }
        Button {
            text: qsTr("End the match")
            iconName: "close"
            showsText: false
            small: true
            onClicked: card.endRequested()
        }
    }
}
