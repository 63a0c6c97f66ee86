#include "editor/editor.h"

#include "editor/panels/dialogs.h"
#include "editor/panels/outline_panels.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/properties_panel.h"
#include "gamecore/formats/native.h"

#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

namespace fuseyard {

Editor::Editor(SpriteCache& sprites, QWidget* parent)
    : QMainWindow(parent, Qt::Widget), m_sprites(sprites), m_tabs(new QTabWidget(this)), m_status(new QLabel(this)),
      m_palette(new PalettePanel(m_toolbox, sprites, this)) {
    setWindowFlags(Qt::Widget);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    setCentralWidget(m_tabs);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_status);

    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    addFileActions(bar);
    addEditActions(bar);
    addToolActions(bar);
    addViewActions(bar);
    addPlayActions(bar);

    addPanel(m_palette, tr("Palette"), Qt::LeftDockWidgetArea);
    addPanel(new LevelsPanel(this), tr("Levels"), Qt::RightDockWidgetArea);
    addPanel(new LayersPanel(this), tr("Layers"), Qt::RightDockWidgetArea);
    addPanel(new PropertiesPanel(this), tr("Properties"), Qt::RightDockWidgetArea);
    resizeDocks(findChildren<QDockWidget*>().mid(1), {130, 100, 420}, Qt::Vertical);

    connect(m_tabs, &QTabWidget::currentChanged, this, &Editor::showCurrent);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &Editor::closeTab);
    showCurrent();
}

Editor::~Editor() {
    // The views and panels refer to members, which go before Qt deletes a widget's children.
    m_tabs->disconnect(this);
    for (DocumentPanel* panel : std::as_const(m_panels))
        panel->setDocument(nullptr);
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
}

void Editor::addPanel(DocumentPanel* panel, const QString& title, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(panel->metaObject()->className());
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_viewMenu->addAction(dock->toggleViewAction());
    m_panels << panel;
}

void Editor::open(const OpenedMap& opened, const QString& source) {
    for (int index = 0; index < m_tabs->count(); ++index)
        if (!opened.nativePath.isEmpty() && viewAt(index)->document().path() == opened.nativePath)
            return m_tabs->setCurrentIndex(index);
    auto* added = new MapView(std::make_unique<Document>(opened, source), m_toolbox, m_sprites, m_tabs);
    added->setGridShown(m_grid->isChecked());
    m_histories.addStack(&added->document().history());
    connect(&added->document(), &Document::settled, this, &Editor::showTitles);
    connect(added, &MapView::statusChanged, m_status, &QLabel::setText);
    connect(added, &MapView::picked, m_palette, &PalettePanel::pick);
    connect(added, &MapView::noticed, this, [this](const QString& text) { statusBar()->showMessage(text, 5000); });
    m_tabs->setCurrentIndex(m_tabs->addTab(added, {}));
    showTitles();
}

MapView* Editor::view() const {
    return viewAt(m_tabs->currentIndex());
}

MapView* Editor::viewAt(int index) const {
    return qobject_cast<MapView*>(m_tabs->widget(index));
}

void Editor::showCurrent() {
    Document* document = view() ? &view()->document() : nullptr;
    for (DocumentPanel* panel : std::as_const(m_panels))
        panel->setDocument(document);
    m_histories.setActiveStack(document ? &document->history() : nullptr);
    setFocusProxy(view());
    if (view() && isVisible())
        view()->setFocus();
    showTitles();
}

void Editor::showTitles() {
    for (int index = 0; index < m_tabs->count(); ++index) {
        const Document& document = viewAt(index)->document();
        m_tabs->setTabText(index, document.title().replace('&', "&&") + (document.modified() ? " •" : ""));
    }
    emit currentChanged();
}

bool Editor::save(Document& document, bool askForPath) {
    QString path = document.path();
    if (askForPath || path.isEmpty()) {
        // A name is the designer's text, and must not choose the folder.
        QString name = document.map().name.simplified().toLower();
        name.replace(QRegularExpression(R"([^\p{L}\p{N}_]+)"), "-");
        const QString suggestion =
            path.isEmpty() ? QDir::current().filePath((name.isEmpty() ? "map" : name) + nativeSuffix) : path;
        path = askFileToSave(this, tr("Save the map"), suggestion, nativeSuffix);
    }
    if (path.isEmpty())
        return false;
    if (const auto result = document.saveTo(path); !result) {
        showError(this, tr("The map was not saved. Your changes are still here."), result.error());
        return false;
    }
    statusBar()->showMessage(tr("Saved to %1").arg(document.path()), 5000);
    emit saved(document.path());
    return true;
}

bool Editor::confirmClosing(int index) {
    Document& document = viewAt(index)->document();
    if (!document.modified())
        return true;
    m_tabs->setCurrentIndex(index);
    PlainMessageBox box(QMessageBox::Question, tr("Save the changes to %1?").arg(document.title()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document, false));
}

bool Editor::confirmClosingAll() {
    for (int index = 0; index < m_tabs->count(); ++index)
        if (!confirmClosing(index))
            return false;
    return true;
}

void Editor::closeTab(int index) {
    if (!confirmClosing(index))
        return;
    const std::unique_ptr<MapView> closed(viewAt(index));
    m_tabs->removeTab(index);
    if (m_tabs->count() == 0)
        emit homeRequested();
}

} // namespace fuseyard
