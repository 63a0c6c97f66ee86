import QtQuick

// The picture of the games' characters at the top of the start page.
Image {
    property bool showsPicture: true

    height: 190
    // The picture is wider than any window shows, so resizing the window does not redraw it.
    sourceSize { width: 1600; height: 190 }
    fillMode: Image.PreserveAspectCrop
    asynchronous: true
    source: showsPicture ? "image://banner/start" : ""
}
