import QtQuick

// The cast of both games, out on the meadow.
Image {
    height: 190
    // The picture is wider than any window shows, so resizing draws nothing anew.
    sourceSize { width: 1600; height: 190 }
    fillMode: Image.PreserveAspectCrop
    source: "image://parade/cast"
}
