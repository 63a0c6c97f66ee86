import QtQuick
import Fuseyard

// Explanatory text in a muted colour, which wraps.
Label {
    color: Theme.mutedText
    font.pixelSize: 14
    wrapMode: Text.Wrap
}
