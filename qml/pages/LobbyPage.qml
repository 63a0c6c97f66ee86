pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// The lobby of an online match, where players choose a character and say that they are ready.
MenuPage {
    id: page

    required property Shell shell
    readonly property JoinController join: shell.join
    readonly property var lobby: join.lobby
    readonly property bool downloading: join.stage === JoinController.Downloading

    function statusOf(member: var): string {
        if (member.away)
            return qsTr("Away")
        if (member.spectator)
            return qsTr("Watching")
        return member.ready ? qsTr("Ready") : qsTr("Choosing")
    }

    function readyButtonText(): string {
        if (lobby.finished)
            return qsTr("The last game is over")
        if (lobby.begun)
            return qsTr("Join the game")
        return lobby.ready ? qsTr("I am not ready") : qsTr("I am ready")
    }

    function startText(): string {
        if (lobby.waitsForHost)
            return qsTr("The match begins when the host starts it.")
        return lobby.hosted ? qsTr("The match begins when all players are ready, or when the host starts it.")
                            : qsTr("The match begins when all players are ready, or when its creator starts it.")
    }

    title: lobby.label + "  ·  " + lobby.title
    error: join.connectionNotice || join.error
    onBack: join.leave()
    tools: CopyInviteButton { onClicked: page.join.copyInvite() }

    ChatBox {
        id: chat
        anchors { left: parent.left; right: players.left; bottom: parent.bottom; rightMargin: 20 }
        height: page.height < 640 ? 90 : 120
        join: page.join
    }

    ScrollColumn {
        id: briefing
        anchors { left: parent.left; right: players.left; top: parent.top; bottom: chat.top; rightMargin: 20; bottomMargin: 8 }

        RowLayout {
            width: briefing.rowWidth
            spacing: 18

            Thumbnail {
                Layout.preferredWidth: page.width < 1100 ? 128 : 240
                Layout.preferredHeight: page.width < 1100 ? 72 : 135
                source: page.lobby.thumbnail
            }
            ColumnLayout {
                Label {
                    Layout.fillWidth: true
                    wrapMode: Text.Wrap
                    text: page.lobby.mode + (page.lobby.length ? "  ·  " + page.lobby.length : "")
                    font.pixelSize: 20
                    font.bold: true
                }
                Label {
                    Layout.fillWidth: true
                    text: page.downloading ? qsTr("Downloading the map: %1%").arg(page.lobby.percent) : page.lobby.goal
                    wrapMode: Text.Wrap
                }
            }
        }
        MapVote {
            width: Math.min(briefing.rowWidth, 600)
            visible: page.lobby.finished && page.join.voteOptions.count > 0
            join: page.join
        }
        Column {
            visible: !page.downloading && !page.lobby.spectator
            spacing: Theme.gap

            SegmentedControl {
                visible: page.lobby.hasTeams ?? false
                labels: [qsTr("Either team"), qsTr("Red team"), qsTr("Blue team")]
                current: page.lobby.team
                small: true
                onPicked: index => page.join.chooseTeam(index)
            }
            Heading { text: qsTr("Your character") }
            CharacterPicker {
                characters: page.join.characters
                current: page.lobby.character
                onPicked: name => page.join.choose(name, page.lobby.ready)
            }
            Heading { text: qsTr("Keys") }
            KeyList {
                width: briefing.rowWidth
                keys: page.join.keys
            }
        }
    }

    ColumnLayout {
        id: players
        anchors { right: parent.right; top: parent.top; bottom: parent.bottom }
        width: 320
        spacing: 8

        Heading { text: qsTr("Players: %1 of %2").arg(page.lobby.players).arg(page.lobby.capacity) }
        ScrollColumn {
            id: members
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 6

            Repeater {
                model: page.lobby.members

                RowLayout {
                    id: member

                    required property var modelData

                    width: members.rowWidth

                    Rectangle {
                        Layout.preferredWidth: 5
                        Layout.preferredHeight: 32
                        radius: 2
                        color: Theme.teamColours[member.modelData.team] ?? "transparent"
                    }
                    SquareImage {
                        side: 40
                        Layout.preferredWidth: side
                        Layout.preferredHeight: side
                        source: member.modelData.portrait
                    }
                    Label {
                        Layout.fillWidth: true
                        text: member.modelData.name
                        font.bold: true
                    }
                    Icon {
                        Layout.preferredWidth: side
                        Layout.preferredHeight: side
                        name: member.modelData.creator ? "crown" : ""
                        tint: Theme.accent
                    }
                    Label {
                        text: page.statusOf(member.modelData)
                        color: member.modelData.ready ? Theme.good : Theme.mutedText
                    }
                }
            }
        }
        Label {
            Layout.fillWidth: true
            visible: !page.lobby.begun && page.lobby.round === 0
            text: page.startText()
            color: Theme.mutedText
            font.pixelSize: 13
            wrapMode: Text.Wrap
        }
        EventStatus {
            Layout.fillWidth: true
            visible: page.lobby.round > 0
            event: page.join.tournament
            font.bold: true
        }
        Button {
            Layout.fillWidth: true
            Layout.preferredHeight: 46
            visible: page.lobby.spectator && page.lobby.round === 0
            enabled: page.lobby.joinable
            whyDisabled: qsTr("The match takes no more players.")
            text: qsTr("Take a seat")
            primary: true
            onClicked: page.join.takeSeat()
        }
        Button {
            Layout.fillWidth: true
            Layout.preferredHeight: 46
            visible: !page.lobby.spectator
            enabled: !page.downloading && !page.lobby.finished
            whyDisabled: page.downloading ? qsTr("The map is still being downloaded.") : qsTr("The match is over.")
            focus: true
            text: page.readyButtonText()
            iconName: page.lobby.ready ? "" : "check"
            primary: !page.lobby.ready
            onClicked: page.join.choose(page.lobby.character, !page.lobby.ready)
        }
        Button {
            Layout.fillWidth: true
            Layout.preferredHeight: 46
            visible: page.lobby.creator && !page.lobby.begun && page.lobby.round === 0
            enabled: !page.downloading
            whyDisabled: qsTr("The map is still being downloaded.")
            text: qsTr("Start now")
            iconName: "play"
            onClicked: page.join.start()
        }
    }
}
