import QtQuick
import QtQuick.Templates as T
import Fuseyard

// It never takes the focus: the keys are the game's.
T.Button {
    id: control

    property bool lit: false

    implicitWidth: implicitContentWidth + 20
    implicitHeight: 26
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text

    background: Rectangle {
        radius: 8
        color: Theme.plate
    }
    contentItem: HudText {
        text: control.text
        color: control.hovered || control.lit ? Theme.gold : Theme.cream
        font.pixelSize: 12
        font.underline: control.lit
        horizontalAlignment: Text.AlignHCenter
    }
}
