#include "editor/commands/saving.h"

#include "editor/canvas/map_view.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/progress_dialog.h"
#include "editor/document/asset_files.h"
#include "editor/document/document_sharing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/map/identity.h"
#include "gamecore/scene/swatch_sheet.h"

#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

namespace fuseyard {
namespace {

QString suggestedPath(const Document& document, const QString& ending) {
    // A name is the designer's text, and must not choose the folder.
    QString name = document.map().name.simplified().toLower();
    name.replace(QRegularExpression(R"([^\p{L}\p{N}_]+)"), "-");
    const QString& own = document.location().path;
    if (!own.isEmpty())
        return QFileInfo(own).dir().filePath(mapNameOf(own) + ending);
    const QDir folder = document.folder().isEmpty() ? QDir::current() : QDir(document.folder());
    return folder.filePath((name.isEmpty() ? "map" : name) + ending);
}

void showNotSaved(MapView& view, const Diagnostic& error) {
    showError(&view, phrase("The map was not saved. Your changes are still here."), error);
}

/// Returns nothing if the designer cancels.
std::optional<Result<Export>> prepareWithProgress(MapView& view, const Map& map, const MapLocation& place) {
    Result<Export> prepared;
    if (!runWithProgress(&view, phrase("Writing %1", QFileInfo(place.path).fileName()), [&](const Progress& progress) {
            prepared = prepareExport(map, place, paintSwatches, progress);
        }))
        return std::nullopt;
    return prepared;
}

/// In a format with one file for each level, the file's name is the level's. Saving may move a level to another file.
void nameLevelsAfterFiles(Document& document, const QStringList& files) {
    if (files.isEmpty())
        return;
    document.edit(phrase("Name the levels after their files"), [&](Map& map) {
        editKeepingIds(map.levels, [&] {
            for (int index = 0; index < countOf(files); ++index)
                at(map.levels, index).name = QFileInfo(files[index]).fileName();
        });
    });
}

/// Asks a question whose default answer is Cancel.
bool agreesTo(MapView& view, const QString& question, const Warnings& details = {}) {
    PlainMessageBox box(QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::Cancel, &view);
    box.listAll(details);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

/// Returns the map as it is to be saved there. The files that it was given while it had no folder go beside it, and so
/// do the images of its layers when it moves to another folder.
Map mapToSave(const Document& document, const MapLocation& place) {
    if (document.sharing())
        return document.sharing()->mapToSave();
    const QString folder = QFileInfo(place.path).absolutePath();
    if (place.format != Format::Native || folder == document.folder())
        return document.map();
    return document.folder().isEmpty() ? withFilesUnpacked(document.map(), folder)
                                       : withLayerImagesMoved(document.map(), document.folder(), folder);
}

bool writeAsDocument(MapView& view, const Result<Export>& prepared) {
    if (const auto written = prepared.and_then(writeExport); !written) {
        showNotSaved(view, written.error());
        return false;
    }
    // Where one designer keeps a copy is no edit of a shared map.
    if (view.document().sharing()) {
        view.document().markSaved(*prepared);
        return true;
    }
    nameLevelsAfterFiles(view.document(), prepared->place.levelFiles);
    if (const Map saved = mapToSave(view.document(), prepared->place); saved != view.document().map())
        view.document().edit(phrase("Put the map's files beside it"), [&](Map& map) { map = saved; });
    view.document().markSaved(*prepared);
    return true;
}

bool saveNatively(MapView& view, bool askForPath) {
    const Document& document = view.document();
    const QString ending = infoOf(Format::Native).ending;
    const QString path = askForPath
                             ? askFileToSave(&view, phrase("Save the map"), suggestedPath(document, ending), ending)
                             : document.path();
    if (path.isEmpty())
        return false;
    if (!askForPath && view.diskWatcher().wouldOverwrite() &&
        !agreesTo(view, phrase("Another program changed %1. Overwrite its changes?", path)))
        return false;
    const MapLocation place{Format::Native, path};
    const auto prepared = prepareWithProgress(view, mapToSave(document, place), place);
    if (!prepared)
        return false;
    if (askForPath && *prepared) {
        const Warnings& clashes = (*prepared)->losses;
        const QString question = summaryOf(clashes) + "\n\n" + phrase("Save the map there anyway?");
        if (!clashes.empty() && !agreesTo(view, question, clashes))
            return false;
    }
    return writeAsDocument(view, *prepared);
}

QString lossesText(const Warnings& losses) {
    return losses.empty() ? phrase("Nothing is lost in that format.")
                          : phrase("This happens if you save it in that format:") + '\n' + summaryOf(losses);
}

bool agreesToExport(MapView& view, const QString& title, const Warnings& losses) {
    PlainMessageBox box(QMessageBox::Warning, title + "\n\n" + lossesText(losses), QMessageBox::Cancel, &view);
    box.listAll(losses);
    const QPushButton* agree = box.addButton(phrase("Export"), QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == agree;
}

bool saveInForeignFormat(MapView& view) {
    const Document& document = view.document();
    const MapLocation place = document.location();
    const auto prepared = prepareWithProgress(view, mapToSave(document, place), place);
    if (!prepared)
        return false;
    Warnings losses = *prepared ? (*prepared)->losses : Warnings();
    if (view.diskWatcher().wouldOverwrite())
        losses.push_back({phrase("what another program has changed in it since it was opened is lost")});
    // A save that deletes or moves level files always asks, even if its losses read like those accepted before.
    const bool rearranges = *prepared && (*prepared)->place.levelIds != place.levelIds && !losses.empty();
    if (*prepared && document.hasAccepted(losses, (*prepared)->lostThings) && !rearranges)
        return writeAsDocument(view, *prepared);

    const QString format =
        phrase("%1 is in another program's format: %2.", document.title(), translated(infoOf(place.format).label));
    PlainMessageBox box(losses.empty() && *prepared ? QMessageBox::Question : QMessageBox::Warning,
                        format + "\n\n" + (*prepared ? lossesText(losses) : prepared->error().toString()),
                        QMessageBox::Cancel, &view);
    box.listAll(losses);
    QPushButton* overwrite = *prepared ? box.addButton(phrase("Overwrite"), QMessageBox::AcceptRole) : nullptr;
    QPushButton* native = box.addButton(phrase("Save as a Fuseyard Map..."), QMessageBox::ActionRole);
    box.setDefaultButton(overwrite && losses.empty() ? overwrite : native);
    box.exec();
    if (box.clickedButton() == native)
        return saveNatively(view, true);
    return overwrite && box.clickedButton() == overwrite && writeAsDocument(view, *prepared);
}

} // namespace

bool saveDocument(MapView& view, bool askForPath) {
    const MapLocation& place = view.document().location();
    if (askForPath || place.path.isEmpty() || place.format == Format::Native)
        return saveNatively(view, askForPath || place.path.isEmpty());
    return saveInForeignFormat(view);
}

void exportDocument(MapView& view, const Map& map, Format format) {
    Document& document = view.document();
    const QString ending = infoOf(format).ending;
    const QString title = phrase("Export: %1", translated(infoOf(format).label));
    const QString suggestion = suggestedPath(document, format == Format::Packed ? "-packed" + ending : ending);
    // A format without an ending is a folder of files.
    const QString path = ending.isEmpty() ? QFileDialog::getExistingDirectory(&view, title)
                                          : askFileToSave(&view, title, suggestion, ending);
    if (path.isEmpty())
        return;
    Warnings losses;
    const bool packs = format == Format::Packed && !document.folder().isEmpty();
    const auto complete = packs ? withNamedFiles(map, document.folder(), losses) : map;
    const MapLocation place{.format = format, .path = path, .startsAfresh = path != document.location().path};
    const auto prepared = complete ? prepareWithProgress(view, *complete, place) : failure(complete.error());
    if (!prepared)
        return;
    if (*prepared) {
        losses.insert(losses.end(), (*prepared)->losses.begin(), (*prepared)->losses.end());
        // The file dialog has asked only about the file that was chosen.
        const QDir folder = ending.isEmpty() ? QDir(path) : QFileInfo(path).dir();
        for (const QString& file : filesReplacedBy(**prepared))
            if (file != (*prepared)->place.path)
                losses.push_back({phrase("%1 is replaced", folder.relativeFilePath(file))});
        if (!losses.empty() && !agreesToExport(view, title, losses))
            return;
    }
    if (const auto written = prepared->and_then(writeExport); !written)
        showError(&view, phrase("The map was not exported."), written.error());
    else
        emit document.noticeRequested({phrase("Exported to %1.", path)});
}

} // namespace fuseyard
