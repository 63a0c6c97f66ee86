import QtQuick
import QtQuick.Layouts
import Fuseyard

// Shows whether the server is running, with the controls to start, share and stop it.
FocusScope {
    id: bar

    required property HostController host
    required property HostDialogs dialogs
    readonly property Dashboard dashboard: host.dashboard
    readonly property bool draining: dashboard.drainSeconds >= 0

    function statusText(): string {
        if (!host.reachable)
            return qsTr("No connection to %1").arg(host.address)
        if (draining)
            return qsTr("Draining: stops within %1 s").arg(dashboard.drainSeconds)
        if (host.remote)
            return qsTr("Attached to %1").arg(host.address)
        if (host.running)
            return qsTr("Running at %1").arg(host.address)
        return host.starting ? qsTr("Starting...") : qsTr("Stopped")
    }

    function counts(): string {
        const playing = qsTr("Matches: %1     Players: %2").arg(dashboard.matches.count).arg(dashboard.playerCount)
        return dashboard.designerCount > 0 ? qsTr("%1     Designers: %2").arg(playing).arg(dashboard.designerCount) : playing
    }

    function startOrStop(): void {
        if (!host.running)
            host.start()
        else if (dashboard.playerCount + dashboard.designerCount > 0)
            dialogs.stop()
        else
            host.stop()
    }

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
            color: {
                if (!bar.host.reachable)
                    return Theme.bad
                if (bar.draining)
                    return Theme.accent
                return bar.host.running ? Theme.good : Theme.mutedText
            }
        }
        Label {
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth + 1
            text: bar.statusText()
            font.pixelSize: 17
            font.bold: true
        }
        Label {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            leftPadding: bar.host.running ? 10 : 0
            text: bar.host.running ? bar.counts() : ""
            opacity: truncated ? 0 : 1
            color: Theme.mutedText
        }
        RowLayout {
            visible: !bar.host.running
            spacing: 8

            Label { text: qsTr("Port") }
            TextField {
                id: port
                objectName: "port"
                implicitWidth: 76
                text: bar.host.port
                validator: IntValidator { bottom: 0; top: 65535; locale: "C" }
                Accessible.name: qsTr("Port")
                onTextEdited: if (acceptableInput) bar.host.port = Number(text)
                onAccepted: bar.host.start()
            }
            SegmentedControl {
                Layout.rightMargin: small ? 4 : 14
                small: bar.width < 920
                labels: [qsTr("This computer"), qsTr("The network"), qsTr("The internet")]
                current: bar.host.reach
                onPicked: index => bar.host.reach = index
            }
        }
        CopyInviteButton {
            visible: bar.host.running
            enabled: !bar.host.askingRouter
            whyDisabled: qsTr("The router has not answered yet.")
            onClicked: bar.host.copyInvite()
        }
        Button {
            visible: bar.host.running
            enabled: bar.host.reachable
            whyDisabled: qsTr("The server cannot be reached.")
            text: qsTr("Play here")
            iconName: "join"
            onClicked: bar.host.joinAsPlayer(0, false)
        }
        Button {
            visible: bar.host.running && bar.host.isAdministrator
            enabled: bar.host.reachable
            whyDisabled: qsTr("The server cannot be reached.")
            text: bar.draining ? qsTr("Cancel the drain") : qsTr("Drain...")
            iconName: "clock"
            onClicked: {
                if (bar.draining)
                    bar.host.run("cancel-drain", {})
                else
                    bar.dialogs.drain()
            }
        }
        Button {
            visible: !bar.host.remote
            enabled: bar.host.running || port.acceptableInput
            whyDisabled: qsTr("The port must be a number up to 65535.")
            focus: true
            text: bar.host.running ? qsTr("Stop") : qsTr("Start the server")
            iconName: bar.host.running ? "stop" : "host"
            primary: !bar.host.running
            onClicked: bar.startOrStop()
        }
    }
}
