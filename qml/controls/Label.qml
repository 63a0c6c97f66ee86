import QtQuick
import Fuseyard

// Plain text. All text is shown through this type, so that a player's name is never read as markup.
Text {
    color: Theme.text
    font.pixelSize: 15
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
