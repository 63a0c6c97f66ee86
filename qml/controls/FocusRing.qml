import QtQuick
import Fuseyard

Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 2
    color: "transparent"
    border.color: Theme.text
    border.width: 2
}
