import QtQuick
import QtQuick.Layouts
import Fuseyard

// Whether the server runs, and how to start, share and stop it.
FocusScope {
    id: bar

    required property HostController host
    required property HostForms forms
    readonly property Dashboard dashboard: host.dashboard
    readonly property bool draining: dashboard.drainSeconds >= 0
    readonly property bool cutOff: host.outage !== ""

    height: 56

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: Theme.card
    }
    RowLayout {
        anchors { fill: parent; leftMargin: 16; rightMargin: 9 }
        spacing: 8

        Rectangle {
            implicitWidth: 12
            implicitHeight: 12
            radius: 6
            color: bar.cutOff ? Theme.bad : bar.draining ? Theme.accent : bar.host.running ? Theme.good : Theme.faint
        }
        Label {
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth + 1
            text: bar.cutOff ? qsTr("No connection to %1").arg(bar.host.address)
                : bar.draining ? qsTr("Draining: stops within %1 s").arg(bar.dashboard.drainSeconds)
                : bar.host.remote ? qsTr("Attached to %1").arg(bar.host.address)
                : bar.host.running ? qsTr("Running at %1").arg(bar.host.address) : qsTr("Stopped")
            font.pixelSize: 17
            font.bold: true
        }
        Label {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            leftPadding: 10
            text: bar.host.running ? qsTr("Matches: %1     Players: %2").arg(bar.dashboard.matches.count).arg(bar.dashboard.playerCount) : ""
            color: Theme.faint
        }
        RowLayout {
            visible: !bar.host.running
            spacing: 8

            Label { text: qsTr("Port") }
            Field {
                id: port
                objectName: "port"
                implicitWidth: 76
                text: bar.host.port
                validator: IntValidator { bottom: 0; top: 65535; locale: "C" }
                Accessible.name: qsTr("Port")
                onTextEdited: if (acceptableInput) bar.host.port = Number(text)
                onAccepted: bar.host.start()
            }
            Choice {
                Layout.rightMargin: 14
                labels: [qsTr("This computer only"), qsTr("The network")]
                current: bar.host.toNetwork ? 1 : 0
                onPicked: index => bar.host.toNetwork = index === 1
            }
        }
        CopyInvite {
            visible: bar.host.running
            onClicked: bar.host.copyInvite()
        }
        Button {
            visible: bar.host.running
            text: qsTr("Play here")
            glyph: "join"
            onClicked: bar.host.visit(0, false)
        }
        Button {
            visible: bar.host.running && bar.host.administers
            text: bar.draining ? qsTr("Go on after all") : qsTr("Drain...")
            glyph: "clock"
            onClicked: bar.draining ? bar.host.run("cancel-drain", {}) : bar.forms.drain()
        }
        Button {
            visible: !bar.host.remote
            enabled: bar.host.running || port.acceptableInput
            focus: true
            text: bar.host.running ? qsTr("Stop") : qsTr("Start the server")
            glyph: bar.host.running ? "stop" : "host"
            primary: !bar.host.running
            onClicked: !bar.host.running ? bar.host.start() : bar.dashboard.playerCount > 0 ? bar.forms.stop() : bar.host.stop()
        }
    }
}
