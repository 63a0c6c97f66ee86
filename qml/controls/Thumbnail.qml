import QtQuick
import Fuseyard

// A map's picture, with an aspect ratio of 16:9.
Rectangle {
    property alias source: image.source

    implicitWidth: 160
    implicitHeight: width * 9 / 16
    color: Theme.base

    Image {
        id: image
        anchors.fill: parent
        // Every thumbnail has the same source size, so each map is drawn only once.
        sourceSize { width: 320; height: 180 }
    }
}
