import QtQuick
import Fuseyard

// A "Copy invite" button that confirms a click for a moment. Its user does the copying.
Button {
    text: done.running ? qsTr("Copied") : qsTr("Copy invite")
    iconName: done.running ? "check" : "user"
    onClicked: done.restart()

    Timer {
        id: done
        interval: 1500
    }
}
