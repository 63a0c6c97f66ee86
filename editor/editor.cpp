#include "editor/editor.h"

#include "editor/commands/menu_builder.h"
#include "editor/commands/rule_commands.h"
#include "editor/commands/saving.h"
#include "editor/commands/tileset_commands.h"
#include "editor/commands/tutorial.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/import_dialog.h"
#include "editor/dialogs/recovery_dialog.h"
#include "editor/docks/console_panel.h"
#include "editor/docks/palette_panel.h"
#include "editor/docks/script_panel.h"
#include "editor/editor_panels.h"
#include "editor/together/session_dialogs.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/brief_notice.h"
#include "editor/widgets/elided_label.h"
#include "editor/widgets/icons.h"

#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace fuseyard {
namespace {

constexpr int layoutVersion = 5;

} // namespace

Editor::Editor(SpriteCache& sprites, SoundPreview& sounds, QString draftFolder, QWidget* parent)
    : QMainWindow(parent), m_sprites(sprites), m_sounds(sounds), m_draftFolder(std::move(draftFolder)),
      m_tabs(new QTabWidget(this)) {
    setWindowFlags(Qt::Widget);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setTabBarAutoHide(true);
    setCentralWidget(m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Editor::showCurrent);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(*views()[index]); });
}

Editor::~Editor() {
    // The views and panels refer to members, which are destroyed before Qt deletes a widget's children.
    m_tabs->disconnect(this);
    if (m_panels)
        m_panels->detach();
    qDeleteAll(views());
}

void Editor::buildInterface() {
    m_panels = new EditorPanels(*this, m_toolbox, previewers());
    buildStatusBar();
    buildMenus();
    restoreInterface();
    emit recentFilesChanged(m_recentFiles);
    connect(&m_panels->palette(), &PalettePanel::tilesetEditRequested, this,
            [this](TileValue firstId) { editTileset(*view(), firstId); });
    connect(&m_panels->console(), &ConsolePanel::scriptRequested, this, &Editor::showScript);
    connect(&m_panels->palette(), &PalettePanel::finished, this, [this] { view()->setFocus(); });
}

void Editor::buildStatusBar() {
    m_hint = new ElidedLabel(this);
    m_status = new QLabel(this);
    m_hint->setContentsMargins(6, 0, 0, 0);
    // Without a fixed size, each move of the mouse would lay out the whole window again.
    m_status->setFixedSize(170, 18);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->addPermanentWidget(m_status);
    m_panels->addProblemsButton();
    m_notice = new BriefNotice(*statusBar());
}

void Editor::buildMenus() {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    MenuBuilder menus(*this, *bar);
    for (const auto add : {addFileCommands, addEditCommands, addToolCommands, addObjectCommands, addLevelCommands,
                           addGenerateCommands, addTilesetCommands, addRuleCommands, addScriptCommands})
        add(menus);
    m_panels->dock(*addViewCommands(menus), m_histories);
    addPlayCommands(menus);
    addCheckCommands(menus, m_panels->problems());
    addTogetherCommands(menus);
    addHelpCommands(menus);
    // These buttons hold what a small window has no room for. Qt's own icon is lost on the dark theme.
    for (QToolButton* overflow : {menuBar()->findChild<QToolButton*>("qt_menubar_ext_button"),
                                  bar->findChild<QToolButton*>("qt_toolbar_ext_button")})
        if (overflow)
            overflow->setIcon(themedIcon("down"));

    m_panels->addContextCommands(menus.context.layers, menus.context.levels);
    m_canvasMenu = new QMenu(this);
    explainDisabledEntries(*m_canvasMenu);
    for (QAction* action : menus.context.canvas) {
        if (action)
            m_canvasMenu->addAction(action);
        else
            m_canvasMenu->addSeparator();
    }
}

void Editor::open(const OpenedMap& opened, const QString& source) {
    for (MapView* each : views()) {
        const MapLocation& place = each->document().location();
        if (!place.path.isEmpty() && place.path == opened.place.path && place.levelFiles == opened.place.levelFiles) {
            m_tabs->setCurrentWidget(each);
            return;
        }
    }
    addTab(opened, source, Draft::newFileIn(m_draftFolder));
}

