import QtQuick
import Fuseyard

// An icon from resources/icons, tinted with one colour.
SquareImage {
    property string name
    property color tint: Theme.text

    side: 20
    visible: name !== ""
    source: name === "" ? "" : "image://icon/" + name + "/" + String(tint).slice(1)
}
