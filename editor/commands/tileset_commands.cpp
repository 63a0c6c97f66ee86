#include "editor/commands/tileset_commands.h"

#include "editor/commands/menu_builder.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/tileset_dialog.h"
#include "editor/editor.h"
#include "editor/operations/rule_layers.h"
#include "editor/operations/structure.h"
#include "editor/widgets/availability.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/native/tileset_file.h"

#include <QDir>
#include <QMenu>

namespace fuseyard {
namespace {

QString askImage(QWidget* parent) {
    return askFileToOpen(parent, phrase("Choose the tileset's image"),
                         phrase("Images (*.png *.jpg *.jpeg *.gif *.bmp *.webp);;All files (*)"));
}

QString askTileset(QWidget* parent) {
    return askFileToOpen(parent, phrase("Choose a tileset"), phrase("Tilesets (*%1);;All files (*)", tilesetSuffix));
}

/// Returns `image` with the picture of another file, sliced as before.
Result<TileImage> withPicture(TileImage image, const QString& path) {
    return readImage(path).and_then([&](const QByteArray& bytes) -> Result<TileImage> {
        image.file = {QFileInfo(path).absoluteFilePath(), bytes, image.file.transparent};
        if (decodeImage(image.file).isNull())
            return failure({phrase("the image is damaged, or has more than %1 pixels", mostImagePixels), {}, path});
        return image;
    });
}

void addTilesetToMap(MapView& view, const Tileset& tileset) {
    Document& document = view.document();
    Shared<Tileset> shared;
    shared.edit() = tileset;
    document.refreshTileset(tileset);
    document.edit(phrase("Add a tileset"), [&](Map& map) {
        if (!map.addTileset(shared))
            emit document.noticeRequested({phrase("A map can have at most %1 tilesets.", limits::tilesets)});
    });
    // Where the back layer holds the game's own values, tiles need a layer of scenery.
    if (const int fixed = gameEditingFor(document.map().game).gameLayerCount(); document.layerIndex() < fixed) {
        if (countOf(document.level().layers) == fixed)
            addLayer(document);
        document.setLayerIndex(fixed);
    }
}

/// Shows the dialog until the tileset is saved, so that a failed write loses nothing.
std::optional<Tileset> editAndSave(MapView& view, const Tileset& tileset) {
    TilesetDialog dialog(tileset, &view);
    while (dialog.exec() == QDialog::Accepted) {
        const auto saved = tileset.path.isEmpty() ? Result<>() : saveTileset(dialog.tileset());
        if (saved)
            return dialog.tileset();
        PlainMessageBox(QMessageBox::Critical, phrase("The tileset was not saved.") + "\n\n" + saved.error().toString(),
                        QMessageBox::Ok, &view)
            .exec();
    }
    return std::nullopt;
}

/// Takes up the brush with the last terrain that a tileset has gained, which the designer will want to try.
void chooseNewTerrain(MapView& view, const Tileset& before, const Tileset& after) {
    const std::vector<TerrainEntry> old = terrainsOf(before);
    const Map& map = view.document().map();
    for (const PaletteEntry& entry : gameEditingFor(map.game).palette(view.document()))
        if (entry.terrain && map.tileOf(entry.tile).tileset->sameSource(after) && !findNamed(old, entry.label))
            view.toolbox().choose(entry);
}

void createTileset(MapView& view) {
    const QString path = askImage(&view);
    if (path.isEmpty())
        return;
    const auto image = withPicture({{}, view.document().map().tilePixels}, path);
    if (!image) {
        showError(&view, phrase("The image cannot be used."), image.error());
        return;
    }
    const QFileInfo file(image->file.path);
    Tileset tileset;
    tileset.label = file.completeBaseName();
    tileset.path = file.dir().filePath(tileset.label + tilesetSuffix);
    if (QFileInfo::exists(tileset.path) || !QFileInfo(file.path()).isWritable())
        tileset.path = askFileToSave(&view, phrase("Where to keep the tileset"), tileset.path, tilesetSuffix);
    if (tileset.path.isEmpty())
        return;
    tileset.setImage(*image);
    if (const auto made = editAndSave(view, tileset)) {
        addTilesetToMap(view, *made);
        chooseNewTerrain(view, tileset, *made);
    }
}

std::optional<Tileset> askAndOpenTileset(MapView& view) {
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
        editTilesetsKeepingRules(map, [&] {
            for (MapTileset& entry : map.tilesets)
                if (entry.firstId == firstId)
                    entry.tileset.edit() = tileset;
        });
    });
}

