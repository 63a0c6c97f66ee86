import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A horizontal slider in the theme's colours.
T.Slider {
    id: control

    implicitWidth: 220
    implicitHeight: 30

    background: Rectangle {
        y: (control.height - height) / 2
        width: control.width
        height: 6
        radius: 3
        color: Theme.hover

        Rectangle {
            width: control.position * parent.width
            height: parent.height
            radius: 3
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: control.position * (control.width - width)
        y: (control.height - height) / 2
        width: 18
        height: 18
        radius: 9
        color: Theme.accent

        FocusRing { visible: control.visualFocus }
    }
}
