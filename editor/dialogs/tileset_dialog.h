#pragma once

#include "editor/widgets/form.h"
#include "editor/widgets/sheet_view.h"
#include "editor/widgets/value_history.h"

#include <QDialog>

class QAbstractButton;

namespace fuseyard {

/// Edits a tileset: how its image is sliced, and the collision, terrain and animation of its tiles.
class TilesetDialog final : public QDialog {
    Q_OBJECT

public:
    explicit TilesetDialog(Tileset tileset, QWidget* parent = nullptr);

    const Tileset& tileset() const { return m_tileset; }

    /// Esc and the window's close button ask about changes.
    void reject() override;

protected:
    /// Enter finishes editing a field, and does not close the dialog.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeButtons();
    QWidget* makeHistoryButtons();
    void showRestored();
    FormRow slicingRow(const QString& label, int least, const std::function<int&(TileImage&)>& length);
    void changeSelectedTiles(const std::function<void(Tile&, Cell)>& change);
    void makeTerrain();
    void animate();
    void refresh();

    Tileset m_original;
    Tileset m_tileset;
    ValueHistory<Tileset> m_history{m_tileset, [this] { showRestored(); }};
    SheetView* m_view;
    Form* m_form;
    std::vector<QAbstractButton*> m_neighbourButtons; ///< In the order of the compass.
};

} // namespace fuseyard
