#include "editor/editor.h"

#include "editor/commands/menus.h"
#include "editor/commands/saving.h"
#include "editor/commands/tileset_commands.h"
#include "editor/panels/campaign_panel.h"
#include "editor/panels/console_panel.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/import_dialog.h"
#include "editor/panels/minimap.h"
#include "editor/panels/outline_panels.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/script_panel.h"
#include "gamecore/formats/native.h"

#include <QDateTime>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace fuseyard {
namespace {

constexpr int layoutVersion = 3;

} // namespace

Editor::Editor(SpriteCache& sprites, QString draftFolder, QWidget* parent)
    : QMainWindow(parent), m_sprites(sprites), m_draftFolder(std::move(draftFolder)), m_tabs(new QTabWidget(this)),
      m_hint(new QLabel(this)), m_status(new QLabel(this)), m_palette(new PalettePanel(m_toolbox, sprites, this)),
      m_minimap(new Minimap(sprites, this)), m_problems(new ProblemsPanel(this)), m_script(new ScriptPanel(this)),
      m_console(new ConsolePanel(this)) {
    setWindowFlags(Qt::Widget);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    setCentralWidget(m_tabs);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(6);
    // Or each move of the mouse would lay the whole window out anew.
    m_status->setFixedSize(170, 18);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->addPermanentWidget(m_status);
    addProblemsButton();

    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    Menus menus(*this, *bar);
    for (const auto add :
         {addFileCommands, addEditCommands, addToolCommands, addLevelCommands, addTilesetCommands, addScriptCommands})
        add(menus);
    addPanels(*addViewCommands(menus));
    addPlayCommands(menus);
    addCheckCommands(menus, *m_problems);

    connect(m_tabs, &QTabWidget::currentChanged, this, &Editor::showCurrent);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(*views()[index]); });
    connect(m_palette, &PalettePanel::tilesetEditRequested, this,
            [this](TileValue firstId) { editTileset(*view(), firstId); });
    connect(m_console, &ConsolePanel::scriptRequested, this, &Editor::showScript);
    connect(m_palette, &PalettePanel::searchFinished, this, [this] { view()->setFocus(); });
    showCurrent();
}

Editor::~Editor() {
    // The views and panels refer to members, which go before Qt deletes a widget's children.
    m_tabs->disconnect(this);
    m_script->flush();
    m_problems->setView(nullptr);
    for (DocumentPanel* panel : findChildren<DocumentPanel*>())
        panel->setDocument(nullptr);
    qDeleteAll(views());
}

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

void Editor::open(const OpenedMap& opened, const QString& source) {
    for (MapView* each : views())
        if (const Place& place = each->document().place();
            !place.path.isEmpty() && place.path == opened.place.path && place.levelFiles == opened.place.levelFiles)
            return m_tabs->setCurrentWidget(each);
    addTab(opened, source, Draft::newFileIn(m_draftFolder));
}

MapView& Editor::addTab(const OpenedMap& opened, const QString& source, const QString& draftFile) {
    auto* added =
        new MapView(std::make_unique<Document>(opened, source), draftFile, m_toolbox, m_options, m_sprites, m_tabs);
    m_histories.addStack(&added->document().history());
    if (!opened.repairs.empty())
        added->document().history().resetClean();
    connect(&added->document(), &Document::settled, this, &Editor::showTitles);
    connect(&added->document(), &Document::scriptRequested, this, &Editor::showScript);
    connect(&added->document(), &Document::saveNeeded, this, [this, added] { save(*added, true); });
    connect(added, &MapView::statusChanged, m_status, &QLabel::setText);
    connect(added, &MapView::picked, m_palette, &PalettePanel::pick);
    m_tabs->setCurrentIndex(m_tabs->addTab(added, {}));
    reportMissingTilesets(*added);
    showTitles();
    return *added;
}

bool Editor::offerRecovery() {
    bool recovered = false;
    for (const QString& file : abandonedDrafts(m_draftFolder)) {
        const auto draft = openDraft(file);
        const QString time = QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat);
        const QString text =
            draft ? phrase("Fuseyard was cut off with unsaved work on %1, from %2.\n\nRecovering it changes no file "
                           "until you save.",
                           draft->place.path.isEmpty() ? '"' + excerpt(draft->map.name) + '"' : draft->place.path, time)
                  : phrase("Fuseyard was cut off with unsaved work, which cannot be read.\n\n%1",
                           draft.error().toString());
        PlainMessageBox box(QMessageBox::Question, text, QMessageBox::Discard, window());
        const QPushButton* recover = draft ? box.addButton(tr("Recover"), QMessageBox::AcceptRole) : nullptr;
        box.setEscapeButton(box.addButton(tr("Later"), QMessageBox::RejectRole));
        if (box.exec() == QMessageBox::Discard) {
            QFile::remove(file);
        } else if (recover && box.clickedButton() == recover) {
            const QList<MapView*> before = views();
            addTab(*draft, {}, file).document().history().resetClean();
            // The file itself may have been opened just now.
            for (MapView* other : before)
                if (other->document().path() == draft->place.path && !draft->place.path.isEmpty() &&
                    !other->document().modified())
                    closeTab(*other);
            recovered = true;
        }
    }
    return recovered;
}

