pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// A scrolling grid of maps, of which one is selected.
ScrollColumn {
    id: picker

    required property RecordModel maps
    property string current

    signal picked(record: var)

    CardGrid {
        id: gallery
        width: picker.rowWidth
        minimumCardWidth: 220

        Repeater {
            model: picker.maps

            MapCard {
                width: gallery.cardWidth
                selected: record.id === picker.current
                onClicked: picker.picked(record)
            }
        }
    }
}
