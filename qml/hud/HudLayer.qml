pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The HUD during play: the players' panels, the clock, the ranking, the event feed and the buttons.
Item {
    id: hud

    required property GameRunner runner
    required property JoinController join
    readonly property bool online: runner.kind === GameRunner.Online
    readonly property var match: runner.hud.match
    readonly property var lobby: join.lobby
    readonly property var ownSeat: runner.hud.seats.first
    readonly property bool watching: runner.kind === GameRunner.Replay
    // An arena of rounds is in view as a whole, so the HUD keeps to a line above it and a line below it.
    readonly property var details: runner.hud.details
    readonly property bool framesArena: details.rounds !== undefined
    // A small window has no room for the ranking and the feed beside the game.
    readonly property bool compact: framesArena || height < 640 || width < 1000
    readonly property var gameNotices: ({platformer: "platformer/PlatformerNotices.qml"})

    // A part of the HUD fades while it covers a player, their name tag or a flag.
    function opacityOf(part: Item): real {
        const reach = Qt.size(50, (hud.framesArena ? 0.05 : 0.12) * hud.height)
        const covers = head => Math.abs(head.x * hud.width - part.x - part.width / 2) < part.width / 2 + reach.width
                               && head.y * hud.height - reach.height < part.y + part.height
        return Array.from(hud.runner.hud.heads).some(covers) ? 0.45 : 1
    }

    // The scripts' elements lie beneath the game's own HUD, so that they cannot cover the button that leaves the game.
    Item {
        anchors.fill: parent

        Repeater {
            model: hud.runner.hud.elements

            ScriptElement { runner: hud.runner }
        }
    }

    Column {
        id: seats

        objectName: "seats"
        x: 12
        y: 10
        opacity: hud.opacityOf(seats)
        spacing: 6

        Repeater {
            model: hud.runner.hud.seats

            SeatPanel { visible: !hud.framesArena || index !== 1 }
        }
    }
    Row {
        anchors { left: parent.left; bottom: parent.bottom; leftMargin: 12; bottomMargin: hud.runner.kind === GameRunner.Playtest ? 42 : 8 }
        visible: hud.compact
        spacing: 6

        Repeater {
            model: hud.framesArena ? hud.runner.hud.seats : null

            SeatPanel { visible: index === 1 }
        }
        HudPanel {
            id: latest

            readonly property var lines: Array.from(hud.runner.hud.feed.all)

            visible: lines.length > 0

            HudText {
                width: Math.min(implicitWidth, hud.width - latest.x - buttons.width - 60)
                text: latest.lines.slice(-2).map(line => line.text).join("\n")
                font.pixelSize: 13
            }
        }
    }

    MatchStatus {
        id: status

        x: notices.x + Math.round((notices.width - width) / 2)
        y: hud.framesArena ? 4 : 10
        opacity: hud.opacityOf(status)
        model: hud.runner.hud
    }

    Column {
        id: scores

        anchors { right: parent.right; top: parent.top; rightMargin: 12; topMargin: 10 }
        opacity: hud.opacityOf(scores)
        spacing: 4

        HudPanel {
            anchors.right: parent.right
            visible: hud.compact && hud.runner.hud.ranking.count > 1 && !hud.match.race

            ScoreStrip {
                rows: hud.runner.hud.ranking
                mostRows: {
                    if (hud.width >= 1100)
                        return 6
                    return hud.framesArena ? 4 : 2
                }
            }
        }
        HudPanel {
            anchors.right: parent.right
            visible: hud.runner.hud.ranking.count > 1 && !hud.compact

            Ranking {
                rows: hud.runner.hud.ranking
                width: 190
                textColour: Theme.cream
                ownColour: Theme.gold
                rowHeight: 22
                mostRows: 8
            }
        }
        Repeater {
            model: hud.compact ? null : hud.runner.hud.feed

            HudPanel {
                id: line

                required property var record

                anchors.right: parent ? parent.right : undefined

                HudText {
                    width: Math.min(implicitWidth, 340, Math.max(190, hud.width - notices.x - notices.width - 44))
                    text: line.record.text
                    wrapMode: Text.Wrap
                    font.pixelSize: 13
                }
            }
        }
    }

    Column {
        id: notices
        // In a narrow window, the players' panels take some of the room in the middle.
        x: Math.max(312, Math.round((hud.width - width) / 2))
        y: status.y + status.height + 6
        width: 340
        spacing: 6

        RaceBar {
            visible: hud.match.race === true && (hud.runner.hud.ranking.count > 1 || hud.runner.ghosts.rival.name !== undefined)
            runner: hud.runner
        }
        KnockoutSign {
            x: Math.round((notices.width - width) / 2)
            knockout: hud.runner.hud.knockout
        }
        Loader {
            readonly property string file: hud.gameNotices[hud.match.game] ?? ""

            onFileChanged: setSource(file, {runner: hud.runner})
            Component.onCompleted: setSource(file, {runner: hud.runner})
        }
        LevelBanner {
            x: Math.round((notices.width - width) / 2)
            runner: hud.runner
        }
    }

    Repeater {
        model: hud.runner.hud.signs

        SignBubble {
            visible: !titleCard.visible
            area: Qt.size(hud.width, hud.height)
        }
    }

    TitleCard {
        id: titleCard
        y: Math.round(hud.height * 0.3 - height / 2)
        width: hud.width
        visible: level.titleCard ?? false
        level: hud.runner.hud.level
    }

    HudPanel {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -parent.height / 5
        visible: banner.text !== ""

        HudText {
            id: banner
            text: {
                if (hud.online && hud.join.connectionNotice !== "")
                    return hud.join.connectionNotice
                return hud.online && hud.lobby.pausedBy ? qsTr("Paused by %1").arg(hud.lobby.pausedBy) : hud.match.banner ?? ""
            }
            color: Theme.gold
            font.pixelSize: text.length === 1 ? 84 : 40
            leftPadding: 18
            rightPadding: 18
        }
    }

    HudPanel {
        // In a narrow window, the buttons and the feed reach into the middle.
        readonly property int marginInPlay: hud.runner.kind === GameRunner.Playtest || hud.compact || hud.width < 1200 ? 62 : 8

        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: marginInPlay }
        visible: caption.text !== "" && hud.ownSeat.haunt_seconds === undefined

        HudText {
            id: caption
            width: Math.min(implicitWidth, hud.width - 420)
            text: hud.match.watching ? (hud.online ? qsTr("Watching %1. Tab shows the next player") : qsTr("Watching %1")).arg(hud.match.watching)
                                     : hud.match.level ?? ""
            font.pixelSize: 14
        }
    }

    Row {
        id: buttons

        anchors { right: parent.right; bottom: parent.bottom; margins: 10 }
        visible: !hud.watching
        spacing: 6

        HudButton {
            visible: hud.online && hud.lobby.spectator && hud.lobby.joinable && hud.lobby.round === 0
            text: qsTr("Take a seat")
            onClicked: hud.join.takeSeat()
        }
        LinkMeter {
            visible: hud.online
            ping: hud.join.ping
            lossPercent: hud.join.lossPercent
            grade: hud.join.linkGrade
            usesDatagrams: hud.join.usesDatagrams
        }
        HudButton {
            visible: hud.online
            text: qsTr("Chat  Enter")
            onClicked: hud.runner.overlay = GameRunner.Chat
        }
        HudButton {
            visible: hud.runner.ghosts.isRace
            text: qsTr("Ghosts  G")
            onClicked: hud.runner.overlay = GameRunner.Ghosts
        }
        HudButton {
            visible: hud.ownSeat.rest_seconds > 0
            text: qsTr("Call the wave  G")
            onClicked: hud.runner.order("call-wave")
        }
        HudButton {
            visible: hud.runner.hasCareer
            text: qsTr("Skills  K")
            onClicked: hud.runner.overlay = GameRunner.CareerSheet
        }
        HudButton {
            text: qsTr("Help  F1")
            onClicked: hud.runner.overlay = GameRunner.Help
        }
        HudButton {
            text: hud.runner.kind === GameRunner.Playtest ? qsTr("Menu  F10") : qsTr("Menu  Esc")
            onClicked: hud.runner.overlay = GameRunner.Menu
        }
        HudButton {
            visible: hud.runner.kind === GameRunner.Playtest
            text: qsTr("Editor  Esc")
            onClicked: hud.runner.leaveRequested()
        }
    }

    Row {
        anchors { left: parent.left; bottom: parent.bottom; margins: 10 }
        visible: hud.runner.kind === GameRunner.Playtest
        spacing: 6

        HudButton {
            text: qsTr("Hitboxes  F2")
            active: hud.runner.hitboxes
            onClicked: hud.runner.hitboxes = !active
        }
        HudButton {
            text: qsTr("Slow  F3")
            active: hud.runner.playback.speed < 1
            onClicked: hud.runner.playback.toggleSlowMotion()
        }
        HudButton {
            text: qsTr("One tick  F4")
            onClicked: hud.runner.stepOneTick()
        }
        HudButton {
            visible: hud.runner.playback.paused
            text: qsTr("Resume  F8")
            active: true
            onClicked: hud.runner.playback.paused = false
        }
    }
}
