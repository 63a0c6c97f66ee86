#pragma once

#include "editor/document/document.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/scene/sprite_cache.h"

#include <QDialog>

class QBoxLayout;
class QFormLayout;

namespace fuseyard {

/// Asks what another editor's map cannot say: which layers are solid, and which objects are which prefabs.
/// The canvas shows the effect of each answer at once.
class ImportDialog final : public QDialog {
    Q_OBJECT

public:
    /// Accepting makes one undo step. The document must outlive the dialog.
    ImportDialog(Document& document, SpriteCache& sprites, const ImportChoices& start, QWidget* parent);

    /// Returns `start` with the changes that the designer has made.
    const ImportChoices& choices() const { return m_choices; }
    void done(int result) override;

private:
    QFormLayout* addColumn(QBoxLayout& columns, const QString& title);
    void listLayers(QFormLayout& form);
    void listKinds(QFormLayout& form);
    void listTiles();
    void previewChoices();

    Document& m_document;
    SpriteCache& m_sprites;
    ImportChoices m_choices;
    QFormLayout* m_tiles = nullptr;
};

/// These convert the choices for the settings file, and back.
QVariantMap importChoicesToSettings(const ImportChoices& choices);
ImportChoices importChoicesFromSettings(const QVariantMap& stored);

} // namespace fuseyard
