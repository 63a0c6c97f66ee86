pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Plots one or two measures over time. The first is drawn as an area, and the second as a line.
Rectangle {
    id: graph

    property alias title: title.text
    // Each series is {label, values}, with the newest value last.
    property var series: []
    property int seconds: 600
    property real unit: 1
    property int decimals: 0
    readonly property var shown: series.map(each => (each.values ?? []).slice(-graph.seconds).map(value => value / graph.unit))
    readonly property real ceiling: roundUp(shown.reduce((most, values) => Math.max(most, ...values), decimals > 0 ? 1 : 2))
    readonly property var colours: [Theme.accent, Theme.good]

    function roundUp(value: real): real {
        const power = Math.pow(10, Math.floor(Math.log10(value)))
        const steps = [1, 2, 4, 6, 8, 10]
        return power * steps.find(step => step * power >= value)
    }

    radius: Theme.radius
    color: Theme.card
    onShownChanged: plot.requestPaint()
    onColoursChanged: plot.requestPaint()

    Heading {
        id: title
        x: 12
        y: 10
    }
    Row {
        anchors { right: parent.right; verticalCenter: title.verticalCenter; rightMargin: 12 }
        spacing: 18

        Repeater {
            model: graph.series.length

            Label {
                required property int index
                readonly property var values: graph.shown[index] ?? []

                text: (index === 0 ? "■ " : "― ") + graph.series[index].label + "  " + (values[values.length - 1] ?? 0).toFixed(graph.decimals)
                color: graph.colours[index]
                font.pixelSize: 13
                font.bold: true
            }
        }
    }
    Repeater {
        model: 3

        Rectangle {
            id: gridLine

            required property int index

            x: plot.x
            y: plot.y + index * (plot.height - 1) / 2
            width: plot.width
            height: 1
            color: Theme.button

            Label {
                anchors { right: gridLine.left; verticalCenter: gridLine.verticalCenter; rightMargin: 6 }
                text: graph.ceiling * (1 - gridLine.index / 2)
                color: Theme.mutedText
                font.pixelSize: 11
            }
        }
    }
    Canvas {
        id: plot
        anchors { fill: parent; leftMargin: 52; rightMargin: 12; topMargin: 36; bottomMargin: 14 }

        onPaint: {
            const context = getContext("2d")
            context.reset()
            graph.shown.forEach((values, index) => {
                context.beginPath()
                values.forEach((value, second) => context.lineTo(second * plot.width / (values.length - 1),
                                                             1 + (plot.height - 2) * (1 - value / graph.ceiling)))
                context.strokeStyle = graph.colours[index]
                context.fillStyle = graph.colours[index]
                context.stroke()
                if (index > 0)
                    return
                context.lineTo(plot.width, plot.height)
                context.lineTo(0, plot.height)
                context.globalAlpha = 0.3
                context.fill()
                context.globalAlpha = 1
            })
        }
    }
}
