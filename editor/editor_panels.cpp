#include "editor/docks/campaign_panel.h"
#include "editor/docks/console_panel.h"
#include "editor/docks/minimap.h"
#include "editor/docks/outline_panels.h"
#include "editor/docks/palette_panel.h"
#include "editor/docks/problems_panel.h"
#include "editor/docks/properties_panel.h"
#include "editor/docks/script_panel.h"
#include "editor/editor.h"

#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>
#include <QStatusBar>
#include <QToolButton>
#include <QUndoView>

/// The part of Editor that places its panels and brings them into view.
namespace fuseyard {

void Editor::addProblemsButton() {
    auto* button = new QToolButton(this);
    button->setAccessibleName(tr("Show the problems"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFixedWidth(200);
    button->setStyleSheet("padding: 0 4px");
    statusBar()->addPermanentWidget(button);
    connect(m_problems, &ProblemsPanel::summarised, button, [button](const QString& text, const QIcon& icon) {
        button->setText(text);
        button->setIcon(icon);
    });
    connect(button, &QToolButton::clicked, this, [this] {
        m_problems->parentWidget()->show();
        m_problems->parentWidget()->raise();
    });
}

void Editor::addPanels(QMenu& menu) {
    const auto add = [&](QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        dock->setWidget(panel);
        panel->setAccessibleName(title);
        addDockWidget(area, dock);
        menu.addAction(dock->toggleViewAction());
        return dock;
    };
    auto* history = new QUndoView(&m_histories, this);
    history->setEmptyLabel(tr("As it was opened"));
    history->setMinimumHeight(60);
    auto* campaign = new QScrollArea(this);
    campaign->setWidget(new CampaignPanel(m_sprites, campaign));
    campaign->setWidgetResizable(true);
    campaign->setFrameShape(QFrame::NoFrame);
    campaign->setMinimumHeight(120);

    constexpr auto right = Qt::RightDockWidgetArea;
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, right);
    QDockWidget* palette = add(m_palette, "palette", tr("Palette"), Qt::LeftDockWidgetArea);
    QDockWidget* minimap = add(m_minimap, "minimap", tr("Minimap"), Qt::LeftDockWidgetArea);
    m_layers = add(new LayersPanel(this), "layers", tr("Layers"), right);
    QDockWidget* properties = add(new PropertiesPanel(this), "properties", tr("Properties"), right);
    m_levels = add(new LevelsPanel(this), "levels", tr("Levels"), right);
    tabifyDockWidget(properties, add(m_problems, "problems", tr("Problems"), right));
    properties->raise();
    tabifyDockWidget(m_layers, m_levels);
    tabifyDockWidget(m_levels, add(history, "history", tr("History"), right));
    m_campaign = add(campaign, "campaign", tr("Campaign"), Qt::BottomDockWidgetArea);
    resizeDocks({palette, minimap, m_layers, properties}, {560, 70, 170, 450}, Qt::Vertical);
    resizeDocks({m_campaign}, {150}, Qt::Vertical);
    add(m_script, "script", tr("Script"), Qt::BottomDockWidgetArea)->hide();
    add(m_console, "console", tr("Console"), Qt::BottomDockWidgetArea)->hide();
}

void Editor::showScript(const QString& name, int line) {
    constexpr int usualHeight = 330;
    auto* dock = static_cast<QDockWidget*>(m_script->parentWidget());
    if (!view())
        return;
    if (dock->isHidden()) {
        dock->show();
        resizeDocks({dock}, {usualHeight}, Qt::Vertical);
        resizeDocks({dock, static_cast<QDockWidget*>(m_console->parentWidget())}, {500, 240}, Qt::Horizontal);
    }
    dock->raise();
    m_script->showScript(name, line);
}

void Editor::addToConsole(const ScriptLogLine& logLine) {
    m_console->add(logLine);
    if (logLine.isError || m_console->count() == 1)
        m_console->parentWidget()->show();
}

void Editor::clearConsole() {
    m_console->clear();
}

void Editor::searchPalette() {
    m_palette->parentWidget()->show();
    m_palette->focusSearch();
}

} // namespace fuseyard
