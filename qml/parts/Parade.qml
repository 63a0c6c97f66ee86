import QtQuick

// The cast, out on the meadow.
Image {
    height: 190
    // The picture is wider than any window shows, so resizing draws nothing anew.
    sourceSize { width: 1600; height: 190 }
    fillMode: Image.PreserveAspectCrop
    asynchronous: true
    source: "image://parade/cast"
}
