import QtQuick
import Fuseyard

// Bold text in the HUD's colour.
Label {
    color: Theme.cream
    font.bold: true
}
