import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A text, an image or a button that a script has put on the HUD. Its position and size are fractions of its parent's
// size.
Item {
    id: element

    required property var record
    required property GameRunner runner
    readonly property real side: Math.max(1, record.size * (parent ? parent.height : 0))
    readonly property Item shown: ({text: label, image: picture})[record.kind] ?? button

    x: record.x * (parent ? parent.width : 0) - width * record.anchor
    y: record.y * (parent ? parent.height : 0) - height / 2
    z: record.depth
    width: shown.width
    height: shown.height

    HudText {
        id: label
        visible: element.shown === label
        text: visible ? element.record.text : ""
        color: element.record.colour
        style: Text.Outline
        styleColor: Theme.hudOutline
        font.pixelSize: element.side
        width: element.record.wrap > 0 ? element.record.wrap * (element.parent ? element.parent.width : 0) : implicitWidth
        wrapMode: element.record.wrap > 0 ? Text.Wrap : Text.NoWrap
        elide: Text.ElideNone
        horizontalAlignment: element.record.wrap === 0 || element.record.anchor === 0 ? Text.AlignLeft
            : element.record.anchor === 1 ? Text.AlignRight : Text.AlignHCenter
    }
    Image {
        id: picture
        visible: element.shown === picture
        source: visible ? element.record.image : ""
        height: element.side
        width: implicitHeight > 0 ? height * implicitWidth / implicitHeight : height
        sourceSize { width: element.record.builtIn ? element.side : 0; height: element.side }
    }
    T.Button {
        id: button
        visible: element.shown === button
        width: implicitContentWidth + element.side * 1.4
        height: element.side * 2
        focusPolicy: Qt.NoFocus
        hoverEnabled: true
        text: element.record.text
        Accessible.name: text
        onClicked: element.runner.click(element.record.name)

        HudText {
            anchors { horizontalCenter: parent.horizontalCenter; top: parent.bottom; topMargin: 2 }
            visible: element.record.digit > 0
            text: qsTr("Alt+%1").arg(element.record.digit)
            style: Text.Outline
            styleColor: Theme.hudOutline
            font.pixelSize: 12
        }

        background: Rectangle {
            radius: height / 4
            color: button.down ? Theme.hudOutline : Theme.hudBackground
            border { width: 2; color: button.hovered ? Theme.gold : element.record.colour }
        }
        contentItem: HudText {
            text: button.text
            color: button.hovered ? Theme.gold : element.record.colour
            font.pixelSize: element.side
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
    }
}
