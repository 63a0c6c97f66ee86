pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The lives, bombs, range, keys and powers of one Bombeirb player.
HudPanel {
    id: panel

    required property var seat
    readonly property var powers: Array.from(seat.powers ?? [])

    border { width: seat.mode === "campaign" ? 0 : 2; color: seat.colour }

    Row {
        spacing: 10

        Row {
            visible: panel.seat.haunt_seconds === undefined
            spacing: panel.powers.length > 2 ? 6 : 14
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
        Row {
            visible: panel.powers.length > 0 && !panel.seat.out
            y: 3

            Repeater {
                model: panel.powers

                SquareImage {
                    required property string modelData

                    side: 20
                    source: "image://art/bombeirb/versus/" + modelData
                }
            }
        }
        HudText {
            visible: panel.seat.haunt_seconds !== undefined
            text: panel.seat.haunt_seconds > 0 ? qsTr("You haunt the level. Bomb in %1").arg(panel.seat.haunt_seconds)
                                               : qsTr("You haunt the level. Lay a bomb!")
            height: 26
            color: Theme.gold
            font.pixelSize: 13
        }
    }
}
