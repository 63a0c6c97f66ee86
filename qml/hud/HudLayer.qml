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
    readonly property bool watching: runner.kind === GameRunner.Replay
    readonly property var seatPanels: ({platformer: "platformer/HeroPanel.qml", bombeirb: "bombeirb/BomberPanel.qml",
                                        topdown: "topdown/PilotPanel.qml"})
    readonly property var gameNotices: ({platformer: "platformer/PlatformerNotices.qml"})

    // The scripts' elements lie beneath the game's own HUD, so that they cannot cover the button that leaves the game.
    Item {
        anchors.fill: parent

        Repeater {
            model: hud.runner.hud.elements

            ScriptElement { runner: hud.runner }
        }
    }

    Column {
        x: 12
        y: 10
        spacing: 6

        Repeater {
            model: hud.runner.hud.seats

            Loader {
                id: seat

                required property var record
                readonly property string panel: hud.seatPanels[record.game]

                onPanelChanged: setSource(panel, {seat: Qt.binding(() => seat.record)})
            }
        }
    }

    HudPanel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 10

        HudText {
            text: hud.match.clock ?? ""
            color: hud.match.urgent ? Theme.alarm : Theme.cream
            font.pixelSize: 24
        }
    }

    Column {
        anchors { right: parent.right; top: parent.top; rightMargin: 12; topMargin: 10 }
        spacing: 4

        HudPanel {
            anchors.right: parent.right
            visible: hud.runner.hud.ranking.count > 1

            Ranking {
                rows: hud.runner.hud.ranking
                width: 190
                textColour: Theme.cream
                ownColour: Theme.gold
                rowHeight: 22
                mostRows: hud.height < 640 ? 5 : 8
            }
        }
        Repeater {
            model: hud.runner.hud.feed

            HudPanel {
                id: line

                required property var record

                anchors.right: parent ? parent.right : undefined

                HudText {
                    width: Math.min(implicitWidth, 340)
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
        y: 62
        width: 340
        spacing: 6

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
        readonly property int marginInPlay: hud.runner.kind === GameRunner.Playtest ? 42 : 8

        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: marginInPlay }
        visible: caption.text !== ""

        HudText {
            id: caption
            width: Math.min(implicitWidth, hud.width - 420)
            text: hud.match.watching ? (hud.online ? qsTr("Watching %1. Tab shows the next player") : qsTr("Watching %1")).arg(hud.match.watching)
                                     : hud.match.level ?? ""
            font.pixelSize: 14
        }
    }

    Row {
        anchors { right: parent.right; bottom: parent.bottom; margins: 10 }
        visible: !hud.watching
        spacing: 6

        HudButton {
            visible: hud.online && hud.lobby.spectator && hud.lobby.joinable && hud.lobby.round === 0
            text: qsTr("Take a seat")
            onClicked: hud.join.takeSeat()
        }
        HudButton {
            visible: hud.online
            enabled: false
            text: qsTr("%1 ms").arg(hud.join.ping)
        }
        HudButton {
            visible: hud.online
            text: qsTr("Chat  Enter")
            onClicked: hud.runner.overlay = GameRunner.Chat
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
