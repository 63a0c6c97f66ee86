pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The health, weapon, points and effects of one platformer player.
HudPanel {
    id: panel

    required property var seat
    readonly property int halfHearts: Math.ceil(10 * seat.health / seat.full_health)
    readonly property int ammo: seat.endless ? -1 : seat.ammo[seat.weapon]
    readonly property var effects: [
        seat.return_seconds > 0 ? qsTr("Back in %1").arg(seat.return_seconds) : "",
        seat.invincible ? qsTr("Invincible") : "",
        seat.invincible_seconds > 0 ? qsTr("Invincible %1").arg(seat.invincible_seconds) : "",
        seat.intoxicated_seconds > 0 ? qsTr("Intoxicated %1").arg(seat.intoxicated_seconds) : "",
        seat.special_seconds > 0 ? qsTr("Special in %1").arg(seat.special_seconds) : ""
    ].filter(effect => effect !== "")

    Row {
        spacing: 10

        SquareImage {
            side: 68
            source: panel.seat.portrait
        }
        Column {
            spacing: 2

            HudText {
                width: 190
                text: panel.seat.name
                font.pixelSize: 13
            }
            Row {
                spacing: 2

                Repeater {
                    model: 5

                    SquareImage {
                        required property int index
                        readonly property int halves: Math.max(0, Math.min(2, panel.halfHearts - 2 * index))

                        side: 24
                        source: "image://art/platformer/items/" + ["heart-empty", "heart-half", "heart"][halves]
                    }
                }
            }
            Row {
                Counter {
                    width: 84
                    art: "platformer/items/weapon" + panel.seat.weapon
                    text: panel.ammo < 0 ? "∞" : panel.ammo
                }
                Counter {
                    art: "platformer/items/coin"
                    text: panel.seat.points
                }
            }
            HudText {
                visible: text !== ""
                text: panel.effects.join("\n")
                color: Theme.gold
                font.pixelSize: 13
            }
        }
    }
}
