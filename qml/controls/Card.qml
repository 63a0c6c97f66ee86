import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A large button that shows a picture, and may be the selected one of several.
T.Button {
    id: control

    property bool selected: false

    implicitWidth: implicitContentWidth + 2 * padding
    implicitHeight: implicitContentHeight + 2 * padding
    padding: 7
    hoverEnabled: true
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Accessible.name: text
    Accessible.selected: selected

    Rectangle {
        anchors { right: parent.right; top: parent.top }
        z: 1
        visible: control.selected
        width: 24
        height: 24
        radius: Theme.radius
        color: Theme.accent

        Icon {
            anchors.centerIn: parent
            side: 16
            name: "check"
            tint: Theme.accentText
        }
    }

    background: Rectangle {
        radius: Theme.radius
        color: control.hovered ? Theme.hover : Theme.card
        border.width: 2
        border.color: control.selected ? Theme.accent : Theme.button

        FocusRing { visible: control.visualFocus }
    }
}