MapView& Editor::addTab(const OpenedMap& opened, const QString& source, const QString& draftFile) {
    if (!m_panels)
        buildInterface();
    auto* added =
        new MapView(std::make_unique<Document>(opened, source), draftFile, m_toolbox, m_options, m_sprites, m_tabs);
    added->document().setAllowedPaths(m_packingPermissions.allowedPaths());
    m_histories.addStack(&added->document().history());
    if (!opened.repairs.empty())
        added->document().history().resetClean();
    connect(&added->document(), &Document::changeFinished, this, &Editor::showTitles);
    connect(&added->document(), &Document::scriptRequested, this, &Editor::showScript);
    connect(&added->document(), &Document::saveNeeded, this, [this, added] { save(*added, true); });
    connect(&added->document(), &Document::noticeRequested, m_notice, [this, added](const Notice& notice) {
        if (added == view() && notice.topic.isEmpty())
            m_notice->showNotice(notice);
    });
    connect(added, &MapView::statusChanged, m_status, [this, added](const QString& text) {
        if (added == view())
            m_status->setText(text);
    });
    connect(added, &MapView::picked, &m_panels->palette(), &PalettePanel::pick);
    connect(added, &MapView::menuRequested, this, [this](QPoint place) { m_canvasMenu->popup(place); });
    m_tabs->setCurrentIndex(m_tabs->addTab(added, {}));
    connect(
        &added->document(), &Document::ruleEditorRequested, added, [this, added] { editRules(*added, m_sprites); },
        Qt::QueuedConnection);
    reportMissingTilesets(*added);
    showTitles();
    return *added;
}

bool Editor::offerRecovery() {
    bool recovered = false;
    for (const QString& file : abandonedDrafts(m_draftFolder)) {
        const auto draft = askAboutDraft(window(), file);
        if (!draft)
            continue;
        const QList<MapView*> before = views();
        MapView& added = addTab(draft->opened, draft->source, file);
        added.document().history().resetClean();
        if (draft->fileIsNewer)
            added.diskWatcher().markFileChanged();
        // The recovered work replaces a tab in which its file was just opened.
        const QString& path = draft->opened.place.path;
        if (!path.isEmpty() && !draft->fileIsNewer)
            for (MapView* other : before)
                if (other->document().location().path == path && !other->document().modified())
                    closeTab(*other);
        recovered = true;
    }
    return recovered;
}

MapView* Editor::view() const {
    return qobject_cast<MapView*>(m_tabs->currentWidget());
}

void Editor::showView(MapView& view) {
    m_tabs->setCurrentWidget(&view);
}

QList<MapView*> Editor::views() const {
    QList<MapView*> all;
    for (int index = 0; index < m_tabs->count(); ++index)
        all << qobject_cast<MapView*>(m_tabs->widget(index));
    return all;
}

void Editor::showCurrent() {
    // The focus moves first, so that what is half typed in a field goes to the map that it was typed for.
    setFocusProxy(view());
    if (view() && isVisible())
        view()->setFocus();
    m_panels->setView(view());
    m_status->clear();
    m_notice->hide();
    if (view())
        view()->emitStatus();
    m_histories.setActiveStack(view() ? &view()->document().history() : nullptr);
    showTitles();
}

void Editor::showTitles() {
    QStringList titles;
    for (const MapView* each : views())
        titles << each->document().title();
    for (const MapView* each : views()) {
        const Document& document = each->document();
        QString title = document.title();
        if (titles.count(title) > 1 && !document.folder().isEmpty())
            title = tr("%1 (%2)").arg(title, QFileInfo(document.folder()).fileName());
        if (const LiveSession* session = LiveSession::of(each))
            title = session->role() == collab::Viewer ? tr("%1 (view only)").arg(title) : tr("%1 (shared)").arg(title);
        m_tabs->setTabText(m_tabs->indexOf(each), title.replace('&', "&&") + (document.modified() ? " •" : ""));
    }
    emit currentChanged();
}

bool Editor::save(MapView& view, bool askForPath) {
    if (!saveDocument(view, askForPath))
        return false;
    statusBar()->showMessage(tr("Saved to %1").arg(view.document().location().path), 4000);
    emit saved(view.document().location().path, view.document().map());
    if (!view.hostedAs().isEmpty())
        emit hostedMapSaved(view.hostedAs(), view.document().map());
    return true;
}

bool Editor::confirmSending(Map& map) {
    const bool allowed = m_packingPermissions.confirm(
        window(), map, tr("Everyone who gets the map would get these too."), PackingPermissions::OnRefusal::Cancel);
    applyPackingPermissions();
    return allowed;
}

