pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

Flow {
    id: list

    property var keys: []
    property int seat: 0
    property int capWidth: 190

    spacing: 6

    Repeater {
        model: list.keys.filter(binding => binding.seat === list.seat)

        KeyCap {
            required property var modelData

            width: list.capWidth
            keys: modelData.keys
            label: modelData.label
        }
    }
}
