#pragma once

#include "editor/operations/new_map.h"
#include "gamecore/scene/sprite_cache.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace fuseyard {

class GeneratedPreview;
class RecipeFields;

/// Asks for the name, game, mode, theme, players and size of a new map, beside a picture of it. The map is an example,
/// a blank level or a generated map.
class NewMapDialog final : public QDialog {
    Q_OBJECT

public:
    NewMapDialog(SpriteCache& sprites, QWidget* parent);

    /// Returns the new map, once the dialog has been accepted.
    Map map() const;
    /// If the generated map is still under way, the dialog closes when that is ready.
    void accept() override;

protected:
    /// It grows and shrinks about its centre, so that it stays within a small window.
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Contents : std::uint8_t { Example, Blank, Generated };

    Contents contents() const;
    NewMapOptions options() const;
    void layOut();
    /// Each of these fills the fields that depend on the ones before them, and calls the next.
    void showModes();
    void showDefaults();
    void showPreview();
    void showThemes();
    void followGeneratedMap();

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
    GeneratedPreview* m_generated;
    QFormLayout* m_form = nullptr;
    RecipeFields* m_recipe = nullptr;
    QPushButton* m_create = nullptr;
    bool m_isNamedByDesigner = false;
    bool m_acceptsWhenGenerated = false;
};

} // namespace fuseyard
