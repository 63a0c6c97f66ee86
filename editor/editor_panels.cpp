#include "editor/editor_panels.h"

#include "editor/docks/campaign_panel.h"
#include "editor/docks/console_panel.h"
#include "editor/docks/minimap.h"
#include "editor/docks/outline_panels.h"
#include "editor/docks/palette_panel.h"
#include "editor/docks/problems_panel.h"
#include "editor/docks/properties_panel.h"
#include "editor/docks/script_panel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QStatusBar>
#include <QToolButton>
#include <QUndoView>

namespace fuseyard {

EditorPanels::EditorPanels(QMainWindow& window, Toolbox& toolbox, Previewers previewers)
    : QObject(&window), m_window(window), m_previewers(previewers),
      m_palette(new PalettePanel(toolbox, previewers.sprites, &window)),
      m_minimap(new Minimap(previewers.sprites, &window)), m_problems(new ProblemsPanel(&window)),
      m_script(new ScriptPanel(&window)), m_console(new ConsolePanel(&window)) {}

void EditorPanels::addProblemsButton() {
    auto* button = new QToolButton(&m_window);
    button->setAccessibleName(tr("Show the problems"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFixedWidth(200);
    button->setStyleSheet("padding: 0 4px");
    m_window.statusBar()->addPermanentWidget(button);
    connect(m_problems, &ProblemsPanel::summaryChanged, button, [button](const QString& text, const QIcon& icon) {
        button->setText(text);
        button->setIcon(icon);
    });
    connect(button, &QToolButton::clicked, this, [this] {
        m_problems->parentWidget()->show();
        m_problems->parentWidget()->raise();
    });
}

void EditorPanels::dock(QMenu& menu, QUndoGroup& histories) {
    const auto add = [&](QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area) {
        auto* docked = new QDockWidget(title, &m_window);
        docked->setObjectName(name);
        docked->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        docked->setWidget(panel);
        panel->setAccessibleName(title);
        m_window.addDockWidget(area, docked);
        menu.addAction(docked->toggleViewAction());
        return docked;
    };
    auto* history = new QUndoView(&histories, &m_window);
    history->setEmptyLabel(tr("As it was opened"));
    history->setMinimumHeight(60);
    auto* campaign = new QScrollArea(&m_window);
    campaign->setWidget(new CampaignPanel(m_previewers.sprites, campaign));
    campaign->setWidgetResizable(true);
    campaign->setFrameShape(QFrame::NoFrame);
    campaign->setMinimumHeight(120);

    constexpr auto right = Qt::RightDockWidgetArea;
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_window.setCorner(Qt::BottomRightCorner, right);
    QDockWidget* palette = add(m_palette, "palette", tr("Palette"), Qt::LeftDockWidgetArea);
    QDockWidget* minimap = add(m_minimap, "minimap", tr("Minimap"), Qt::LeftDockWidgetArea);
    m_layersDock = add(new LayersPanel(m_previewers, &m_window), "layers", tr("Layers"), right);
    QDockWidget* properties = add(new PropertiesPanel(m_previewers, &m_window), "properties", tr("Properties"), right);
    m_levelsDock = add(new LevelsPanel(&m_window), "levels", tr("Levels"), right);
    m_window.tabifyDockWidget(properties, add(m_problems, "problems", tr("Problems"), right));
    properties->raise();
    m_window.tabifyDockWidget(m_layersDock, m_levelsDock);
    m_window.tabifyDockWidget(m_levelsDock, add(history, "history", tr("History"), right));
    m_campaignDock = add(campaign, "campaign", tr("Campaign"), Qt::BottomDockWidgetArea);
    m_window.resizeDocks({palette, minimap, m_layersDock, properties}, {560, 70, 170, 450}, Qt::Vertical);
    m_window.resizeDocks({m_campaignDock}, {150}, Qt::Vertical);
    add(m_script, "script", tr("Script"), Qt::BottomDockWidgetArea)->hide();
    add(m_console, "console", tr("Console"), Qt::BottomDockWidgetArea)->hide();
}

void EditorPanels::setView(MapView* view) {
    Document* document = view ? &view->document() : nullptr;
    for (DocumentPanel* panel : m_window.findChildren<DocumentPanel*>())
        panel->setDocument(document);
    m_console->setOwner(document);
    m_minimap->setView(view);
    m_problems->setView(view);
    const bool isCampaign = document && gameEditingFor(document->map().game).hasCampaigns();
    m_campaignDock->setVisible(isCampaign);
    QDockWidget* front = isCampaign ? m_levelsDock : m_layersDock;
    front->raise();
}

void EditorPanels::detach() {
    m_script->flush();
    m_problems->setView(nullptr);
    for (DocumentPanel* panel : m_window.findChildren<DocumentPanel*>())
        panel->setDocument(nullptr);
}

void EditorPanels::showScript(const QString& name, int line) {
    constexpr int defaultHeight = 330;
    auto* docked = static_cast<QDockWidget*>(m_script->parentWidget());
    if (docked->isHidden()) {
        docked->show();
        m_window.resizeDocks({docked}, {defaultHeight}, Qt::Vertical);
        m_window.resizeDocks({docked, static_cast<QDockWidget*>(m_console->parentWidget())}, {500, 240},
                             Qt::Horizontal);
    }
    docked->raise();
    m_script->showScript(name, line);
}

void EditorPanels::addToConsole(const ScriptLogLine& logLine) {
    m_console->add(logLine);
    if (logLine.isError || m_console->count() == 1)
        m_console->parentWidget()->show();
}

void EditorPanels::searchPalette() {
    m_palette->parentWidget()->show();
    m_palette->focusSearch();
}

} // namespace fuseyard
