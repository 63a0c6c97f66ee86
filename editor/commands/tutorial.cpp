#include "editor/commands/tutorial.h"

#include "editor/docks/problems_panel.h"
#include "editor/editor.h"
#include "editor/operations/rule_layers.h"
#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"

namespace fuseyard {

Map Tutorial::map() {
    Warnings warnings;
    Map first = valueOrThrow(parseNative(valueOrThrow(readFile(":/tutorial/first-level.fuse.yaml")), warnings, {}));
    decorateByTheme(first);
    return first;
}

Tutorial::Tutorial(Editor& editor, ProblemsPanel& problems)
    : QObject(editor.view()), m_view(*editor.view()), m_original(m_view.document().level()) {
    editor.toolbox().setKind(ToolKind::Brush);
    const auto finishes = [this, &editor](Step step) {
        return [this, &editor, step] {
            if (editor.view() == &m_view)
                finish(step);
        };
    };
    connect(&m_view.document(), &Document::changeFinished, this, &Tutorial::followMap);
    connect(&m_view.validator(), &BackgroundValidator::changed, this, &Tutorial::followMap);
    connect(&problems, &ProblemsPanel::problemChosen, this, finishes(Step::SeeProblem));
    connect(&editor, &Editor::playtestRequested, this, finishes(Step::Play));
    connect(&editor, &Editor::hostingRequested, this, finishes(Step::Host));
    showStep();
}

QString Tutorial::textOf(Step step) {
    switch (step) {
    case Step::Paint:
        return tr("Paint. Drag over the sky to draw a little ground. Ctrl+Z takes a stroke back.");
    case Step::Place:
        return tr(
            "Place an object. Find the coin among the items of the palette on the left, and click where it should be.");
    case Step::SeeProblem:
        return tr("See a problem. The editor checks the map as you work, and has found that nobody can get to the "
                  "flag. Open Problems on the right, and click the red one.");
    case Step::Fix:
        return tr(
            "Fix it. Point at a fix below the list to preview it, and click it. Or paint steps up the cliff yourself.");
    case Step::Play:
        return tr("Play. The flag can be reached now. Press Playtest at the top right, and Esc to come back.");
    case Step::Host:
        return tr("Host. Press Host This Map at the top to start a server, and race a friend or a bot.");
    case Step::Done:
        break;
    }
    return tr("You have drawn, checked, played and hosted a level. F1 opens the manual at whatever you are doing.");
}

bool Tutorial::isDoneInMap() const {
    const Level& level = m_view.document().level();
    const BackgroundValidator& validator = m_view.validator();
    if (m_step == Step::Paint)
        return !std::ranges::equal(level.layers, m_original.layers, {}, &Layer::tiles, &Layer::tiles);
    if (m_step == Step::Place)
        return level.objects->size() > m_original.objects->size();
    if (m_step != Step::SeeProblem && m_step != Step::Fix)
        return false;
    // A goal of which the check cannot decide is no error, but not known to be in reach either.
    const auto remains = [](const Problem& problem) {
        return problem.severity == Problem::Error || problem.code == std::string_view("undecided");
    };
    return validator.isUpToDate() && std::ranges::none_of(validator.report()->problems, remains);
}

void Tutorial::followMap() {
    if (isDoneInMap())
        finish(m_step);
}

void Tutorial::finish(Step step) {
    if (step != m_step)
        return;
    m_step = static_cast<Step>(static_cast<int>(step) + 1);
    showStep();
    followMap();
}

void Tutorial::showStep() {
    const auto end = [this] { deleteLater(); };
    if (m_step == Step::Done) {
        emit m_view.document().noticeRequested({textOf(m_step), "tutorial", {{tr("Close"), end}}});
        return;
    }
    const QString text =
        tr("%1 of %2: %3").arg(static_cast<int>(m_step) + 1).arg(static_cast<int>(Step::Done)).arg(textOf(m_step));
    emit m_view.document().noticeRequested(
        {text, "tutorial", {{tr("Skip"), [this] { finish(m_step); }}, {tr("End"), end}}});
}

} // namespace fuseyard
