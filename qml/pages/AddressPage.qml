import QtQuick
import Fuseyard

MenuPage {
    id: page

    required property Shell shell
    readonly property bool connecting: shell.join.stage === JoinController.Connecting

    function connect(): void {
        shell.preferences.playerName = name.text
        shell.join.open(address.text)
    }

    title: qsTr("Join a server")
    onBack: {
        shell.join.close()
        shell.screen = Shell.Start
    }

    Column {
        anchors.centerIn: parent
        width: 380
        spacing: 8

        Heading { text: qsTr("Your name") }
        Field {
            id: name
            objectName: "name"
            width: parent.width
            maximumLength: 24
            Component.onCompleted: text = page.shell.preferences.playerName
            onAccepted: page.connect()
        }
        Heading {
            topPadding: 10
            text: qsTr("The address that the host gave you")
        }
        Field {
            id: address
            objectName: "address"
            width: parent.width
            placeholderText: qsTr("HOST or HOST:PORT")
            focus: true
            onAccepted: page.connect()
            Component.onCompleted: {
                text = page.shell.preferences.lastAddress
                selectAll()
            }
        }
        Item { width: 1; height: 10 }
        Push {
            width: parent.width
            height: 46
            text: page.connecting ? qsTr("Connecting...") : qsTr("Connect")
            glyph: "join"
            primary: true
            onClicked: page.connect()
        }
        Words {
            width: parent.width
            height: 70
            text: page.shell.join.error
            color: Theme.bad
            wrapMode: Text.Wrap
        }
    }
}
