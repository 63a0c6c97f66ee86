import QtQuick

// A square image that an image provider draws at the size in which it is shown.
Image {
    property int side: 32

    width: side
    height: side
    sourceSize { width: side; height: side }
}
