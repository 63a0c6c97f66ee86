import QtQuick
import QtQuick.Templates as T
import Fuseyard

// A thin scroll bar that is hidden while everything fits.
T.ScrollBar {
    implicitWidth: 6
    minimumSize: 0.06
    visible: size < 1
    contentItem: Rectangle {
        radius: 3
        color: Theme.hover
    }
}
