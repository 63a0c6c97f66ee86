pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A tool tip above its parent. The popup exists only while it is active.
Item {
    id: tip

    property bool active: false
    property string text

    Instantiator {
        active: tip.active
        delegate: T.ToolTip {
            parent: tip
            y: -implicitHeight - 4
            implicitWidth: Math.min(implicitContentWidth, 520) + 2 * padding
            implicitHeight: implicitContentHeight + 2 * padding
            padding: 6
            margins: 6
            delay: 400
            visible: true
            closePolicy: T.Popup.NoAutoClose

            contentItem: Label {
                text: tip.text
                color: Theme.cream
                font.pixelSize: 13
                wrapMode: Text.Wrap
            }
            background: Rectangle {
                radius: 6
                color: Theme.hudOutline
                border.color: Theme.hover
            }
        }
    }
}
