import QtQuick
import Fuseyard

// Shows a key, and the action that it triggers.
Row {
    property alias keys: cap.text
    property alias label: label.text

    spacing: 8

    Rectangle {
        width: Math.max(54, cap.implicitWidth + 14)
        height: 26
        radius: 6
        color: Theme.button

        Label {
            id: cap
            anchors.centerIn: parent
            font.pixelSize: 13
            font.bold: true
        }
    }
    Label {
        id: label
        height: 26
        font.pixelSize: 14
    }
}
