import QtQuick

// Drawn by an image provider, at the size that it is shown in.
Image {
    property int side: 32

    width: side
    height: side
    sourceSize { width: side; height: side }
}
