import QtQuick
import Fuseyard

// Chooses one of a map's modes, and shows its goal. The map's own mode is selected at first.
Column {
    id: picker

    required property var map
    readonly property string mapId: map.id ?? ""
    readonly property var modes: map.modes ?? []
    property string wanted
    readonly property var mode: modes.find(each => each.name === (picker.wanted || picker.map.mode)) ?? ({})

    spacing: 9
    onMapIdChanged: wanted = ""

    Label {
        width: picker.width
        text: picker.map.title ?? ""
        font.pixelSize: 20
        font.bold: true
    }
    SegmentedControl {
        width: picker.width
        small: picker.modes.length > 3
        labels: picker.modes.map(each => each.label)
        current: picker.modes.findIndex(each => each.name === picker.mode.name)
        onPicked: index => picker.wanted = picker.modes[index].name
    }
    Label {
        width: picker.width
        text: picker.mode.goal ?? ""
        color: Theme.mutedText
        font.pixelSize: 14
        wrapMode: Text.Wrap
    }
}
