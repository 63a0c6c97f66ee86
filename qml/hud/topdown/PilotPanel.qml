import QtQuick
import Fuseyard

Plate {
    id: panel

    required property var seat
    readonly property bool defends: seat.mode === "defence"

    function advice(): string {
        if (!defends)
            return seat.out ? qsTr("Back in %1").arg(seat.return_seconds) : seat.armed ? "" : qsTr("Firing begins with a second player")
        if (seat.out)
            return qsTr("Back after this wave")
        if (seat.placing !== "")
            return seat.placing === "ice" ? qsTr("Click to lay ice") : qsTr("Click to lay needles")
        if (seat.skill_points > 0)
            return qsTr("Skill points to spend: %1").arg(seat.skill_points)
        return seat.money >= seat.skills[1].price ? qsTr("You can afford a trap") : ""
    }

    Row {
        spacing: 10

        Picture {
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
                    text: !panel.defends ? panel.seat.missiles : panel.seat.missile_seconds > 0 ? qsTr("%1 s").arg(panel.seat.missile_seconds) : "✓"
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
