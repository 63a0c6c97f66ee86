import QtQuick
import Fuseyard

// Says for a moment that it has copied.
Button {
    text: done.running ? qsTr("Copied") : qsTr("Copy invite")
    glyph: done.running ? "check" : "user"
    onClicked: done.restart()

    Timer {
        id: done
        interval: 1500
    }
}
