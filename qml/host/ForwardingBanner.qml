import QtQuick
import Fuseyard

// Says whether the router has opened the server to the internet, and if not, what to do instead.
Rectangle {
    id: banner

    required property HostController host

    visible: host.forwardingText !== ""
    height: visible ? message.implicitHeight : 0
    radius: Theme.radius
    color: Theme.card

    Label {
        id: message
        width: banner.width
        leftPadding: 16
        rightPadding: 16
        topPadding: 8
        bottomPadding: 8
        text: banner.host.forwardingText
        color: banner.host.forwardingFailed ? Theme.bad : Theme.mutedText
        font.pixelSize: 14
        wrapMode: Text.Wrap
    }
}
