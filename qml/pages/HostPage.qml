pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

MenuPage {
    id: page

    required property Shell shell
    readonly property HostController host: shell.host
    readonly property var visitors: host.visitors
    property bool toNetwork: false
    property bool confirmingStop: false

    function toggle(): void {
        confirmingStop = host.running && host.playerCount > 0 && !confirmingStop
        if (!host.running)
            host.start(Number(port.text), toNetwork, password.text)
        else if (!confirmingStop)
            host.stop()
    }

    title: qsTr("Host")
    error: host.error
    onBack: shell.screen = Shell.Start
    tools: Push {
        visible: page.shell.editing !== ""
        text: qsTr("Back to the editor")
        glyph: "brush"
        onClicked: page.shell.editorRequested()
    }

    Rectangle {
        id: bar
        width: parent.width
        height: 66
        radius: Theme.radius
        color: Theme.card

        RowLayout {
            anchors.fill: parent
            anchors.margins: 14
            spacing: 10

            Rectangle {
                implicitWidth: 12
                implicitHeight: 12
                radius: 6
                color: page.host.running ? Theme.good : Theme.faint
            }
            Words {
                Layout.fillWidth: true
                text: page.host.running ? qsTr("Running at %1").arg(page.host.address) : qsTr("Stopped")
                font.pixelSize: 17
                font.bold: true
            }
            RowLayout {
                visible: !page.host.running
                spacing: 10

                Words { text: qsTr("Port") }
                Field {
                    id: port
                    objectName: "port"
                    implicitWidth: 76
                    text: page.host.defaultPort
                    validator: IntValidator { bottom: 0; top: 65535; locale: "C" }
                    onAccepted: page.toggle()
                }
                Field {
                    id: password
                    objectName: "server password"
                    implicitWidth: 110
                    maximumLength: 64
                    placeholderText: qsTr("No password")
                    onAccepted: page.toggle()
                }
                Choice {
                    labels: [qsTr("This computer only"), qsTr("The network")]
                    current: page.toNetwork ? 1 : 0
                    onPicked: index => page.toNetwork = index === 1
                }
            }
            CopyInvite {
                visible: page.host.running
                onClicked: page.host.copyInvite()
            }
            Push {
                visible: page.host.running
                text: qsTr("Play here")
                glyph: "join"
                onClicked: page.shell.joinOwnServer()
            }
            Push {
                Layout.leftMargin: 14
                enabled: page.host.running || port.acceptableInput
                focus: true
                text: page.confirmingStop ? qsTr("Drop everyone and stop") : page.host.running ? qsTr("Stop") : qsTr("Start the server")
                glyph: page.host.running ? "stop" : "host"
                primary: !page.host.running
                onClicked: page.toggle()
                onActiveFocusChanged: page.confirmingStop = false
            }
        }
    }

    OfferList {
        id: offers
        anchors { right: parent.right; top: bar.bottom; bottom: parent.bottom; topMargin: 16 }
        width: 330
        host: page.host
        onBrowsed: page.shell.browseRequested()
    }

    ColumnLayout {
        anchors { left: parent.left; right: offers.left; top: bar.bottom; bottom: parent.bottom; topMargin: 16; rightMargin: 20 }

        Heading {
            Layout.preferredHeight: 38
            text: qsTr("Matches: %1     Players: %2").arg(page.host.matches.count).arg(page.host.playerCount)
        }
        Scroller {
            id: matches
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 8

            Words {
                width: matches.rowWidth
                visible: page.host.matches.count === 0
                text: page.host.running ? qsTr("Send players the invite. The matches that they create appear here.")
                                        : qsTr("Start the server, and players can create matches on the maps that you offer.")
                color: Theme.faint
                wrapMode: Text.Wrap
            }
            Repeater {
                model: page.host.matches

                MatchRow { width: matches.rowWidth }
            }
            Words {
                width: matches.rowWidth
                visible: page.host.visitors.length > 0
                text: qsTr("Looking for a match: %1").arg(page.visitors.join(", "))
                wrapMode: Text.Wrap
            }
        }
        Heading { text: qsTr("Log") }
        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: 120
            radius: Theme.radius
            color: Theme.well

            ListView {
                anchors.fill: parent
                anchors.margins: 10
                clip: true
                model: page.host.log
                delegate: Words {
                    required property string modelData

                    width: ListView.view.width
                    text: modelData
                    color: Theme.faint
                    font.pixelSize: 13
                }
            }
        }
    }
}
