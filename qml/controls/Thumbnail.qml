import QtQuick
import Fuseyard

Rectangle {
    property alias source: image.source

    implicitWidth: 160
    implicitHeight: width * 9 / 16
    color: Theme.well

    Image {
        id: image
        anchors.fill: parent
        // One size for every use, so that a map is drawn once.
        sourceSize { width: 320; height: 180 }
    }
}
