import QtQuick
import Fuseyard

Row {
    property string art
    property alias text: amount.text

    spacing: 4

    Picture {
        side: 26
        source: "image://art/" + parent.art
    }
    HudText {
        id: amount
        height: 26
        font.pixelSize: 18
    }
}
