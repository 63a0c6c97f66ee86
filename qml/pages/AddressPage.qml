import QtQuick
import Fuseyard

MenuPage {
    id: page

    required property Shell shell
    readonly property JoinController join: shell.join
    readonly property bool connecting: join.stage === JoinController.Connecting

    // As in the protocol: as a guest, logging in, registering.
    property int access: 0
    property bool mistyped: false

    function connect(): void {
        shell.preferences.playerName = name.text
        mistyped = access === 2 && secret.text !== again.text
        if (!mistyped)
            join.open(address.text, password.text, access, secret.text)
    }

    function connectTo(server: string): void {
        address.text = server
        connect()
    }

    title: qsTr("Join a server")
    onBack: {
        join.close()
        shell.screen = Shell.Start
    }
    Component.onCompleted: join.search(true)
    Component.onDestruction: join?.search(false)

    Connections {
        target: page.join

        function onLoginWanted(): void {
            page.access = 1
            secret.forceActiveFocus()
        }
    }

    Scroller {
        id: form
        anchors { right: parent.horizontalCenter; top: parent.top; bottom: parent.bottom; rightMargin: 20; topMargin: 20 }
        width: 410
        spacing: 8

        Choice {
            labels: [qsTr("As a guest"), qsTr("Log in"), qsTr("Register")]
            current: page.access
            onPicked: index => page.access = index
        }
        Heading {
            topPadding: 10
            text: qsTr("Your name")
        }
        Field {
            id: name
            objectName: "name"
            width: form.rowWidth
            maximumLength: 24
            Accessible.name: qsTr("Your name")
            Component.onCompleted: text = page.shell.preferences.playerName
            onAccepted: page.connect()
        }
        Heading {
            visible: page.access > 0
            topPadding: 10
            text: page.access === 2 ? qsTr("A password for your account on that server") : qsTr("Your account's password")
        }
        Row {
            visible: page.access > 0
            spacing: 8

            Field {
                id: secret
                objectName: "account password"
                width: again.visible ? again.width : form.rowWidth
                echoMode: TextInput.Password
                maximumLength: 128
                placeholderText: page.access === 2 ? qsTr("8 characters or more") : ""
                Accessible.name: qsTr("Your account's password")
                onAccepted: page.connect()
            }
            Field {
                id: again
                objectName: "account password again"
                visible: page.access === 2
                width: (form.rowWidth - 8) / 2
                echoMode: TextInput.Password
                maximumLength: 128
                placeholderText: qsTr("Once more")
                onAccepted: page.connect()
            }
        }
        Heading {
            topPadding: 10
            text: qsTr("The invite or address that the host gave you")
        }
        Field {
            id: address
            objectName: "address"
            width: form.rowWidth
            placeholderText: qsTr("fuseyard://..., HOST or HOST:PORT")
            Accessible.name: qsTr("The invite or address that the host gave you")
            focus: true
            onAccepted: page.connect()
            Component.onCompleted: {
                text = page.shell.preferences.lastAddress
                selectAll()
            }
        }
        Heading {
            visible: password.visible
            topPadding: 10
            text: qsTr("The server's password")
        }
        Field {
            id: password
            objectName: "password"
            width: form.rowWidth
            visible: page.join.needsPassword
            Accessible.name: qsTr("The server's password")
            echoMode: TextInput.Password
            onAccepted: page.connect()
            onVisibleChanged: visible ? forceActiveFocus() : clear()
        }
        Item { width: 1; height: 10 }
        Button {
            width: form.rowWidth
            height: 46
            text: page.connecting ? qsTr("Connecting...") : qsTr("Connect")
            glyph: "join"
            primary: true
            onClicked: page.connect()
        }
        Label {
            width: form.rowWidth
            text: page.mistyped ? qsTr("The two passwords differ.") : page.join.error
            color: Theme.bad
            wrapMode: Text.Wrap
        }
        Label {
            width: form.rowWidth
            visible: text !== ""
            text: page.join.distrusted
            font.pixelSize: 13
            wrapMode: Text.WrapAnywhere
        }
        Button {
            visible: page.join.distrusted !== ""
            text: qsTr("Trust it and connect")
            glyph: "lock"
            onClicked: page.join.trust()
        }
    }

    Scroller {
        id: known
        anchors { left: parent.horizontalCenter; top: parent.top; bottom: parent.bottom; leftMargin: 20; topMargin: 20 }
        width: 390
        spacing: 22

        ServerList {
            width: known.rowWidth
            title: qsTr("On your network")
            emptyText: qsTr("Looking for servers...")
            servers: page.join.nearby
            onPicked: server => page.connectTo(server)
        }
        ServerList {
            width: known.rowWidth
            title: qsTr("Recent")
            emptyText: qsTr("The servers that you visit appear here.")
            servers: page.join.recent
            onPicked: server => page.connectTo(server)
        }
    }
}
