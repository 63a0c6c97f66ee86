pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Asks for a few values, and stays until what was to be done with them has worked.
Modal {
    id: prompt

    // {title, note, verb, fields, act(values)}. A field is {key, label, value, hint, secret, choices: [{label, value}]}.
    property var question: null
    property string error
    property bool waiting: false

    function ask(what: var): void {
        error = ""
        waiting = false
        question = what
    }

    function settle(outcome: string): void {
        if (!waiting)
            return
        waiting = false
        error = outcome
        if (outcome === "")
            question = null
    }

    z: 2
    active: question !== null

    delegate: Sheet {
        id: sheet

        readonly property var question: prompt.question ?? ({})
        readonly property var fields: question.fields ?? []
        property var values: ({})

        function set(key: string, value: var): void {
            const changed = Object.assign({}, values)
            changed[key] = value
            values = changed
        }

        function submit(): void {
            prompt.waiting = true
            question.act(values)
        }

        title: question.title ?? ""
        sheetWidth: 520
        onBack: prompt.question = null

        Hint {
            width: parent.width
            visible: text !== ""
            text: sheet.question.note ?? ""
        }
        Repeater {
            model: sheet.fields

            Column {
                id: entry

                required property var modelData
                required property int index
                readonly property var choices: modelData.choices ?? []

                width: parent.width
                spacing: 6
                Component.onCompleted: sheet.set(modelData.key, modelData.value ?? "")

                Heading {
                    topPadding: 6
                    text: entry.modelData.label
                }
                Field {
                    objectName: entry.modelData.key
                    width: entry.width
                    visible: entry.choices.length === 0
                    focus: visible && entry.index === sheet.fields.findIndex(field => !field.choices)
                    text: entry.modelData.value ?? ""
                    maximumLength: 200
                    placeholderText: entry.modelData.hint ?? ""
                    echoMode: entry.modelData.secret ? TextInput.Password : TextInput.Normal
                    Accessible.name: entry.modelData.label
                    onTextEdited: sheet.set(entry.modelData.key, text)
                    onAccepted: sheet.submit()
                }
                Choice {
                    labels: entry.choices.map(choice => choice.label)
                    current: entry.choices.findIndex(choice => choice.value === sheet.values[entry.modelData.key])
                    small: true
                    onPicked: picked => sheet.set(entry.modelData.key, entry.choices[picked].value)
                }
            }
        }
        Label {
            width: parent.width
            text: prompt.error
            color: Theme.bad
            wrapMode: Text.Wrap
        }
        Button {
            width: parent.width
            text: sheet.question.verb ?? ""
            primary: true
            enabled: !prompt.waiting
            onClicked: sheet.submit()
        }
    }
}
