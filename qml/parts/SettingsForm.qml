pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Fuseyard

// The player's name, the theme, the volumes and the key bindings.
ScrollColumn {
    id: form

    required property Preferences preferences
    // Over a game, the form also has the actions that the map declares.
    property bool inGame: false
    readonly property var allKeys: preferences.keys
    readonly property var keys: allKeys.filter(binding => inGame || !binding.ofMap)
    // The id of the binding that waits for a key.
    property string awaitedBinding

    GridLayout {
        columns: 2
        columnSpacing: 20
        rowSpacing: 8

        Label { text: qsTr("Your name") }
        TextField {
            maximumLength: 24
            Accessible.name: qsTr("Your name")
            Component.onCompleted: text = form.preferences.playerName
            onTextEdited: form.preferences.playerName = text
        }
        Label { text: qsTr("Theme") }
        SegmentedControl {
            labels: [qsTr("Dark"), qsTr("Light")]
            current: form.preferences.darkTheme ? 0 : 1
            onPicked: index => form.preferences.darkTheme = index === 0
        }
        Label { text: qsTr("Volume") }
        Slider {
            stepSize: 0.05
            value: form.preferences.masterVolume
            Accessible.name: qsTr("Volume")
            onMoved: form.preferences.masterVolume = value
        }
        Label { text: qsTr("Music") }
        Slider {
            stepSize: 0.05
            value: form.preferences.musicVolume
            Accessible.name: qsTr("Music")
            onMoved: form.preferences.musicVolume = value
        }
        Label { text: qsTr("Effects") }
        Slider {
            stepSize: 0.05
            value: form.preferences.effectsVolume
            Accessible.name: qsTr("Effects")
            onMoved: form.preferences.effectsVolume = value
        }
    }

    Repeater {
        model: [qsTr("Keys: choose one, then press its new key"), qsTr("Keys of the second player"), qsTr("Gamepads")]

        Column {
            id: group

            required property int index
            required property string modelData
            readonly property var bindings: form.keys.filter(binding => binding.seat === [0, 1, -1][group.index])

            spacing: 8

            Heading {
                topPadding: 8
                text: group.modelData
            }
            Flow {
                width: form.rowWidth
                spacing: 8

                Repeater {
                    // The model is a count, so that the buttons and their focus survive a change of keys.
                    model: group.bindings.length

                    Button {
                        required property int index
                        readonly property var binding: group.bindings[index]
                        readonly property string request: binding.seat < 0 ? qsTr("Press a button...") : qsTr("Press a key...")

                        width: 188
                        alignLeft: true
                        primary: form.awaitedBinding === binding.id
                        text: primary ? request : binding.label + ":  " + binding.keys
                        onClicked: form.awaitedBinding = binding.id
                        onActiveFocusChanged: form.awaitedBinding = ""
                        Keys.forwardTo: primary ? [listener] : []
                    }
                }
            }
        }
    }

    Button {
        text: qsTr("Reset the keys")
        onClicked: form.preferences.resetKeys()
    }

    Item {
        id: listener

        Keys.onPressed: event => {
            event.accepted = true
            if (form.preferences.cancelsBinding(form.awaitedBinding, event.key)
                    || form.preferences.rebind(form.awaitedBinding, event.key, event.nativeScanCode))
                form.awaitedBinding = ""
        }
    }
}
