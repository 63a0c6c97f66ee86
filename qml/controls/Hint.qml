import QtQuick
import Fuseyard

Words {
    color: Theme.faint
    font.pixelSize: 14
    wrapMode: Text.Wrap
}
