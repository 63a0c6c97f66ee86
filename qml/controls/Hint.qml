import QtQuick
import Fuseyard

Label {
    color: Theme.faint
    font.pixelSize: 14
    wrapMode: Text.Wrap
}
