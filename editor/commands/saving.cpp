#include "editor/commands/saving.h"

#include "editor/canvas/map_view.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/waiting.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/nearby_files.h"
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
    const QString& own = document.place().path;
    if (!own.isEmpty())
        return QFileInfo(own).dir().filePath(mapNameOf(own) + ending);
    return QDir::current().filePath((name.isEmpty() ? "map" : name) + ending);
}

void showNotSaved(MapView& view, const Diagnostic& error) {
    showError(&view, phrase("The map was not saved. Your changes are still here."), error);
}

/// Nothing when the designer cancels.
std::optional<Result<Export>> prepare(MapView& view, const Map& map, const MapLocation& place) {
    Result<Export> prepared;
    if (!waitFor(&view, phrase("Writing %1", QFileInfo(place.path).fileName()),
                 [&](const Progress& progress) { prepared = prepareExport(map, place, paintSwatches, progress); }))
        return std::nullopt;
    return prepared;
}

/// Bombeirb files have no names for their levels but their own, and a level may have moved to another file.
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

/// Enter takes the answer that changes nothing.
bool agreesTo(MapView& view, const QString& question, const Warnings& details = {}) {
    PlainMessageBox box(QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::Cancel, &view);
    box.listAll(details);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

bool writeAsDocument(MapView& view, const Result<Export>& prepared) {
    if (const auto written = prepared.and_then(writeExport); !written) {
        showNotSaved(view, written.error());
        return false;
    }
    nameLevelsAfterFiles(view.document(), prepared->place.levelFiles);
    view.document().markSaved(*prepared);
    return true;
}

bool saveNatively(MapView& view, bool asks) {
    const Document& document = view.document();
    const QString ending = infoOf(Format::Native).ending;
    const QString path =
        asks ? askFileToSave(&view, phrase("Save the map"), suggestedPath(document, ending), ending) : document.path();
    if (path.isEmpty())
        return false;
    if (!asks && view.diskWatch().wouldOverwrite() &&
        !agreesTo(view, phrase("Another program changed %1. Overwrite its changes?", path)))
        return false;
    const auto prepared = prepare(view, Map(document.map()), {Format::Native, path});
    if (!prepared)
        return false;
    if (const Warnings clashes = asks && *prepared ? (*prepared)->losses : Warnings();
        !clashes.empty() &&
        !agreesTo(view, summaryOf(clashes) + "\n\n" + phrase("Save the map there all the same?"), clashes))
        return false;
    return writeAsDocument(view, *prepared);
}

QString lossesText(const Warnings& losses) {
    return losses.empty() ? phrase("Nothing is lost in that format.")
                          : phrase("This happens if you save it in that format:") + '\n' + summaryOf(losses);
}

bool saveInPlace(MapView& view) {
    const Document& document = view.document();
    const MapLocation place = document.place();
    const auto prepared = prepare(view, Map(document.map()), place);
    if (!prepared)
        return false;
    Warnings losses = *prepared ? (*prepared)->losses : Warnings();
    if (view.diskWatch().wouldOverwrite())
        losses.push_back({phrase("what another program has changed in it since it was opened is lost")});
    // Agreeing once to delete a level is no agreement to delete the next one of that name.
    const bool rearranges = *prepared && (*prepared)->place.levelIds != place.levelIds && !losses.empty();
    if (*prepared && document.acceptedLosses() == losses && !rearranges)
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
    const MapLocation& place = view.document().place();
    if (askForPath || place.path.isEmpty() || place.format == Format::Native)
        return saveNatively(view, askForPath || place.path.isEmpty());
    return saveInPlace(view);
}

void exportDocument(MapView& view, const Map& map, Format format) {
    Document& document = view.document();
    const QString ending = infoOf(format).ending;
    const QString title = phrase("Export: %1", translated(infoOf(format).label));
    const QString path =
        ending.isEmpty()
            ? QFileDialog::getExistingDirectory(&view, title)
            : askFileToSave(&view, title,
                            suggestedPath(document, format == Format::Packed ? "-packed" + ending : ending), ending);
    if (path.isEmpty())
        return;
    Warnings losses;
    const bool packs = format == Format::Packed && !document.folder().isEmpty();
    const auto whole = packs ? withNamedFiles(map, document.folder(), losses) : map;
    const auto prepared = whole ? prepare(view, *whole, {format, path}) : failure(whole.error());
    if (!prepared)
        return;
    if (*prepared) {
        losses.insert(losses.end(), (*prepared)->losses.begin(), (*prepared)->losses.end());
        // The file dialog has asked only about the file that was chosen.
        const QDir folder = ending.isEmpty() ? QDir(path) : QFileInfo(path).dir();
        for (const QString& file : filesReplacedBy(**prepared))
            if (file != (*prepared)->place.path)
                losses.push_back({phrase("%1 is replaced", folder.relativeFilePath(file))});
        PlainMessageBox box(QMessageBox::Warning, title + "\n\n" + lossesText(losses), QMessageBox::Cancel, &view);
        box.listAll(losses);
        const QPushButton* agree = box.addButton(phrase("Export"), QMessageBox::AcceptRole);
        if (!losses.empty() && (box.exec(), box.clickedButton() != agree))
            return;
    }
    if (const auto written = prepared->and_then(writeExport); !written)
        showError(&view, phrase("The map was not exported."), written.error());
    else
        emit document.noticed({phrase("Exported to %1.", path)});
}

} // namespace fuseyard
