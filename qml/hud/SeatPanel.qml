import QtQuick

// The panel of one local player, in the form that its game has.
Loader {
    id: seat

    required property var record
    required property int index
    readonly property string panel: ({platformer: "platformer/HeroPanel.qml", bombeirb: "bombeirb/BomberPanel.qml",
                                      topdown: "topdown/PilotPanel.qml"})[record.game]

    onPanelChanged: setSource(panel, {seat: Qt.binding(() => seat.record)})
}
