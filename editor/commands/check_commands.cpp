#include "editor/commands/menus.h"
#include "editor/dialogs/waiting.h"
#include "editor/docks/problems_panel.h"
#include "editor/document/objects.h"
#include "editor/editor.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"

#include <QToolBar>

namespace fuseyard {
namespace {

void tellDesigner(MapView& view, const QString& text, std::vector<Notice::Choice> choices = {}) {
    emit view.document().noticed({text, "analysis", std::move(choices)});
}

/// A campaign is played from its start, and anything else on the level in front.
ContentPtr contentInFront(MapView& view) {
    const Document& document = view.document();
    const auto content = buildContent(
        document.map(), {.level = editingOf(document.map().game).linksLevels() ? -1 : document.levelIndex()});
    if (!content)
        tellDesigner(view, phrase("The map cannot be played: %1", content.error().toString()));
    return content.value_or(nullptr);
}

void showSolution(Editor& editor, MapView& view) {
    const ContentPtr content = contentInFront(view);
    Solution solution;
    std::optional<Recording> recording;
    const auto search = [&](const Progress& progress) {
        solution = reading({}, [&] { return solve(content, 1, progress); }).value_or(Solution());
        if (solution.verdict == Solution::Solved)
            recording = recordRoute({content, soloWorld(*content, 1), solution.inputs});
    };
    if (!content || !waitFor(&view, phrase("Looking for a way to win"), search))
        return;
    if (recording)
        emit editor.watchRequested(*recording);
    else
        tellDesigner(view,
                     solution.verdict == Solution::Impossible
                         ? phrase("It cannot be won: %1.", solution.reason)
                         : phrase("There is nothing to show: %1.", solution.reason),
                     {{phrase("Close"), [] {}}});
}

void showRoute(Editor& editor, MapView& view) {
    const auto& reach = view.checker().survey()->reach;
    const int level = view.document().levelIndex();
    const QPointF place = view.cursorPlace();
    if (!view.checker().isFresh())
        return tellDesigner(view, phrase("The map is still being checked."));
    const auto route =
        hasIndex(reach, level) && at(reach, level) ? at(reach, level)->routeTo(cellOf(place)) : std::nullopt;
    if (route)
        emit editor.watchRequested(recordRoute(*route));
    else
        tellDesigner(
            view,
            phrase("There is no route to show. In a platformer level, point at a place that View > Reach shades."));
}

void testWithBots(MapView& view, int matches) {
    constexpr int manyMatches = 200;
    const ContentPtr content = contentInFront(view);
    Result<Trial> trial;
    const auto play = [&](const Progress& progress) {
        trial = reading({}, [&] { return runTrial(content, {matches}, progress); });
    };
    if (!content || !waitFor(&view, phrase("Bots are playing %1 matches", matches), play) || !trial)
        return;
    view.setTrial(*trial);
    std::vector<Notice::Choice> choices{{phrase("Clear"), [&view] { view.setTrial({}); }}};
    if (matches < manyMatches)
        choices.push_back({phrase("Play %1", manyMatches),
                           [&view] { QTimer::singleShot(0, &view, [&view] { testWithBots(view, manyMatches); }); }});
    tellDesigner(view,
                 phrase("Matches: %1, undecided: %2. Bright cells are busy, and red dots are deaths.", trial->matches,
                        trial->undecided),
                 choices);
}

} // namespace

void addCheckCommands(Menus& menus, ProblemsPanel& panel) {
    constexpr int someMatches = 24;
    Editor& editor = menus.editor;
    menus.separate();
    QAction* solution = menus.command("reach", phrase("Show &Me How to Win"), "F7",
                                      [&editor](MapView& view) { showSolution(editor, view); });
    menus.command(nullptr, phrase("Show the &Way to the Cursor"), "Shift+F7",
                  [&editor](MapView& view) { showRoute(editor, view); });
    QAction* trial =
        menus.command("bot", phrase("Test with B&ots"), "F9", [](MapView& view) { testWithBots(view, someMatches); });
    solution->setIconText(phrase("Show me"));
    trial->setIconText(phrase("Test with bots"));
    panel.offer(solution);
    panel.offer(trial);
}

} // namespace fuseyard
