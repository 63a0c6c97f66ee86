import QtQuick
import Fuseyard

// The lives, bombs, range and keys of one Bombeirb player.
HudPanel {
    id: panel

    required property var seat

    Row {
        spacing: 14
        opacity: panel.seat.out ? 0.5 : 1

        SquareImage {
            side: 26
            source: panel.seat.portrait
        }
        Counter {
            art: "platformer/items/heart"
            text: panel.seat.lives
        }
        Counter {
            art: "bombeirb/tiles/bomb"
            text: panel.seat.endless ? "∞" : panel.seat.bombs
        }
        Counter {
            art: "bombeirb/objects/flame"
            text: panel.seat.range
        }
        Counter {
            visible: panel.seat.mode === "campaign"
            art: "bombeirb/tiles/key"
            text: panel.seat.keys
        }
        HudText {
            visible: panel.seat.mode === "campaign"
            height: 26
            text: qsTr("Level %1").arg(panel.seat.level + 1)
            font.pixelSize: 14
        }
    }
}
