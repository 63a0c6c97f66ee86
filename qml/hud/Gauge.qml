import QtQuick
import Fuseyard

// A labelled bar that is filled to `share`, from 0 to 1.
Rectangle {
    id: gauge

    property real share: 0
    property color fill: Theme.gold
    property alias text: caption.text

    width: 170
    height: 18
    radius: height / 2
    color: "#70000000"

    Rectangle {
        width: gauge.share > 0 ? Math.max(height, gauge.width * Math.min(1, gauge.share)) : 0
        height: gauge.height
        radius: gauge.radius
        color: gauge.fill
    }
    HudText {
        id: caption
        anchors.centerIn: parent
        font.pixelSize: 12
    }
}
