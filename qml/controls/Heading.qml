import QtQuick
import Fuseyard

Label {
    color: Theme.faint
    font.pixelSize: 12
    font.bold: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
}
