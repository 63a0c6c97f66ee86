#pragma once

#include "editor/operations/new_map.h"
#include "gamecore/scene/sprite_cache.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace fuseyard {

/// Asks for the name, game, mode, theme, players and size of a new map, beside a picture of it.
class NewMapDialog final : public QDialog {
    Q_OBJECT

public:
    NewMapDialog(SpriteCache& sprites, QWidget* parent);

    NewMapOptions options() const;

private:
    void layOut();
    /// Each of these fills the fields that depend on the ones before them, and calls the next.
    void showModes();
    void showDefaults();
    void showPreview();

    SpriteCache& m_sprites;
    QLineEdit* m_name;
    QComboBox* m_game;
    QComboBox* m_mode;
    QComboBox* m_contents;
    QComboBox* m_theme;
    QSpinBox* m_players;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QLabel* m_preview;
    QLabel* m_goal;
};

} // namespace fuseyard
