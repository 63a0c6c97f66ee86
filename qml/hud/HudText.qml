import QtQuick
import Fuseyard

Label {
    color: Theme.cream
    font.bold: true
}
