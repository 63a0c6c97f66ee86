import QtQuick
import Fuseyard

// The outline around the control that has the keyboard focus.
Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 2
    color: "transparent"
    border.color: Theme.text
    border.width: 2
}