void locateMissingFile(MapView& view, const MapTileset& entry) {
    Tileset tileset = *entry.tileset;
    if (tileset.fileMissing) {
        if (const auto found = askAndOpenTileset(view))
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

void eraseTilesOf(const MapTileset& entry, TileGrid& grid) {
    const TileGrid original = grid;
    original.forEachDifference(TileGrid(original.size()), [&](Cell cell) {
        if (entry.holds(original.at(cell) & tile::idMask))
            grid.set(cell, 0);
    });
}

void removeTileset(Document& document, const MapTileset& entry) {
    document.edit(phrase("Remove a tileset"), [&](Map& map) {
        editTilesetsKeepingRules(map, [&] {
            std::erase_if(map.tilesets, [&](const MapTileset& other) { return other.firstId == entry.firstId; });
        });
        for (Level& level : map.levels)
            for (Layer& layer : level.layers)
                eraseTilesOf(entry, layer.tiles);
    });
}

bool isMissing(const Tileset& tileset) {
    return !tileset.path.isEmpty() && tileset.pictures.empty() &&
           tileset.image.value_or(TileImage()).file.bytes.isEmpty();
}

} // namespace

void editTileset(MapView& view, TileValue firstId) {
    const std::vector<MapTileset>& tilesets = view.document().map().tilesets;
    const auto found = std::ranges::find(tilesets, firstId, &MapTileset::firstId);
    // The request may have been queued, and the tileset removed since.
    if (found == tilesets.end())
        return;
    // This is a copy, because the map can change while a dialog is open.
    const MapTileset entry = *found; // NOLINT(performance-unnecessary-copy-initialization)
    if (isMissing(*entry.tileset)) {
        locateMissingFile(view, entry);
        return;
    }
    const std::optional<Tileset> edited = editAndSave(view, *entry.tileset);
    if (!edited)
        return;
    if (edited->path.isEmpty())
        replaceInMap(view.document(), firstId, *edited);
    else
        view.document().refreshTileset(*edited);
    chooseNewTerrain(view, *entry.tileset, *edited);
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
            const auto onLocate = [&view, reported, entry] {
                locateMissingFile(view, entry);
                reported->removeAll(entry.tileset->path);
                emit view.document().changeFinished();
            };
            if (!reported->contains(tileset.path))
                emit document.noticeRequested({phrase("%1 is missing or unreadable. The map keeps its tiles.", file),
                                               tileset.path,
                                               {{phrase("Locate..."), onLocate}, {phrase("Later")}}});
        }
        const QStringList previous = std::exchange(*reported, missing);
        for (const QString& path : previous)
            if (!missing.contains(path))
                emit document.noticeRequested({{}, path});
    };
    QObject::connect(&view.document(), &Document::changeFinished, &view, report);
    report();
}

void addTilesetCommands(MenuBuilder& menus) {
    QMenu* menu = menus.beginMenu(phrase("T&ileset"));
    menus.addCommand("add", phrase("&New from an Image..."), {}, createTileset);
    menus.addCommand("open", phrase("&Add One from a File..."), {}, [](MapView& view) {
        if (const auto tileset = askAndOpenTileset(view))
            addTilesetToMap(view, *tileset);
    });
    QMenu* editMenu = menu->addMenu(phrase("&Edit"));
    QMenu* removeMenu = menu->addMenu(phrase("&Remove, with Its Tiles"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&editor = menus.editor, editMenu, removeMenu] {
        editMenu->clear();
        removeMenu->clear();
        for (const MapTileset& entry : editor.view()->document().map().tilesets) {
            const QString label = QString(entry.tileset->label).replace('&', "&&");
            if (!entry.tileset->image)
                continue;
            editMenu->addAction(label, editor.view(), [&editor, entry] { editTileset(*editor.view(), entry.firstId); });
            removeMenu->addAction(label, editor.view(),
                                  [&editor, entry] { removeTileset(editor.view()->document(), entry); });
        }
        for (const QMenu* each : {editMenu, removeMenu})
            setWhyDisabled(*each->menuAction(),
                           each->isEmpty() ? phrase("This map has no tileset of your own yet.") : QString());
    });
    // The two menus are out of date until they are filled again.
    QObject::connect(&menus.editor, &Editor::currentChanged, menu, [editMenu, removeMenu] {
        editMenu->menuAction()->setEnabled(false);
        removeMenu->menuAction()->setEnabled(false);
    });
}

} // namespace fuseyard
