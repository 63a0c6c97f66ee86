import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A small button on the HUD. It never takes the focus, because the keys belong to the game.
T.Button {
    id: control

    property bool active: false

    implicitWidth: implicitContentWidth + 20
    implicitHeight: 26
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text

    background: Rectangle {
        radius: 8
        color: Theme.hudBackground
    }
    contentItem: HudText {
        text: control.text
        color: control.hovered || control.active ? Theme.gold : Theme.cream
        font.pixelSize: 12
        font.underline: control.active
        horizontalAlignment: Text.AlignHCenter
    }
}
