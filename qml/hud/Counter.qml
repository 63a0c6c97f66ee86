import QtQuick
import Fuseyard

// A picture with a number beside it, such as lives or ammunition.
Row {
    property string art
    property alias text: amount.text

    spacing: 4

    SquareImage {
        side: 26
        source: "image://art/" + parent.art
    }
    HudText {
        id: amount
        height: 26
        font.pixelSize: 18
    }
}
