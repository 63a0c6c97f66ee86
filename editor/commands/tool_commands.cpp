#include "editor/commands/menu_builder.h"
#include "editor/editor.h"

#include <QActionGroup>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

namespace fuseyard {
namespace {

/// A tool's command, and the hint that the status bar shows while the tool is active.
struct ToolEntry {
    ToolKind kind;
    const char* icon;
    QString text;
    const char* key;
    QString hint;
};

void addTools(MenuBuilder& menus) {
    const QString modifiersHint = phrase("Shift adds and Ctrl subtracts. Drag the selection to move it.");
    const std::array entries{
        ToolEntry{
            ToolKind::Brush, "brush", phrase("&Brush"), "B",
            phrase(
                "Drag to paint. Shift+click draws a line. Right-click picks a tile, and a right drag picks a stamp.")},
        ToolEntry{ToolKind::Eraser, "eraser", phrase("&Eraser"), "E",
                  phrase("Drag to erase tiles. Begin on an object to erase objects.")},
        ToolEntry{ToolKind::Bucket, "bucket", phrase("Bucket &Fill"), "F",
                  phrase("Click to fill an area of equal tiles.")},
        ToolEntry{ToolKind::Rectangle, "rectangle", phrase("Rectangle"), "P",
                  phrase("Drag to paint a rectangle, with Shift a square. Esc cancels.")},
        ToolEntry{ToolKind::Line, "line", phrase("&Line"), "L",
                  phrase("Drag to paint a line, with Shift a straight or diagonal one. Esc cancels.")},
        ToolEntry{ToolKind::Ellipse, "ellipse", phrase("Ellipse"), "C",
                  phrase("Drag to paint an ellipse, with Shift a circle. Esc cancels.")},
        ToolEntry{
            ToolKind::Place, "object", phrase("Place &Objects"), "O",
            phrase("Click to place the palette's object, with Ctrl off the grid. Drag its round handles to tune it.")},
        ToolEntry{ToolKind::Select, "marquee", phrase("Select a &Rectangle"), "R",
                  phrase("Selects objects, and tiles of all unlocked layers. %1", modifiersHint)},
        ToolEntry{ToolKind::Wand, "wand", phrase("Magic &Wand"), "W",
                  phrase("Selects an area of equal tiles of this layer. %1", modifiersHint)},
        ToolEntry{ToolKind::SameTile, "same", phrase("Select the &Same Tile"), "S",
                  phrase("Selects every cell of this layer with that tile. %1", modifiersHint)},
        ToolEntry{ToolKind::Objects, "select", phrase("Select Objects"), "V",
                  phrase("Selects only objects. Drag to move them, with Ctrl off the grid.")},
        ToolEntry{ToolKind::Link, "link", phrase("Li&nk Objects"), "N",
                  phrase("Drag from a switch to its gate or from a door to another, or click one and then the other. "
                         "Drag onto empty space to unlink.")},
    };
    Editor& editor = menus.editor;
    auto* group = new QActionGroup(&editor);
    for (const ToolEntry& entry : entries) {
        QAction* action = menus.addCommand(entry.icon, entry.text, entry.key,
                                           [&editor, kind = entry.kind](MapView&) { editor.toolbox().setKind(kind); });
        action->setCheckable(true);
        group->addAction(action);
        if (entry.kind == ToolKind::Brush || entry.kind == ToolKind::Select)
            menus.toolBar.addSeparator();
        menus.toolBar.addAction(action);
        QObject::connect(&editor.toolbox(), &Toolbox::changed, action, [&editor, action, entry] {
            if (editor.toolbox().kind() == ToolKind::Paste)
                editor.showHint(phrase("Click to paste. Esc cancels."));
            if (editor.toolbox().kind() != entry.kind)
                return;
            action->setChecked(true);
            editor.showHint(entry.hint);
        });
    }
}

void addBrushModes(MenuBuilder& menus) {
    Toolbox& toolbox = menus.editor.toolbox();
    const auto mode = [&](const char* icon, const QString& text, const char* key, bool& (*flag)(Brush&)) {
        menus.toolBar.addAction(menus.addToggle(icon, text, key, [&toolbox, flag](bool on) {
            toolbox.changeBrush([&](Brush& brush) { flag(brush) = on; });
        }));
    };
    menus.toolBar.addSeparator();
    mode("terrain", phrase("&Terrain: Choose Edges and Corners"), "T",
         [](Brush& brush) -> bool& { return brush.terrain; });
    mode("random", phrase("Ran&dom: Any Tile of the Stamp"), "D", [](Brush& brush) -> bool& { return brush.random; });
    mode("mirror-h", phrase("&Mirror Left to Right"), "M",
         [](Brush& brush) -> bool& { return brush.mirror.horizontal; });
    mode("mirror-v", phrase("Mirror Top to Bottom"), "Shift+M",
         [](Brush& brush) -> bool& { return brush.mirror.vertical; });
}

void addStampTransforms(MenuBuilder& menus) {
    Toolbox& toolbox = menus.editor.toolbox();
    const auto addTransform = [&](const char* icon, const QString& text, const char* key, StampTransform transform) {
        return menus.addCommand(icon, text, key, [&toolbox, transform](MapView& view) {
            toolbox.changeBrush(
                [&](Brush& brush) { brush.stamp = transformedStamp(view.document().map(), brush.stamp, transform); });
        });
    };
    menus.toolBar.addSeparator();
    menus.toolBar.addActions(
        {addTransform("flip-h", phrase("Flip the Stamp Sideways"), "X", StampTransform::FlipHorizontally),
         addTransform("flip-v", phrase("Flip the Stamp Upside Down"), "Y", StampTransform::FlipVertically),
         addTransform("rotate", phrase("Rotate the Stamp Right"), "Z", StampTransform::RotateRight)});
    addTransform(nullptr, phrase("Rotate the Stamp Left"), "Shift+Z", StampTransform::RotateLeft);
}

void addSavedStamps(MenuBuilder& menus, QMenu& tools) {
    Toolbox& toolbox = menus.editor.toolbox();
    QMenu* stamps = tools.addMenu(phrase("Saved Stamps"));
    for (const bool saving : {false, true}) {
        for (int slot = 1; slot <= 9; ++slot) {
            const QString text = saving ? phrase("Save as Stamp %1", slot) : phrase("Use Stamp %1", slot);
            QAction* action = menus.addCommand(
                nullptr, text, (saving ? "Ctrl+" : "") + QString::number(slot),
                [&toolbox, saving, slot](MapView& view) {
                    Document& document = view.document();
                    if (saving) {
                        toolbox.storeStamp(slot, document.map());
                        emit document.noticeRequested({phrase("The key %1 now brings back this stamp.", slot)});
                    } else if (const auto recalled = toolbox.recallStamp(slot, document); !recalled) {
                        emit document.noticeRequested({phrase("Nothing changed: %1", recalled.error().toString())});
                    }
                });
            tools.removeAction(action);
            stamps->addAction(action);
        }
    }
}

} // namespace

void addToolCommands(MenuBuilder& menus) {
    QMenu* menu = menus.beginMenu(phrase("&Tools"));
    addTools(menus);
    menus.addSeparator();
    addBrushModes(menus);
    menus.addSeparator();
    addStampTransforms(menus);
    addSavedStamps(menus, *menu);
}

} // namespace fuseyard
