import QtQuick
import Fuseyard

// A headline on the HUD, with a line of explanation under it.
HudPanel {
    id: panel

    property string headline
    property string detail

    visible: headline !== ""

    Column {
        width: 316

        HudText {
            width: parent.width
            text: panel.headline
            color: Theme.gold
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 22
        }
        HudText {
            width: parent.width
            visible: text !== ""
            text: panel.detail
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font { pixelSize: 14; bold: false }
        }
    }
}
