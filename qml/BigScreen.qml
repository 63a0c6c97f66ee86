import QtQuick
import Fuseyard

// The big screen for a room. It goes round the matches that are being played, and shows the event's standings between
// its rounds.
Rectangle {
    id: screen

    required property HostController host
    // Whether its window is shown.
    property bool open: false
    readonly property Dashboard dashboard: host.bigScreen
    readonly property var event: dashboard.answer
    readonly property bool hasEvent: (event.stage ?? "none") !== "none"
    // While an event goes on, only its own matches are shown.
    readonly property bool eventGoesOn: hasEvent && event.stage !== "ready" && event.stage !== "finished"
    readonly property var inPlay: Array.from(dashboard.matches.all)
        .filter(match => match.phase === "playing" && match.count > 0 && (match.round > 0 || !screen.eventGoesOn))
    // The id of the match whose turn it is. If that has ended, the next one is shown.
    property int wanted: 0
    readonly property var match: inPlay.find(each => each.id >= screen.wanted) ?? inPlay[0] ?? null
    property bool goesRound: true

    function showNext(step: int): void {
        if (inPlay.length > 0)
            wanted = inPlay[(inPlay.findIndex(each => each.id === screen.match.id) + step + inPlay.length) % inPlay.length].id
    }

    color: Theme.hudOutline
    focus: true
    onOpenChanged: dashboard.section = open ? "event" : ""
    Keys.onLeftPressed: showNext(-1)
    Keys.onRightPressed: showNext(1)
    Keys.onSpacePressed: goesRound = !goesRound
    Keys.onTabPressed: picture.wholeLevel = !picture.wholeLevel

    Timer {
        interval: 15000
        running: screen.open && screen.goesRound && screen.inPlay.length > 1
        repeat: true
        onTriggered: screen.showNext(1)
    }
    BigScreenItem {
        id: picture
        anchors { fill: parent; rightMargin: Math.round(sidebar.width * layout.scale); topMargin: Math.round(header.height * layout.scale) }
        visible: screen.match !== null
        previews: screen.dashboard.previews
        match: screen.open && screen.match ? screen.match.id : 0
    }
    // Everything else is laid out for 1280 by 720, and grows with the window.
    Item {
        id: layout
        scale: Math.min(screen.width / 1280, screen.height / 720)
        transformOrigin: Item.TopLeft
        width: screen.width / scale
        height: screen.height / scale

        Label {
            id: header
            x: 18
            width: layout.width - sidebar.width - clock.width - 50
            height: 56
            visible: screen.match !== null
            text: screen.match ? [screen.match.name || screen.match.label, screen.match.title, screen.match.mode].join("  ·  ") : ""
            color: Theme.cream
            font.pixelSize: 26
            font.weight: Font.ExtraBold
        }
        Label {
            id: clock
            anchors { right: sidebar.left; rightMargin: 14 }
            height: header.height
            text: {
                if (!screen.match)
                    return ""
                return screen.match.paused ? screen.match.state : screen.match.clock
            }
            color: Theme.gold
            font.pixelSize: 32
            font.weight: Font.Black
        }
        BigScreenSidebar {
            id: sidebar
            anchors { right: parent.right; top: parent.top; bottom: parent.bottom }
            width: 300
            visible: screen.match !== null
            players: picture.players
            teams: picture.teams
            eventName: screen.hasEvent && screen.match && screen.match.round > 0 ? screen.event.name : ""
            standings: screen.dashboard.rows.all
        }
        BigScreenStandings {
            anchors { fill: parent; margins: 36 }
            visible: screen.match === null
            host: screen.host
            event: screen.event
            standings: screen.dashboard.rows.all
        }
    }
    // The controls appear when the mouse moves, so that the room does not see them.
    HoverHandler {
        readonly property point place: point.position
        onPlaceChanged: controlsTimer.restart()
    }
    Timer {
        id: controlsTimer
        interval: 3000
    }
    Row {
        anchors { left: parent.left; bottom: parent.bottom; margins: 12 }
        visible: controlsTimer.running
        spacing: 6

        HudButton {
            text: qsTr("Whole map  Tab")
            active: picture.wholeLevel
            onClicked: picture.wholeLevel = !active
        }
        HudButton {
            text: qsTr("Go round the matches  Space")
            active: screen.goesRound
            onClicked: screen.goesRound = !active
        }
        HudButton {
            text: qsTr("Next match  Right")
            onClicked: screen.showNext(1)
        }
        HudButton {
            enabled: false
            text: qsTr("F11 fills the display, and Esc closes")
        }
    }
}
