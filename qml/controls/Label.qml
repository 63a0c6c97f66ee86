import QtQuick
import Fuseyard

// All text goes through here, so a name is never read as markup.
Text {
    color: Theme.text
    font.pixelSize: 15
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
