#include "editor/docks/asset_picking.h"

#include "editor/dialogs/asset_picker.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/selected_properties.h"
#include "editor/operations/structure.h"
#include "gamecore/map/own_art.h"

#include <QApplication>

namespace fuseyard {
namespace {

std::optional<AssetChoice> askForAsset(const Document& document, Previewers previewers, const AssetRequest& request) {
    AssetPicker picker(document, request, previewers, QApplication::activeWindow());
    return picker.exec() == QDialog::Accepted ? std::optional(picker.choice()) : std::nullopt;
}

} // namespace

void pickAsset(Document& document, Previewers previewers, const AssetRequest& request,
               const std::function<void(const AssetFile&)>& use) {
    const std::optional<AssetChoice> choice = askForAsset(document, previewers, request);
    if (!choice)
        return;
    const AssetFile& file = choice->file;
    if (const Result<> added = addAsset(document, file); !added) {
        showError(QApplication::activeWindow(), phrase("The file was not added."), added.error());
        return;
    }
    if (request.kind == AssetRequest::Kind::Sprite && !file.bytes.isEmpty()) {
        document.change([&](Map& map) {
            map.properties[frameCountKey(file.name)] = QString::number(choice->frames);
            if (!request.fixedScale)
                setOrErase(map.properties, scaleKey(file.name), formatNumber(choice->scale), "0");
        });
    }
    use(file);
    Q_ASSERT(!document.inGesture());
}

void askAndAddImageLayer(Document& document, Previewers previewers) {
    const AssetRequest request{.kind = AssetRequest::Kind::LayerImage, .title = phrase("Add an image layer")};
    pickAsset(document, previewers, request, [&](const AssetFile& file) {
        addImageLayer(document, withoutPictureEnding(file.name.section(u'/', -1)), imageFileOf(document, file));
    });
}

} // namespace fuseyard
