pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The health, weapon, points, belongings and effects of one platformer player. In an adventure, it has lives and
// coins in place of the points.
HudPanel {
    id: panel

    required property var seat
    readonly property int halfHearts: Math.ceil(10 * seat.health / seat.full_health)
    readonly property int ammo: seat.endless ? -1 : seat.ammo[seat.weapon]
    readonly property bool hasLives: seat.lives !== undefined
    readonly property var carriedKeys: Array.from(seat.carried_keys)
    readonly property var abilities: Array.from(seat.abilities)
    readonly property var effects: [
        seat.lives === 0 && seat.health === 0 ? qsTr("Out until the next level") : "",
        seat.return_seconds > 0 ? qsTr("Back in %1").arg(seat.return_seconds) : "",
        seat.has_flag ? qsTr("Take the flag home!") : "",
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
                color: panel.seat.colour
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
                    width: 60
                    visible: panel.hasLives
                    art: "platformer/parts/life"
                    text: panel.seat.lives ?? ""
                }
                Counter {
                    width: panel.hasLives ? 68 : 84
                    art: "platformer/items/weapon" + panel.seat.weapon
                    text: panel.ammo < 0 ? "∞" : panel.ammo
                }
                Counter {
                    art: "platformer/items/coin"
                    text: panel.seat.coins ?? panel.seat.points
                }
            }
            Flow {
                width: 190
                visible: panel.carriedKeys.length + panel.abilities.length > 0
                spacing: 2

                Repeater {
                    model: ["red", "blue", "green", "yellow"]

                    Counter {
                        required property string modelData
                        readonly property int count: panel.carriedKeys.filter(colour => colour === modelData).length

                        visible: count > 0
                        art: "platformer/parts/key-" + modelData
                        text: count > 1 ? count : ""
                    }
                }
                Repeater {
                    model: ["double-jump", "wall-jump"]

                    SquareImage {
                        required property string modelData

                        visible: panel.abilities.includes(modelData)
                        side: 26
                        source: "image://art/platformer/parts/" + modelData
                    }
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
