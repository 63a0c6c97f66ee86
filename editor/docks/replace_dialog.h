#pragma once

#include "editor/operations/replacing.h"
#include "editor/tools/toolbox.h"
#include "gamecore/scene/sprite_cache.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace fuseyard {

/// Asks which tile or prefab to replace with which other, and where, and then does it.
class ReplaceDialog final : public QDialog {
    Q_OBJECT

public:
    /// It proposes to replace the selected object, or else the tile at `cell`, with what the toolbox holds.
    ReplaceDialog(Document& document, const Toolbox& toolbox, SpriteCache& sprites, Cell cell, QWidget* parent);

    void accept() override;

private:
    ReplaceScope scope() const;
    PaletteEntry entryForTile(TileValue tile) const;
    bool canReplace(const PaletteEntry& from, const PaletteEntry& to) const;
    void addEntry(QComboBox& list, const PaletteEntry& entry, const QString& text);
    void listOriginals(const PaletteEntry& preferred);
    void listReplacements();

    Document& m_document;
    const Toolbox& m_toolbox;
    SpriteCache& m_sprites;
    std::vector<PaletteEntry> m_palette;
    std::vector<PaletteEntry> m_originals; ///< These two are in the order of their lists.
    std::vector<PaletteEntry> m_replacements;
    QComboBox* m_from;
    QComboBox* m_to;
    QComboBox* m_scope;
    QPushButton* m_replace = nullptr;
};

} // namespace fuseyard
