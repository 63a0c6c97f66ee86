pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Explains how to let other players reach the server.
Section {
    id: section

    readonly property int port: host.listeningPort
    readonly property var topics: [
        {title: qsTr("On the same network"),
         text: qsTr("Start the server with \"The network\". It then appears on your friends' Join screens, or you can send them the invite. With \"This computer\", nobody else can reach it.")},
        {title: qsTr("Across the internet"),
         text: qsTr("Start the server with \"The internet\". It asks your router to forward its port for as long as it runs, and puts your public address into the invite. The line under the server's status says whether that has worked.")},
        {title: qsTr("If they cannot connect: the firewall"),
         text: qsTr("The server's computer must let in TCP port %1, and UDP port 7643 to be found. Play is smoother if it also lets in UDP ports %1 and %2. With ufw: sudo ufw allow %1/tcp. With firewalld: sudo firewall-cmd --add-port=%1/tcp. Windows and macOS ask when the server first starts: answer Allow.").arg(port).arg(port + 1)},
        {title: qsTr("If the router refuses: forwarding the port yourself"),
         text: qsTr("Open your router's settings, and look for \"Port forwarding\" or \"Virtual server\". Forward TCP port %1, and UDP ports %1 and %2, to the server's computer, whose address is in the invite. Then put the router's public address, which its status page shows, into the invite in place of that one. Keep the rest of the invite, which proves that the server is yours.").arg(port).arg(port + 1)},
        {title: qsTr("If that does not work"),
         text: qsTr("Where the router's own address begins with 10., 192.168. or 100.64. to 100.127., your provider shares one public address among its customers, and no port can be forwarded. Let a friend host, or run \"fuseyard serve\" on a rented machine and manage it through \"Another server\".")},
        {title: qsTr("Keeping strangers out"),
         text: qsTr("Give the server a password in the settings, and send it separately from the invite. Or switch off guests and registration, and make your friends' accounts yourself.")}
    ]

    hint: host.running ? host.inviteText : qsTr("Start the server, and its invite appears here.")

    ScrollColumn {
        id: manual
        anchors.fill: parent
        spacing: 18

        Repeater {
            model: section.topics

            Column {
                id: topic

                required property var modelData

                spacing: 5

                Heading { text: topic.modelData.title }
                Label {
                    width: Math.min(manual.rowWidth, 820)
                    text: topic.modelData.text
                    wrapMode: Text.Wrap
                    lineHeight: 1.15
                }
            }
        }
    }
}
