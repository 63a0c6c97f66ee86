import QtQuick
import Fuseyard

// The health, level, money and missiles of one top-down player.
HudPanel {
    id: panel

    required property var seat
    readonly property bool defends: seat.mode === "defence"

    function missileText(): string {
        if (!defends)
            return seat.missiles
        return seat.missile_seconds > 0 ? qsTr("%1 s").arg(seat.missile_seconds) : "✓"
    }

    function advice(): string {
        if (seat.out)
            return defends ? qsTr("Back after this wave") : qsTr("Back in %1").arg(seat.return_seconds)
        if (!defends)
            return seat.armed ? "" : qsTr("You can fire once a second player joins")
        if (seat.placing !== "")
            return seat.placing === "ice" ? qsTr("Click to lay ice") : qsTr("Click to lay needles")
        if (seat.skill_points > 0)
            return qsTr("Skill points to spend: %1").arg(seat.skill_points)
        return seat.money >= seat.skills[1].price ? qsTr("You can afford a trap") : ""
    }

    Row {
        spacing: 10

        SquareImage {
            side: 48
            source: panel.seat.portrait
            opacity: panel.seat.out ? 0.5 : 1
        }
        Column {
            spacing: 4

            Gauge {
                share: panel.seat.health / panel.seat.full_health
                fill: share > 0.3 ? "#2f9e48" : "#d0343c"
                text: qsTr("Health %1").arg(panel.seat.health)
            }
            Gauge {
                visible: panel.defends
                share: panel.seat.experience_to > 0 ? (panel.seat.experience - panel.seat.experience_from) / (panel.seat.experience_to - panel.seat.experience_from) : 1
                fill: "#7446dc"
                text: qsTr("Level %1").arg(panel.seat.player_level ?? 1)
            }
            Row {
                spacing: 12

                Counter {
                    art: panel.defends ? "topdown/objects/star" : "topdown/objects/skull"
                    text: panel.seat.points
                }
                Counter {
                    visible: panel.defends
                    art: "topdown/objects/money"
                    text: panel.seat.money ?? 0
                }
                Counter {
                    art: "topdown/objects/missile"
                    text: panel.missileText()
                }
            }
            HudText {
                visible: panel.defends && panel.seat.wave > 0
                text: panel.seat.rest_seconds > 0 ? qsTr("Wave %1 in %2 s").arg(panel.seat.wave + 1).arg(panel.seat.rest_seconds)
                                                  : qsTr("Wave %1: %2 left").arg(panel.seat.wave ?? 0).arg(panel.seat.monsters ?? 0)
                font.pixelSize: 14
            }
            HudText {
                visible: text !== ""
                text: panel.advice()
                color: Theme.gold
                font.pixelSize: 13
            }
        }
    }
}
