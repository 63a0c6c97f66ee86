import QtQuick
import Fuseyard

Picture {
    property string name
    property color tint: Theme.text

    side: 20
    visible: name !== ""
    source: name === "" ? "" : "image://icon/" + name + "/" + String(tint).slice(1)
}
