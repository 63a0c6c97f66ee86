#include "editor/dialogs/help_dialog.h"

#include "gamecore/base/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMenuBar>
#include <QTextBrowser>

namespace fuseyard {
namespace {

QString guideAsHtml() {
    const std::vector<std::pair<QString, QString>> topics{
        {phrase("Drawing a level"),
         phrase(
             "Pick a tile or an object in the palette, and draw with it. A right click picks what is under the mouse. "
             "The wheel zooms, and a drag with the middle button or with Space pans. F5 plays the level, and Ctrl+K "
             "finds any command.")},
        {phrase("Changing an object"),
         phrase("Press V and click the object. Drag its round handles, or edit it under Properties. With nothing "
                "selected, Properties shows the map, the level and the rules.")},
        {phrase("Making an adventure"),
         phrase(
             "Add levels to a platformer map in the Level menu or the Levels panel, and place a goal in each. A goal "
             "leads to the next level, or to the one that you choose in its properties. The last level's goal wins. "
             "The Campaign panel shows where all goals and doors lead.")},
        {phrase("Doors, switches and gates"),
         phrase("Press N and drag from a door to another, from a switch, a plate or a boss to a gate, or from a "
                "teleporter to anything. For a target on another level, click the first object, change the level, and "
                "click the target. Keys, locks and on/off blocks need no link: they belong together by colour.")},
        {phrase("Water, lava and ladders"),
         phrase("Paint them over slopes and ledges, and both stay. They replace full blocks. The bucket fills a basin "
                "with water or lava up to the mouse. The eraser takes what is on top.")},
        {phrase("Paths"),
         phrase("Select a moving platform or a saw, and drag a plus to add a point to its path. Right-click a point to "
                "delete it. Tick Loops under Properties to make it go round.")},
        {phrase("Enemies"),
         phrase("Tick behaviours under Properties to make any enemy fly, hop, shoot, carry a shield or be a boss.")},
        {phrase("Finding mistakes"),
         phrase("The Problems panel checks the map as you work. J shades where players can get to, and F7 shows a way "
                "to win.")}};
    QString html;
    for (const auto& [title, text] : topics)
        html += "<h3>" + title.toHtmlEscaped() + "</h3><p>" + text.toHtmlEscaped() + "</p>";
    return html;
}

QString keysAsHtml(const QMenuBar& menus) {
    QString html = "<h3>" + phrase("Keys").toHtmlEscaped() + "</h3><table>";
    for (const QAction* title : menus.actions()) {
        if (!title->menu())
            continue;
        for (const QAction* action : title->menu()->actions())
            if (!action->shortcut().isEmpty())
                html += "<tr><td width=\"130\"><b>" +
                        action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped() + "</b></td><td>" +
                        action->text().remove(u'&').remove("...").toHtmlEscaped() + "</td></tr>";
    }
    return html + "</table>";
}

} // namespace

void showEditorHelp(const QMenuBar& menus, QWidget& parent) {
    const QString name = "help";
    if (auto* shown = parent.findChild<QDialog*>(name)) {
        shown->show();
        shown->raise();
        shown->activateWindow();
        return;
    }
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName(name);
    dialog->setWindowTitle(phrase("Editor Help"));
    dialog->resize(600, 640);
    auto* text = new QTextBrowser(dialog);
    text->setAccessibleName(dialog->windowTitle());
    text->document()->setDocumentMargin(12);
    text->setHtml(guideAsHtml() + keysAsHtml(menus));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->show();
}

} // namespace fuseyard
