pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// A scrolling grid of maps, of which one is selected.
ScrollColumn {
    id: picker

    required property RecordModel maps
    property string current
    // The record of a map that comes before the others, or null. It cannot be picked while it has no id.
    property var featured: null

    signal picked(record: var)

    CardGrid {
        id: gallery
        width: picker.rowWidth
        minimumCardWidth: Math.min(220, (width - spacing) / 2)

        MapCard {
            width: gallery.cardWidth
            visible: picker.featured !== null
            record: picker.featured ?? ({title: "", subtitle: "", thumbnail: ""})
            selected: record.id === picker.current
            onClicked: if (record.id !== undefined) picker.picked(record)
        }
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
