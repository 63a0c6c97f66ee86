#pragma once

#include "editor/widgets/form.h"
#include "editor/widgets/sheet_view.h"

#include <QDialog>

class QAbstractButton;

namespace fuseyard {

/// Tells how an image is cut, and what the chosen tiles collide as, which terrain they are and how they are animated.
class TilesetDialog final : public QDialog {
    Q_OBJECT

public:
    explicit TilesetDialog(Tileset tileset, QWidget* parent = nullptr);

    const Tileset& tileset() const { return m_tileset; }

    /// Esc and the window's close button ask about changes.
    void reject() override;

protected:
    /// Enter ends a field, and not the dialog.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeButtons();
    FormRow cuttingRow(const QString& label, int least, const std::function<int&(TileImage&)>& length);
    void changeChosen(const std::function<void(Tile&, Cell)>& change);
    void makeTerrain();
    void animate();
    void refresh();

    Tileset m_original;
    Tileset m_tileset;
    SheetView* m_view;
    Form* m_form;
    std::vector<QAbstractButton*> m_sides; ///< In the order of the compass.
};

} // namespace fuseyard