void Editor::askAboutOutsideFiles(Map& map) {
    m_packingPermissions.confirm(
        window(), map,
        tr("Saved games and recordings hold their map, so anyone whom you send one would get these "
           "too. The game shows them either way."),
        PackingPermissions::OnRefusal::LeaveOut);
    applyPackingPermissions();
}

void Editor::applyPackingPermissions() {
    for (MapView* each : views())
        each->document().setAllowedPaths(m_packingPermissions.allowedPaths());
    emit rememberedStateChanged();
}

void Editor::forgetAllowedFolders() {
    m_packingPermissions = {};
    applyPackingPermissions();
}

void Editor::host(MapView& view) {
    Map map = view.document().map();
    if (!confirmSending(map))
        return;
    view.setHostedAs(hostedNameOf(view.document()));
    emit hostingRequested(view.hostedAs(), map);
}

void Editor::askImportChoices(MapView& view, bool startFromRemembered) {
    ImportDialog dialog(view.document(), m_sprites,
                        startFromRemembered ? importChoicesFromSettings(m_importChoices) : ImportChoices(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_importChoices.insert(importChoicesToSettings(dialog.choices()));
    emit rememberedStateChanged();
}

bool Editor::confirmClosing(MapView& view) {
    // Moving the focus commits what is half typed in a field.
    if (isVisible())
        setFocus();
    if (!m_panels->script().flush()) {
        PlainMessageBox warning(QMessageBox::Warning, tr("The script could not be saved. Close anyway?"),
                                QMessageBox::Discard | QMessageBox::Cancel, this);
        if (warning.exec() != QMessageBox::Discard)
            return false;
    }
    if (LiveSession* session = LiveSession::of(&view); session && !confirmClosingWithUnsentEdits(*session))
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

void Editor::setRecentFiles(const QStringList& files) {
    m_recentFiles = files;
    emit recentFilesChanged(files);
}

QVariantMap Editor::rememberedState() const {
    QVariantMap state = m_restoredState;
    state["stamps"] = m_toolbox.storedStamps();
    state["imports"] = m_importChoices;
    state["allowed-folders"] = m_packingPermissions.folders();
    if (!m_panels)
        return state;
    state["layout"] = saveState(layoutVersion);
    state["shortcuts"] = m_shortcuts.changes();
    for (const QAction* action :
         findChildren<QAction*>(QRegularExpression("^(grid|dim|camera|reach|preview|showsCampaign)$")))
        state[action->objectName()] = action->isChecked();
    return state;
}

void Editor::restoreRememberedState(const QVariantMap& state) {
    Q_ASSERT(!m_panels);
    m_restoredState = state;
    m_importChoices = state["imports"].toMap();
    m_packingPermissions.setFolders(state["allowed-folders"].toStringList());
    m_toolbox.setStoredStamps(state["stamps"].toMap());
}

void Editor::restoreInterface() {
    restoreState(m_restoredState.value("layout").toByteArray(), layoutVersion);
    m_shortcuts.applyChanges(m_restoredState.value("shortcuts").toMap());
    for (QAction* action : findChildren<QAction*>())
        if (action->isCheckable() && m_restoredState.contains(action->objectName()))
            action->setChecked(m_restoredState.value(action->objectName()).toBool());
}

void Editor::setViewOption(bool ViewOptions::* option, bool on) {
    m_options.*option = on;
    for (MapView* each : views())
        each->refresh();
}

void Editor::showScript(const QString& name, int line) {
    if (view())
        m_panels->showScript(name, line);
}

void Editor::addToConsole(const ScriptLogLine& logLine) {
    if (m_panels)
        m_panels->addToConsole(logLine);
}

void Editor::clearConsole() {
    m_panels->console().clear();
}

void Editor::searchPalette() {
    m_panels->searchPalette();
}

void Editor::searchObjects() {
    m_panels->searchObjects();
}

void Editor::beginTutorial() {
    Q_ASSERT(view());
    new Tutorial(*this, m_panels->problems());
}

void Editor::showHint(const QString& text) {
    m_hint->setText(text);
}

QString hostedNameOf(const Document& document) {
    // A title is no path, so what stands before a slash belongs to it.
    return mapNameOf(document.title().replace(u'/', u'-').replace(u'\\', u'-'));
}

} // namespace fuseyard
