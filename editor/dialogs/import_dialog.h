#pragma once

#include "editor/document/document.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/scene/sprite_cache.h"

#include <QDialog>

class QBoxLayout;
class QFormLayout;
class QLabel;

namespace fuseyard {

class ImportPreview;

/// Asks what another editor's map cannot say: which game it is for, which layers are solid, and which objects are which
/// prefabs. A preview shows the effect of each answer at once.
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
    QBoxLayout* makeGameRow();
    QWidget* makeRememberedNote();
    void chooseGame(const QString& game);
    void listAll();
    void listLayers();
    void listKinds();
    void listTiles();
    void previewChoices();
    const Level& level() const;
    /// Returns a label with the tile's picture, or else its number.
    QLabel* pictureOf(TileValue value);

    Document& m_document;
    SpriteCache& m_sprites;
    ImportChoices m_choices;
    Map m_guessed; ///< The document's map, as it is guessed for the chosen game.
    Map m_chosen;  ///< That map with all choices.
    ImportPreview* m_preview = nullptr;
    QLabel* m_movement = nullptr;
    QFormLayout* m_layers = nullptr;
    QFormLayout* m_tiles = nullptr;
    QFormLayout* m_kinds = nullptr;
};

/// These convert the choices for the settings file, and back. The game is left out, since each map shows its own.
QVariantMap importChoicesToSettings(const ImportChoices& choices);
ImportChoices importChoicesFromSettings(const QVariantMap& stored);

} // namespace fuseyard
