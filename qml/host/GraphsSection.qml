import QtQuick
import Fuseyard

// Graphs of the server's tick time, players and traffic.
Section {
    id: section

    readonly property var measures: dashboard.answer
    property int seconds: 120

    hint: qsTr("The newest values are on the right. A tick that takes over 16.7 ms delays the next one.")
    filters: SegmentedControl {
        labels: [qsTr("2 minutes"), qsTr("10 minutes")]
        current: section.seconds === 120 ? 0 : 1
        small: true
        onPicked: index => section.seconds = index === 0 ? 120 : 600
    }

    Column {
        id: graphs

        readonly property int graphHeight: (parent.height - 2 * spacing) / 3

        width: parent.width
        spacing: 8

        Graph {
            width: graphs.width
            height: graphs.graphHeight
            title: qsTr("Tick time, ms")
            series: [{label: qsTr("Mean"), values: section.measures.tick_ms}, {label: qsTr("Longest"), values: section.measures.longest_tick_ms}]
            seconds: section.seconds
            decimals: 2
        }
        Graph {
            width: graphs.width
            height: graphs.graphHeight
            title: qsTr("Players")
            series: [{label: qsTr("Connected"), values: section.measures.players}]
            seconds: section.seconds
        }
        Graph {
            width: graphs.width
            height: graphs.graphHeight
            title: qsTr("Traffic, kB/s")
            series: [{label: qsTr("Sent"), values: section.measures.bytes_out}, {label: qsTr("Received"), values: section.measures.bytes_in}]
            seconds: section.seconds
            unit: 1000
            decimals: 1
        }
    }
}
