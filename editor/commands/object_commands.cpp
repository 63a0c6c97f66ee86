#include "editor/commands/menu_builder.h"
#include "editor/dialogs/name_dialogs.h"
#include "editor/document/prefabs.h"
#include "editor/editor.h"
#include "editor/operations/arranging.h"

#include <QMenu>

namespace fuseyard {
namespace {

void requireObjects(MenuBuilder& menus, QAction* action, int least, const QString& reason) {
    menus.disableWhen(action, [least, reason](const Document& document) {
        return document.selection().objects.size() < least ? reason : QString();
    });
}

void addAlignCommands(MenuBuilder& menus) {
    const std::array<std::pair<QString, Qt::AlignmentFlag>, 6> alignments{
        {{phrase("Align the &Left Edges"), Qt::AlignLeft},
         {phrase("Align the &Centres in a Column"), Qt::AlignHCenter},
         {phrase("Align the &Right Edges"), Qt::AlignRight},
         {phrase("Align the &Tops"), Qt::AlignTop},
         {phrase("Align the Centres in a Ro&w"), Qt::AlignVCenter},
         {phrase("Align the &Bottoms"), Qt::AlignBottom}}};
    for (const auto& [text, flag] : alignments) {
        QAction* align = menus.addCommand(
            nullptr, text, {}, [alignment = flag](MapView& view) { alignObjects(view.document(), alignment); });
        requireObjects(menus, align, 2, phrase("Select two or more objects first."));
    }
    menus.addSeparator();
    for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
        const QString text =
            orientation == Qt::Horizontal ? phrase("Distribute &Horizontally") : phrase("Distribute &Vertically");
        QAction* distribute = menus.addCommand(
            nullptr, text, {}, [orientation](MapView& view) { distributeObjects(view.document(), orientation); });
        requireObjects(menus, distribute, 3, phrase("Select three or more objects first."));
    }
}

} // namespace

void addObjectCommands(MenuBuilder& menus) {
    menus.beginMenu(phrase("&Object"));
    menus.addCommand("search", phrase("&Find an Object"), "Ctrl+Shift+F",
                     [&editor = menus.editor](MapView&) { editor.searchObjects(); });
    const QMenu* arrange = menus.addSubmenu(phrase("&Arrange"), [&menus] { addAlignCommands(menus); });
    menus.addSeparator();
    QAction* save = menus.addCommand("prefab", phrase("Save as a &Prefab..."), "Ctrl+Shift+G",
                                     [](MapView& view) { saveAsPrefabDialog(&view, view.document()); });
    menus.addCommand(nullptr, phrase("Apply Overrides to All &Uses"), {},
                     [](MapView& view) { applyToPrefabs(view.document()); });
    menus.addCommand(nullptr, phrase("&Revert to the Prefab"), {},
                     [](MapView& view) { revertToPrefabs(view.document()); });
    menus.addCommand(nullptr, phrase("&Detach from the Prefab"), {},
                     [](MapView& view) { detachFromPrefabs(view.document()); });
    menus.context.canvas << arrange->menuAction() << save << nullptr;
}

} // namespace fuseyard
