pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

Scroller {
    id: picker

    required property RecordModel maps
    property string current

    signal picked(record: var)

    Gallery {
        id: gallery
        width: picker.rowWidth
        leastWidth: 220

        Repeater {
            model: picker.maps

            MapCard {
                width: gallery.cardWidth
                chosen: record.id === picker.current
                onClicked: picker.picked(record)
            }
        }
    }
}
