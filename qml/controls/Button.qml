import QtQuick
import QtQuick.Templates as T
import Fuseyard

T.Button {
    id: control

    property string glyph
    // The present one of several.
    property bool chosen: false
    property bool primary: chosen
    property bool leading: false
    property bool labelled: true
    property bool small: false
    readonly property color ink: primary ? Theme.overAccent : Theme.text

    implicitWidth: implicitContentWidth + 2 * horizontalPadding
    implicitHeight: small ? 28 : 38
    horizontalPadding: (labelled ? 16 : 9) - (small ? 5 : 0)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.45
    font.pixelSize: small ? 13 : 15
    Accessible.name: text
    Accessible.selected: chosen
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Tip {
        active: !control.labelled && control.hovered
        text: control.text
    }

    background: Rectangle {
        radius: Theme.radius - 2
        color: control.primary ? Qt.darker(Theme.accent, control.hovered ? 1.1 : 1)
                               : control.hovered || control.down ? Theme.hover : Theme.button

        FocusRing { visible: control.visualFocus }
    }

    contentItem: Item {
        implicitWidth: children[0].width

        Row {
            x: control.leading ? 0 : Math.round((parent.width - width) / 2)
            height: parent.height
            spacing: 10

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: control.glyph
                tint: control.ink
            }
            Label {
                visible: control.labelled
                width: Math.min(implicitWidth, 210)
                height: parent.height
                text: control.text
                color: control.ink
                font.pixelSize: control.font.pixelSize
                font.weight: Font.DemiBold
                font.underline: control.chosen
            }
        }
    }
}