MapView* Editor::view() const {
    return qobject_cast<MapView*>(m_tabs->currentWidget());
}

QList<MapView*> Editor::views() const {
    QList<MapView*> all;
    for (int index = 0; index < m_tabs->count(); ++index)
        all << qobject_cast<MapView*>(m_tabs->widget(index));
    return all;
}

void Editor::showCurrent() {
    Document* document = view() ? &view()->document() : nullptr;
    for (DocumentPanel* panel : findChildren<DocumentPanel*>())
        panel->setDocument(document);
    m_minimap->setView(view());
    m_problems->setView(view());
    m_histories.setActiveStack(document ? &document->history() : nullptr);
    const bool campaign = document && editingOf(document->map().game).linksLevels();
    m_campaign->setVisible(campaign);
    (campaign ? m_levels : m_layers)->raise();
    setFocusProxy(view());
    if (view() && isVisible())
        view()->setFocus();
    showTitles();
}

void Editor::showTitles() {
    for (const MapView* each : views())
        m_tabs->setTabText(m_tabs->indexOf(each),
                           each->document().title().replace('&', "&&") + (each->document().modified() ? " •" : ""));
    emit currentChanged();
}

bool Editor::save(MapView& view, bool askForPath) {
    if (!saveDocument(view, askForPath))
        return false;
    statusBar()->showMessage(tr("Saved to %1").arg(view.document().place().path), 4000);
    emit saved(view.document().place().path);
    if (!view.hostedAs().isEmpty())
        emit hostedMapSaved(view.hostedAs(), view.document().map());
    return true;
}

void Editor::askImportChoices(MapView& view, bool startFromRemembered) {
    ImportDialog dialog(view.document(), m_sprites,
                        startFromRemembered ? choicesFrom(m_importChoices) : ImportChoices(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_importChoices.insert(toVariants(dialog.choices()));
    emit rememberedStateChanged();
}

bool Editor::confirmClosing(MapView& view) {
    if (!m_script->flush() && PlainMessageBox(QMessageBox::Warning, tr("The script could not be saved. Close anyway?"),
                                              QMessageBox::Discard | QMessageBox::Cancel, this)
                                      .exec() != QMessageBox::Discard)
        return false;
    if (!view.document().modified())
        return true;
    m_tabs->setCurrentWidget(&view);
    PlainMessageBox box(QMessageBox::Question, tr("Save the changes to %1?").arg(view.document().title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(view, false));
}

bool Editor::confirmClosingAll() {
    return std::ranges::all_of(views(), [this](MapView* each) { return confirmClosing(*each); });
}

void Editor::closeTab(MapView& view) {
    if (!confirmClosing(view))
        return;
    const std::unique_ptr<MapView> closed(&view);
    m_tabs->removeTab(m_tabs->indexOf(&view));
    if (m_tabs->count() == 0)
        emit homeRequested();
}

void Editor::setResumable(MapView* view) {
    m_resumable = view;
    emit currentChanged();
}

QVariantMap Editor::rememberedState() const {
    QVariantMap state{
        {"layout", saveState(layoutVersion)}, {"stamps", m_toolbox.storedStamps()}, {"imports", m_importChoices}};
    for (const QAction* action : findChildren<QAction*>(QRegularExpression("^(grid|dim|camera|reach)$")))
        state[action->objectName()] = action->isChecked();
    return state;
}

void Editor::restoreRememberedState(const QVariantMap& state) {
    restoreState(state["layout"].toByteArray(), layoutVersion);
    m_importChoices = state["imports"].toMap();
    m_toolbox.setStoredStamps(state["stamps"].toMap());
    for (QAction* action : findChildren<QAction*>())
        if (action->isCheckable() && state.contains(action->objectName()))
            action->setChecked(state[action->objectName()].toBool());
}

void Editor::setViewOption(bool ViewOptions::* option, bool on) {
    m_options.*option = on;
    for (MapView* each : views())
        each->refresh();
}

void Editor::showHint(const QString& text) {
    m_hint->setText(text);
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

void Editor::addToConsole(const Remark& remark) {
    m_console->add(remark);
    if (remark.isError || m_console->count() == 1)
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
