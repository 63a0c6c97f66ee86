import QtQuick
import Fuseyard

// A small title in capitals above a group of controls.
Label {
    color: Theme.mutedText
    font.pixelSize: 12
    font.bold: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
}
