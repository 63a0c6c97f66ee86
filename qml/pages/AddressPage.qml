import QtQuick
import Fuseyard

// Asks which server to join, and under which name or account.
MenuPage {
    id: page

    required property Shell shell
    readonly property JoinController join: shell.join
    readonly property bool connecting: join.stage === JoinController.Connecting

    // A protocol::Access: 0 joins as a guest, 1 logs in, and 2 registers.
    property int access: 0
    property bool passwordsDiffer: false

    // The account that this computer remembers at the address.
    property string rememberedName
    readonly property bool isRemembered: rememberedName !== "" && rememberedName.toLowerCase() === name.text.toLowerCase()

    function findRememberedLogin(): void {
        rememberedName = join.login.nameAt(address.text)
    }

    function connect(): void {
        shell.preferences.playerName = name.text
        passwordsDiffer = access === 2 && secret.text !== again.text
        if (!passwordsDiffer)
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
    onIsRememberedChanged: if (isRemembered) access = 1
    Component.onCompleted: join.servers.setSearching(true)
    Component.onDestruction: join?.servers?.setSearching(false)

    Connections {
        target: page.join

        function onLoginRequired(): void {
            page.access = 1
            secret.forceActiveFocus()
        }
    }

    Connections {
        target: page.join.login

        function onChanged(): void { page.findRememberedLogin() }
    }

    ScrollColumn {
        id: form
        anchors { right: parent.horizontalCenter; top: parent.top; bottom: parent.bottom; rightMargin: 20; topMargin: 20 }
        width: 410
        spacing: 8

        SegmentedControl {
            labels: [qsTr("As a guest"), qsTr("Log in"), qsTr("Register")]
            current: page.access
            onPicked: index => page.access = index
        }
        Heading {
            topPadding: 10
            text: qsTr("Your name")
        }
        TextField {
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

            TextField {
                id: secret
                objectName: "account password"
                width: again.visible ? again.width : form.rowWidth
                echoMode: TextInput.Password
                maximumLength: 128
                placeholderText: ["", page.isRemembered ? qsTr("Not needed: your login is remembered") : "", qsTr("8 characters or more")][page.access]
                Accessible.name: qsTr("Your account's password")
                onAccepted: page.connect()
            }
            TextField {
                id: again
                objectName: "account password again"
                visible: page.access === 2
                width: (form.rowWidth - 8) / 2
                echoMode: TextInput.Password
                maximumLength: 128
                placeholderText: qsTr("Repeat the password")
                onAccepted: page.connect()
            }
        }
        SegmentedControl {
            visible: page.access > 0 && !page.isRemembered
            labels: [qsTr("Ask every time"), qsTr("Remember me on this computer")]
            current: page.join.login.wanted ? 1 : 0
            small: true
            onPicked: index => page.join.login.wanted = index === 1
        }
        Hint {
            width: form.rowWidth
            visible: page.access === 1 && !page.isRemembered && page.join.error === ""
            text: qsTr("If you have forgotten it, ask the server's host for a new one.")
        }
        Heading {
            topPadding: 10
            text: qsTr("The invite or address that the host gave you")
        }
        TextField {
            id: address
            objectName: "address"
            width: form.rowWidth
            placeholderText: qsTr("fuseyard://..., HOST or HOST:PORT")
            Accessible.name: qsTr("The invite or address that the host gave you")
            focus: true
            onTextChanged: page.findRememberedLogin()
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
        TextField {
            id: password
            objectName: "password"
            width: form.rowWidth
            visible: page.join.needsPassword
            Accessible.name: qsTr("The server's password")
            echoMode: TextInput.Password
            onAccepted: page.connect()
            onVisibleChanged: {
                if (visible)
                    forceActiveFocus()
                else
                    clear()
            }
        }
        Item { width: 1; height: 10 }
        Button {
            width: form.rowWidth
            height: 46
            text: page.connecting ? qsTr("Connecting...") : qsTr("Connect")
            iconName: "join"
            primary: true
            onClicked: page.connect()
        }
        Label {
            width: form.rowWidth
            text: page.passwordsDiffer ? qsTr("The two passwords differ.") : page.join.error
            color: Theme.bad
            wrapMode: Text.Wrap
        }
        Label {
            width: form.rowWidth
            visible: text !== ""
            text: page.join.untrustedFingerprint
            font.pixelSize: 13
            wrapMode: Text.WrapAnywhere
        }
        Button {
            visible: page.join.untrustedFingerprint !== ""
            text: qsTr("Trust it and connect")
            iconName: "lock"
            onClicked: page.join.trust()
        }
    }

    ScrollColumn {
        id: serverLists
        anchors { left: parent.horizontalCenter; top: parent.top; bottom: parent.bottom; leftMargin: 20; topMargin: 20 }
        width: 390
        spacing: 22

        ServerList {
            width: serverLists.rowWidth
            title: qsTr("On your network")
            emptyText: qsTr("Looking for servers...")
            servers: page.join.servers.nearby
            onPicked: server => page.connectTo(server)
        }
        ServerList {
            width: serverLists.rowWidth
            title: qsTr("Recent")
            emptyText: qsTr("Servers that you have joined appear here.")
            servers: page.join.servers.recent
            onPicked: server => page.connectTo(server)
        }
    }
}
