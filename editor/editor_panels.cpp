#include "editor/editor_panels.h"

#include "editor/dialogs/manual_window.h"
#include "editor/docks/campaign_panel.h"
#include "editor/docks/console_panel.h"
#include "editor/docks/layers_panel.h"
#include "editor/docks/levels_panel.h"
#include "editor/docks/minimap.h"
#include "editor/docks/objects_panel.h"
#include "editor/docks/palette_panel.h"
#include "editor/docks/problems_panel.h"
#include "editor/docks/properties_panel.h"
#include "editor/docks/script_panel.h"
#include "editor/together/together_panel.h"
#include "editor/widgets/dock_title.h"
#include "editor/widgets/icons.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QStatusBar>
#include <QToolButton>
#include <QUndoView>

namespace fuseyard {
namespace {

bool isCampaignOf(const Document& document) {
    return gameEditingFor(document.map().game).isCampaign(document.map());
}

} // namespace

EditorPanels::EditorPanels(QMainWindow& window, Toolbox& toolbox, Previewers previewers)
    : QObject(&window), m_window(window), m_previewers(previewers),
      m_palette(new PalettePanel(toolbox, previewers.sprites, &window)), m_objects(new ObjectsPanel(&window)),
      m_layers(new LayersPanel(previewers, &window)), m_levels(new LevelsPanel(&window)),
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

QDockWidget* EditorPanels::addDock(QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area,
                                   const char* topic) {
    auto* docked = new QDockWidget(title, &m_window);
    docked->setObjectName(name);
    docked->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    docked->setProperty(ManualWindow::topicProperty, topic);
    docked->setWidget(panel);
    auto* bar = new DockTitle(*docked, m_window);
    docked->setTitleBarWidget(bar);
    panel->setAccessibleName(title);
    m_window.addDockWidget(area, docked);
    m_titles.push_back(bar);
    const auto followTabs = [this] {
        for (DockTitle* each : m_titles)
            each->followTabs();
    };
    connect(bar, &DockTitle::closeRequested, docked, &QWidget::close);
    connect(docked, &QDockWidget::visibilityChanged, this, followTabs);
    connect(docked, &QDockWidget::dockLocationChanged, this, followTabs, Qt::QueuedConnection);
    return docked;
}

void EditorPanels::dock(QMenu& menu, QUndoGroup& histories) {
    const auto add = [&](QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area,
                         const char* topic) {
        QDockWidget* docked = addDock(panel, name, title, area, topic);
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

    constexpr auto left = Qt::LeftDockWidgetArea;
    constexpr auto right = Qt::RightDockWidgetArea;
    constexpr auto bottom = Qt::BottomDockWidgetArea;
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_window.setCorner(Qt::BottomLeftCorner, left);
    m_window.setCorner(Qt::BottomRightCorner, right);
    QDockWidget* palette = add(m_palette, "palette", tr("Palette"), left, "editor.md#painting");
    QDockWidget* minimap = add(m_minimap, "minimap", tr("Minimap"), left, "editor.md");
    QDockWidget* objects = add(m_objects, "objects", tr("Objects"), left, "editor.md#finding-and-arranging-objects");
    connect(objects, &QDockWidget::visibilityChanged, m_objects, &ObjectsPanel::setInSight);
    m_window.tabifyDockWidget(palette, objects);
    palette->raise();
    m_layersDock = add(m_layers, "layers", tr("Layers"), right, "editor.md#layers");
    QDockWidget* properties =
        add(new PropertiesPanel(m_previewers, &m_window), "properties", tr("Properties"), right, "editor.md#objects");
    m_levelsDock = add(m_levels, "levels", tr("Levels"), right, "editor.md#levels-and-adventures");
    m_window.tabifyDockWidget(properties, add(m_problems, "problems", tr("Problems"), right, "checking.md"));
    properties->raise();
    m_window.tabifyDockWidget(m_layersDock, m_levelsDock);
    m_window.tabifyDockWidget(m_levelsDock, add(history, "history", tr("History"), right, "editor.md"));
    m_window.resizeDocks({palette, minimap, m_layersDock, properties}, {540, 90, 170, 450}, Qt::Vertical);
    m_window.resizeDocks({palette, properties}, {1, 1}, Qt::Horizontal);
    QDockWidget* script = add(m_script, "script", tr("Script"), bottom, "scripting.md#in-the-editor");
    script->hide();
    QDockWidget* console = add(m_console, "console", tr("Console"), bottom, "scripting.md#in-the-editor");
    console->hide();
    const auto makeRoomForConsole = [this, script, console] {
        constexpr int leastWidthForBoth = 1150;
        const bool areBeside = m_window.dockWidgetArea(script) == m_window.dockWidgetArea(console) &&
                               !m_window.tabifiedDockWidgets(script).contains(console);
        if (areBeside && !console->isHidden() && m_window.width() < leastWidthForBoth)
            m_window.tabifyDockWidget(script, console);
    };
    for (const QDockWidget* each : {script, console})
        connect(each->toggleViewAction(), &QAction::toggled, this, makeRoomForConsole, Qt::QueuedConnection);

    m_together = new TogetherPanel(&m_window);
    QDockWidget* together = add(m_together, "together", tr("Together"), bottom, "editing-together.md");
    m_window.tabifyDockWidget(script, together);
    together->hide();

    // The designer's wish for this panel outlasts the maps that have no campaign.
    m_campaignDock = addDock(campaign, "campaign", tr("Campaign"), bottom, "editor.md#levels-and-adventures");
    m_window.tabifyDockWidget(script, m_campaignDock);
    m_showCampaign = menu.addAction(themedIcon("map"), tr("Campaign"));
    m_showCampaign->setObjectName("showsCampaign");
    m_showCampaign->setCheckable(true);
    m_levels->addCommandButton(*m_showCampaign);
    connect(m_titles.back(), &DockTitle::closeRequested, m_showCampaign, [this] { m_showCampaign->setChecked(false); });
    connect(m_showCampaign, &QAction::toggled, this, [this, script](bool shown) {
        m_campaignDock->setVisible(shown && m_showsCampaign);
        if (shown)
            m_campaignDock->raise();
        if (script->isHidden())
            m_window.resizeDocks({m_campaignDock}, {150}, Qt::Vertical);
    });
}

void EditorPanels::addContextCommands(const QList<QAction*>& layers, const QList<QAction*>& levels) {
    m_layers->addMenuCommands(layers);
    m_levels->addMenuCommands(levels);
}

void EditorPanels::setView(MapView* view) {
    Document* document = view ? &view->document() : nullptr;
    for (DocumentPanel* panel : m_window.findChildren<DocumentPanel*>())
        panel->setDocument(document);
    m_console->setOwner(document);
    m_minimap->setView(view);
    m_problems->setView(view);
    showTogetherPanel(view);
    disconnect(m_documentChanged);
    showCampaignPanels(document != nullptr && isCampaignOf(*document));
    if (!document)
        return;
    if (m_shownBefore.insert(document->identity()).second)
        raiseLevelsOrLayers();
    m_documentChanged = connect(document, &Document::changeFinished, this, [this, view, document] {
        showTogetherPanel(view);
        if (isCampaignOf(*document) == m_showsCampaign)
            return;
        showCampaignPanels(!m_showsCampaign);
        raiseLevelsOrLayers();
    });
}

void EditorPanels::showCampaignPanels(bool isCampaign) {
    m_showsCampaign = isCampaign;
    m_showCampaign->setVisible(isCampaign);
    m_campaignDock->setVisible(isCampaign && m_showCampaign->isChecked());
}

void EditorPanels::showTogetherPanel(const MapView* view) {
    constexpr int height = 130;
    LiveSession* session = LiveSession::of(view);
    auto* docked = static_cast<QDockWidget*>(m_together->parentWidget());
    if (session && session == m_together->session())
        return;
    m_together->setSession(session);
    docked->toggleViewAction()->setVisible(session != nullptr);
    docked->setVisible(session != nullptr);
    if (session && m_script->parentWidget()->isHidden())
        m_window.resizeDocks({docked}, {height}, Qt::Vertical);
}

void EditorPanels::raiseLevelsOrLayers() {
    QDockWidget* front = m_showsCampaign ? m_levelsDock : m_layersDock;
    front->raise();
}

void EditorPanels::detach() {
    disconnect(m_documentChanged);
    m_script->flush();
    m_problems->setView(nullptr);
    for (DocumentPanel* panel : m_window.findChildren<DocumentPanel*>())
        panel->setDocument(nullptr);
}

void EditorPanels::showScript(const QString& name, int line) {
    const int defaultHeight = m_window.height() * 2 / 5;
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
    m_palette->parentWidget()->raise();
    m_palette->focusSearch();
}

void EditorPanels::searchObjects() {
    m_objects->parentWidget()->show();
    m_objects->parentWidget()->raise();
    m_objects->focusSearch();
}

} // namespace fuseyard
