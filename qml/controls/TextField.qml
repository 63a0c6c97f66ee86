import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A field for one line of text, in the theme's colours.
T.TextField {
    id: control

    implicitWidth: 220
    implicitHeight: 38
    leftPadding: 10
    rightPadding: 10
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    verticalAlignment: TextInput.AlignVCenter
    opacity: enabled ? 1 : 0.45
    font.family: Application.font.family
    font.pixelSize: 15
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.radius - 2
        color: Theme.base
        border.color: control.activeFocus ? Theme.accent : Theme.hover

        Label {
            x: control.leftPadding
            height: parent.height
            visible: control.text === ""
            text: control.placeholderText
            color: Theme.mutedText
        }
    }
}
