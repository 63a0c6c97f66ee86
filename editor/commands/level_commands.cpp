#include "editor/commands/menus.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/structure.h"
#include "editor/editor.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/files.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/rules/content.h"
#include "gamecore/rules/game.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace fuseyard {
namespace {

/// Asks how many cells to add on each side. A negative number takes some away.
class ResizeDialog final : public QDialog {
public:
    ResizeDialog(GridSize before, QWidget* parent) : QDialog(parent), m_before(before), m_result(new QLabel(this)) {
        setWindowTitle(phrase("Resize the level"));
        auto* grid = new QGridLayout(this);
        grid->addWidget(new QLabel(phrase("Cells to add on each side. A negative number cuts."), this), 0, 0, 1, 3);
        const std::array names{phrase("Right"), phrase("Left"), phrase("Top"), phrase("Bottom")};
        for (const Direction side : {Direction::Up, Direction::Left, Direction::Right, Direction::Down}) {
            auto* field = new QSpinBox(this);
            const auto index = static_cast<std::size_t>(side);
            field->setRange(-99'999, 99'999);
            field->setPrefix(names[index] + ":  ");
            field->setAccessibleName(names[index]);
            field->setButtonSymbols(QAbstractSpinBox::NoButtons);
            connect(field, &QSpinBox::valueChanged, this, &ResizeDialog::showResult);
            grid->addWidget(field, 2 + offsetOf(side).y, 1 + offsetOf(side).x);
            m_fields[index] = field;
        }
        m_result->setAlignment(Qt::AlignCenter);
        m_result->setFixedSize(150, 64);
        m_result->setWordWrap(true);
        grid->addWidget(m_result, 2, 1);
        auto* answers = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
        m_ok = answers->button(QDialogButtonBox::Ok);
        connect(answers, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(answers, &QDialogButtonBox::rejected, this, &QDialog::reject);
        grid->addWidget(answers, 4, 0, 1, 3);
        showResult();
    }

    Cell offset() const { return {added(Direction::Left), added(Direction::Up)}; }
    GridSize newSize() const {
        return {m_before.width + offset().x + added(Direction::Right),
                m_before.height + offset().y + added(Direction::Down)};
    }

private:
    int added(Direction side) const { return m_fields[static_cast<std::size_t>(side)]->value(); }

    void showResult() {
        const auto [width, height] = newSize();
        const bool fits = std::min(width, height) >= 1 && std::max(width, height) <= limits::levelSide;
        m_result->setText(phrase("%1 × %2", width, height) +
                          (fits ? QString() : '\n' + phrase("A side must be from 1 to %1", limits::levelSide)));
        m_ok->setEnabled(fits);
    }

    GridSize m_before;
    QLabel* m_result;
    QPushButton* m_ok = nullptr;
    std::array<QSpinBox*, 4> m_fields{};
};

void takeClassicSettings(MapView& view) {
    const QString path = askFileToOpen(&view, phrase("Choose the classic game's config.yaml"),
                                       phrase("Settings (*.yaml *.yml);;All files (*)"));
    if (path.isEmpty())
        return;
    Warnings warnings;
    Map map = view.document().map();
    const auto taken = reading(path, [&] {
        const YamlNode root = parseYaml(valueOrRefuse(readFile(path)));
        if (!classic::isConfig(root) || map.game != "platformer")
            root.refuse(phrase("only the classic game's config.yaml can be taken, and only by a platformer map"));
        for (const classic::Setting& setting : classic::readConfig(root, warnings))
            map.settings[setting.key] = setting.value;
        return valueOrRefuse(buildContent(map));
    });
    if (!taken)
        return showError(&view, phrase("The settings cannot be used."), taken.error());
    view.document().edit(phrase("Take classic settings"), [&](Map& edited) { edited.settings = map.settings; });
    showWarnings(&view, phrase("The map has the settings now."), warnings);
}

} // namespace

void addLevelCommands(Menus& menus) {
    menus.begin(phrase("&Level"));
    menus.command(nullptr, phrase("&Resize..."), "Ctrl+R", [](MapView& view) {
        if (ResizeDialog dialog(view.document().level().size, &view); dialog.exec() == QDialog::Accepted)
            resizePresentLevel(view.document(), dialog.newSize(), dialog.offset());
    });
    menus.command(nullptr, phrase("&Crop to the Selection"), {}, [](MapView& view) {
        const QRect kept = view.document().selection().cells.boundingRect();
        view.document().select({});
        if (kept.isEmpty())
            emit view.document().noticed({phrase("Select the cells to keep first.")});
        else
            resizePresentLevel(view.document(), {kept.width(), kept.height()}, toCell(-kept.topLeft()));
    });
    menus.command(nullptr, phrase("&Next Level"), "PgDown",
                  [](MapView& view) { view.document().setLevelIndex(view.document().levelIndex() + 1); });
    menus.command(nullptr, phrase("&Previous Level"), "PgUp",
                  [](MapView& view) { view.document().setLevelIndex(view.document().levelIndex() - 1); });
    menus.separate();
    menus.command("add", phrase("Add a &Layer"), "Ctrl+Shift+N", [](MapView& view) { addLayer(view.document()); });
    menus.command(nullptr, phrase("Layer &Above"), "Ctrl+PgUp",
                  [](MapView& view) { view.document().setLayerIndex(view.document().layerIndex() + 1); });
    menus.command(nullptr, phrase("Layer &Below"), "Ctrl+PgDown",
                  [](MapView& view) { view.document().setLayerIndex(view.document().layerIndex() - 1); });
    menus.separate();
    menus.command(nullptr, phrase("&Solid Layers and Object Types..."), {},
                  [&editor = menus.editor](MapView& view) { editor.askImportChoices(view, false); });
    menus.command(nullptr, phrase("&Take Classic Settings..."), {}, takeClassicSettings);
    for (const Game* game : allGames()) {
        if (const auto conversion = editingOf(game->name()).conversion())
            menus.command(
                nullptr, conversion->label, {}, [&editor = menus.editor, convert = conversion->convert](MapView& view) {
                    if (const Result<Map> map = convert(view.document().map(), view.document().levelIndex()))
                        editor.open({*map}, {});
                    else
                        emit view.document().noticed({phrase("Nothing was made: %1", map.error().toString())});
                });
    }
}

} // namespace fuseyard
