#include "editor/commands/tileset_commands.h"

#include "editor/commands/menus.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/tileset_dialog.h"
#include "editor/document/structure.h"
#include "editor/editor.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/images.h"
#include "gamecore/formats/tileset_file.h"

#include <QDir>
#include <QMenu>

namespace fuseyard {
namespace {

QString askImage(QWidget* parent) {
    return askFileToOpen(parent, phrase("Choose the tileset's image"),
                         phrase("Images (*.png *.jpg *.jpeg *.gif *.bmp);;All files (*)"));
}

QString askTileset(QWidget* parent) {
    return askFileToOpen(parent, phrase("Choose a tileset"), phrase("Tilesets (*%1);;All files (*)", tilesetSuffix));
}

/// `image` keeps how it is cut.
Result<TileImage> withPicture(TileImage image, const QString& path) {
    return readImage(path).and_then([&](const QByteArray& bytes) -> Result<TileImage> {
        image.file = {QFileInfo(path).absoluteFilePath(), bytes, image.file.transparent};
        if (decodeImage(image.file).isNull())
            return failure({phrase("the image is damaged, or has more than %1 pixels", mostImagePixels), {}, path});
        return image;
    });
}

void adopt(MapView& view, const Tileset& tileset) {
    Document& document = view.document();
    Shared<Tileset> shared;
    shared.edit() = tileset;
    document.refreshTileset(tileset);
    document.edit(phrase("Add a tileset"), [&](Map& map) {
        if (!map.adopt(shared))
            emit document.noticed({phrase("A map can have at most %1 tilesets.", limits::tilesets)});
    });
    // Where the back layer holds the game's own values, tiles need a layer of scenery.
    if (const int fixed = editingOf(document.map().game).fixedLayers(); document.layerIndex() < fixed) {
        if (countOf(document.level().layers) == fixed)
            addLayer(document);
        document.setLayerIndex(fixed);
    }
}

/// Shows the dialog until the tileset is saved, so that a failed write loses nothing.
std::optional<Tileset> editAndSave(MapView& view, const Tileset& tileset) {
    for (TilesetDialog dialog(tileset, &view); dialog.exec() == QDialog::Accepted;) {
        const auto saved = tileset.path.isEmpty() ? Result<>() : saveTileset(dialog.tileset());
        if (saved)
            return dialog.tileset();
        PlainMessageBox(QMessageBox::Critical, phrase("The tileset was not saved.") + "\n\n" + saved.error().toString(),
                        QMessageBox::Ok, &view)
            .exec();
    }
    return std::nullopt;
}

void createTileset(MapView& view) {
    const QString path = askImage(&view);
    if (path.isEmpty())
        return;
    const auto image = withPicture({{}, view.document().map().tilePixels}, path);
    if (!image)
        return showError(&view, phrase("The image cannot be used."), image.error());
    const QFileInfo file(image->file.path);
    Tileset tileset{{}, file.completeBaseName(), {}, {}, file.dir().filePath(file.completeBaseName() + tilesetSuffix)};
    if (QFileInfo::exists(tileset.path) || !QFileInfo(file.path()).isWritable())
        tileset.path = askFileToSave(&view, phrase("Where to keep the tileset"), tileset.path, tilesetSuffix);
    tileset.setImage(*image);
    if (const auto made = tileset.path.isEmpty() ? std::nullopt : editAndSave(view, tileset))
        adopt(view, *made);
}

std::optional<Tileset> askAndOpen(MapView& view) {
    const QString path = askTileset(&view);
    if (path.isEmpty())
        return std::nullopt;
    const auto tileset = openTileset(path);
    if (!tileset)
        showError(&view, phrase("The tileset cannot be opened."), tileset.error());
    return tileset ? std::optional(*tileset) : std::nullopt;
}

void replaceInMap(Document& document, TileValue firstId, const Tileset& tileset) {
    document.edit(phrase("Change a tileset"), [&](Map& map) {
        for (MapTileset& entry : map.tilesets)
            if (entry.firstId == firstId)
                entry.tileset.edit() = tileset;
    });
}

void locate(MapView& view, const MapTileset& entry) {
    Tileset tileset = *entry.tileset;
    if (tileset.fileMissing) {
        if (const auto found = askAndOpen(view))
            replaceInMap(view.document(), entry.firstId, *found);
    } else if (const QString path = askImage(&view); !path.isEmpty()) {
        const auto saved = withPicture(tileset.image.value_or(TileImage()), path).and_then([&](const TileImage& image) {
            tileset.setImage(image);
            return saveTileset(tileset);
        });
        if (saved)
            view.document().refreshTileset(tileset);
        else
            showError(&view, phrase("The image cannot be used."), saved.error());
    }
}

void removeTileset(Document& document, const MapTileset& entry) {
    document.edit(phrase("Remove a tileset"), [&](Map& map) {
        std::erase_if(map.tilesets, [&](const MapTileset& other) { return other.firstId == entry.firstId; });
        for (Level& level : map.levels)
            for (Layer& layer : level.layers)
                TileGrid(layer.tiles).forEachDifference(TileGrid(level.size), [&](Cell cell) {
                    if (entry.holds(layer.tiles.at(cell) & tile::idMask))
                        layer.tiles.set(cell, 0);
                });
    });
}

bool isMissing(const Tileset& tileset) {
    return !tileset.path.isEmpty() && tileset.pictures.empty() &&
           tileset.image.value_or(TileImage()).file.bytes.isEmpty();
}

} // namespace

void editTileset(MapView& view, TileValue firstId) {
    const auto tilesets = view.document().map().tilesets;
    const MapTileset& entry = *std::ranges::find(tilesets, firstId, &MapTileset::firstId);
    if (isMissing(*entry.tileset))
        return locate(view, entry);
    if (const auto edited = editAndSave(view, *entry.tileset); edited && edited->path.isEmpty())
        replaceInMap(view.document(), firstId, *edited);
    else if (edited)
        view.document().refreshTileset(*edited);
}

void reportMissingTilesets(MapView& view) {
    const auto report = [&view, reported = std::make_shared<QStringList>()] {
        Document& document = view.document();
        QStringList missing;
        for (const MapTileset& entry : document.map().tilesets) {
            const Tileset& tileset = *entry.tileset;
            if (!isMissing(tileset))
                continue;
            missing << tileset.path;
            const QString file = tileset.fileMissing ? tileset.path : tileset.image.value_or(TileImage()).file.path;
            const auto locating = [&view, reported, entry] {
                locate(view, entry);
                reported->removeAll(entry.tileset->path);
                emit view.document().settled();
            };
            if (!reported->contains(tileset.path))
                emit document.noticed({phrase("%1 is missing or unreadable. The map keeps its tiles.", file),
                                       tileset.path,
                                       {{phrase("Locate..."), locating}, {phrase("Later"), [] {}}}});
        }
        for (const QString& path : std::exchange(*reported, missing))
            if (!missing.contains(path))
                emit document.noticed({{}, path});
    };
    QObject::connect(&view.document(), &Document::settled, &view, report);
    report();
}

void addTilesetCommands(Menus& menus) {
    QMenu* menu = menus.begin(phrase("T&ileset"));
    menus.command("add", phrase("&New from an Image..."), {}, createTileset);
    menus.command("open", phrase("&Add One from a File..."), {}, [](MapView& view) {
        if (const auto tileset = askAndOpen(view))
            adopt(view, *tileset);
    });
    QMenu* editing = menu->addMenu(phrase("&Edit"));
    QMenu* removing = menu->addMenu(phrase("&Remove, with Its Tiles"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&editor = menus.editor, editing, removing] {
        editing->clear();
        removing->clear();
        for (const MapTileset& entry : editor.view()->document().map().tilesets) {
            const QString label = QString(entry.tileset->label).replace('&', "&&");
            if (!entry.tileset->image)
                continue;
            editing->addAction(label, editor.view(), [&editor, entry] { editTileset(*editor.view(), entry.firstId); });
            removing->addAction(label, editor.view(),
                                [&editor, entry] { removeTileset(editor.view()->document(), entry); });
        }
        editing->setEnabled(!editing->isEmpty());
        removing->setEnabled(!removing->isEmpty());
    });
    // They name the tilesets of one map at one moment.
    QObject::connect(&menus.editor, &Editor::currentChanged, menu, [editing, removing] {
        editing->setEnabled(false);
        removing->setEnabled(false);
    });
}

} // namespace fuseyard
