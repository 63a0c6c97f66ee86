import QtQuick
import Fuseyard

Words {
    color: Theme.cream
    font.bold: true
}
