import QtQuick
import Fuseyard

// A card with the thumbnail, title and subtitle of a map's record.
Card {
    id: card

    required property var record
    property bool showsThumbnail: true

    text: record.title

    contentItem: Column {
        spacing: 3

        Thumbnail {
            width: card.availableWidth
            source: card.showsThumbnail ? card.record.thumbnail : ""
        }
        Label {
            width: card.availableWidth
            topPadding: 3
            text: card.record.title
            font.bold: true
        }
        Label {
            width: card.availableWidth
            text: card.record.subtitle
            color: Theme.mutedText
            font.pixelSize: 12
        }
    }
}
