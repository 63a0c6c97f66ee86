import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A button with an icon, a text, or both. Without `showsText`, the text becomes a tool tip.
T.Button {
    id: control

    property string iconName
    // Marks the current one of several buttons, as in a row of tabs.
    property bool selected: false
    property bool primary: selected
    property bool alignLeft: false
    property bool showsText: true
    property bool small: false
    // It is shown as a tool tip while the button is disabled.
    property string whyDisabled
    property real widestText: 210
    readonly property color textColour: primary ? Theme.accentText : Theme.text

    // A page is disabled as a whole while a sheet covers it, which `whyDisabled` does not explain.
    function isUnderASheet(item: var): bool {
        if (!item.parent)
            return false
        return item.parent.enabled ? item.parent.covered === true : isUnderASheet(item.parent)
    }

    implicitWidth: implicitContentWidth + 2 * horizontalPadding
    implicitHeight: small ? 28 : 38
    horizontalPadding: (showsText ? 16 : 9) - (small ? 5 : 0)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.45
    font.pixelSize: small ? 13 : 15
    Accessible.name: text
    Accessible.description: enabled ? "" : whyDisabled
    Accessible.selected: selected
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    // Unlike the control itself, a handler notices the mouse while the control is disabled.
    HoverHandler { id: hover }
    ToolTip {
        readonly property bool explains: !control.enabled && control.whyDisabled !== ""

        active: explains ? hover.hovered && !control.isUnderASheet(control) : !control.showsText && control.hovered
        text: explains ? control.whyDisabled : control.text
    }

    background: Rectangle {
        radius: Theme.radius - 2
        color: {
            if (control.primary)
                return Qt.darker(Theme.accent, control.hovered ? 1.1 : 1)
            return control.hovered || control.down ? Theme.hover : Theme.button
        }

        FocusRing { visible: control.visualFocus }
    }

    contentItem: Item {
        implicitWidth: children[0].width

        Row {
            x: control.alignLeft ? 0 : Math.round((parent.width - width) / 2)
            height: parent.height
            spacing: 10

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: control.iconName
                tint: control.textColour
            }
            Label {
                visible: control.showsText
                width: Math.min(implicitWidth, control.widestText)
                height: parent.height
                text: control.text
                color: control.textColour
                font.pixelSize: control.font.pixelSize
                font.weight: Font.DemiBold
                font.underline: control.selected
            }
        }
    }
}
