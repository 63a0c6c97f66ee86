#include "editor/commands/blocker_tour.h"
#include "editor/commands/menu_builder.h"
#include "editor/dialogs/progress_dialog.h"
#include "editor/docks/problems_panel.h"
#include "editor/document/objects.h"
#include "editor/editor.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

void showAnalysisNotice(MapView& view, const QString& text, std::vector<Notice::Choice> choices = {}) {
    emit view.document().noticeRequested({text, "analysis", std::move(choices)});
}

/// Builds a campaign from its start, and any other map on the current level. Returns null, with a notice, if it fails.
ContentPtr buildCurrentContent(MapView& view) {
    const Document& document = view.document();
    const auto content = buildContent(
        document.map(),
        {.level = gameEditingFor(document.map().game).isCampaign(document.map()) ? -1 : document.levelIndex()});
    if (!content)
        showAnalysisNotice(view, phrase("The map cannot be played: %1", content.error().toString()));
    return content.value_or(nullptr);
}

void showSolution(Editor& editor, MapView& view) {
    const ContentPtr content = buildCurrentContent(view);
    BlockerTour::endAny(view);
    Solution solution;
    std::optional<Recording> recording;
    const auto search = [&](const Progress& progress) {
        solution = catchDiagnostic({}, [&] { return solve(content, 1, progress); }).value_or(Solution());
        if (solution.verdict == Solution::Solved)
            recording = recordRoute({content, soloWorld(*content, 1, solution.character), solution.inputs});
    };
    if (!content || !runWithProgress(&view, phrase("Looking for a way to win"), search))
        return;
    if (recording) {
        emit editor.watchRequested(*recording, phrase("This is a way to win the map."));
        return;
    }
    const QString text = solution.verdict == Solution::Impossible
                             ? phrase("It cannot be won: %1.", solution.reason)
                             : phrase("There is nothing to show: %1.", solution.reason);
    if (solution.blockers.empty()) {
        showAnalysisNotice(view, text, {{phrase("Close")}});
        return;
    }
    showAnalysisNotice(view, {});
    BlockerTour::begin(view, text, solution.blockers);
}

void showRoute(Editor& editor, MapView& view) {
    const auto& reach = view.validator().report()->reach;
    const int level = view.document().levelIndex();
    const QPointF place = view.cursorPosition();
    if (!view.validator().isUpToDate()) {
        showAnalysisNotice(view, phrase("The map is still being checked."));
        return;
    }
    const auto route =
        hasIndex(reach, level) && at(reach, level) ? at(reach, level)->routeTo(cellOf(place)) : std::nullopt;
    if (route)
        emit editor.watchRequested(recordRoute(*route),
                                   phrase("This is a way to the cell at %1, %2.", cellOf(place).x, cellOf(place).y));
    else
        showAnalysisNotice(view, phrase("There is no route to show. Point at a place that View > Reach shades."));
}

void testWithBots(MapView& view, int matches) {
    constexpr int manyMatches = 200;
    const ContentPtr content = buildCurrentContent(view);
    Result<BotMatchStats> botStats;
    const auto play = [&](const Progress& progress) {
        botStats = catchDiagnostic({}, [&] { return runBotMatches(content, {matches}, progress); });
    };
    if (!content || !runWithProgress(&view, phrase("Bots are playing %1 matches", matches), play) || !botStats)
        return;
    view.setBotStats(*botStats);
    std::vector<Notice::Choice> choices{{phrase("Clear"), [&view] { view.setBotStats({}); }}};
    if (matches < manyMatches)
        choices.push_back({phrase("Play %1", manyMatches),
                           [&view] { QTimer::singleShot(0, &view, [&view] { testWithBots(view, manyMatches); }); }});
    showAnalysisNotice(view,
                       phrase("Matches: %1, undecided: %2. Bright cells are busy, and red dots are deaths.",
                              botStats->matches, botStats->undecided),
                       choices);
}

} // namespace

void addCheckCommands(MenuBuilder& menus, ProblemsPanel& panel) {
    constexpr int someMatches = 24;
    Editor& editor = menus.editor;
    menus.addSeparator();
    QAction* solution = menus.addCommand("reach", phrase("Show &Me How to Win"), "F7",
                                         [&editor](MapView& view) { showSolution(editor, view); });
    QAction* route = menus.addCommand(nullptr, phrase("Show the &Way to the Cursor"), "Shift+F7",
                                      [&editor](MapView& view) { showRoute(editor, view); });
    QAction* botStats = menus.addCommand("bot", phrase("Test with B&ots"), "F9",
                                         [](MapView& view) { testWithBots(view, someMatches); });
    menus.showOnlyIf(route, [](const Document& document) { return gameEditingFor(document.map().game).sideView(); });
    menus.context.canvas << route;
    solution->setIconText(phrase("Show me"));
    botStats->setIconText(phrase("Test with bots"));
    panel.addCommandButton(solution);
    panel.addCommandButton(botStats);
    QObject::connect(&panel, &ProblemsPanel::watchRequested, &editor, &Editor::watchRequested);
}

} // namespace fuseyard
