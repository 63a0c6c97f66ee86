#include "editor/dialogs/new_map_dialog.h"

#include "editor/widgets/availability.h"
#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/level_scene.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace fuseyard {
namespace {

constexpr QSize newMapPreviewSize(400, 225);

} // namespace

NewMapDialog::NewMapDialog(SpriteCache& sprites, QWidget* parent)
    : QDialog(parent), m_sprites(sprites), m_name(new QLineEdit(tr("New map"), this)), m_game(new QComboBox(this)),
      m_mode(new QComboBox(this)), m_contents(new QComboBox(this)), m_theme(new QComboBox(this)),
      m_players(new QSpinBox(this)), m_width(new QSpinBox(this)), m_height(new QSpinBox(this)),
      m_preview(new QLabel(this)), m_goal(new QLabel(this)) {
    setWindowTitle(tr("New Map"));
    m_name->setMaxLength(limits::shownText);
    m_name->selectAll();
    for (const Game* game : allGames())
        m_game->addItem(game->label(), QString(game->name()));
    m_contents->addItem(tr("A small example"), false);
    m_contents->addItem(tr("A blank level"), true);
    m_width->setRange(NewMapOptions::smallestSize.width, limits::levelSide);
    m_height->setRange(NewMapOptions::smallestSize.height, limits::levelSide);
    layOut();
    showModes();

    connect(m_game, &QComboBox::activated, this, &NewMapDialog::showModes);
    connect(m_mode, &QComboBox::activated, this, &NewMapDialog::showDefaults);
    connect(m_contents, &QComboBox::activated, this, &NewMapDialog::showDefaults);
    connect(m_theme, &QComboBox::activated, this, &NewMapDialog::showPreview);
    // These are queued, so that they come after `showDefaults` has set all the fields.
    for (const QSpinBox* number : {m_players, m_width, m_height})
        connect(number, &QSpinBox::valueChanged, this, &NewMapDialog::showPreview, Qt::QueuedConnection);
}

void NewMapDialog::layOut() {
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(10);
    const std::initializer_list<std::pair<QString, QWidget*>> rows{{tr("Name"), m_name},
                                                                   {tr("Game"), m_game},
                                                                   {tr("Mode"), m_mode},
                                                                   {tr("Start with"), m_contents},
                                                                   {tr("Theme"), m_theme},
                                                                   {tr("Players"), m_players},
                                                                   {tr("Width in tiles"), m_width},
                                                                   {tr("Height in tiles"), m_height}};
    for (const auto& [label, field] : rows) {
        field->setAccessibleName(label);
        field->setMinimumWidth(180);
        form->addRow(label, field);
    }
    for (QSpinBox* number : {m_players, m_width, m_height})
        number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_preview->setFixedSize(newMapPreviewSize);
    m_goal->setWordWrap(true);
    m_goal->setAlignment(Qt::AlignTop);
    m_goal->setFixedSize(newMapPreviewSize.width(), 3 * fontMetrics().lineSpacing());
    m_goal->setProperty("role", "hint");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setHorizontalSpacing(20);
    layout->addLayout(form, 0, 0, 2, 1);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_goal, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
}

NewMapOptions NewMapDialog::options() const {
    const QString name = m_name->text().simplified();
    return {.name = name.isEmpty() ? tr("New map") : name,
            .game = m_game->currentData().toString(),
            .mode = m_mode->currentData().toString(),
            .theme = m_theme->currentData().toString(),
            .players = m_players->value(),
            .isBlank = m_contents->currentData().toBool(),
            .size = {m_width->value(), m_height->value()}};
}

void NewMapDialog::showModes() {
    const QString game = m_game->currentData().toString();
    m_mode->clear();
    for (const Mode* mode : findGame(game)->modes())
        m_mode->addItem(translated(mode->label), QString(mode->name));
    m_theme->clear();
    for (const QString& theme : themesOf(game))
        m_theme->addItem(translated(qUtf8Printable(valueOrThrow(builtin::tileset(theme)).label)), theme);
    setWhyDisabled(*m_theme, m_theme->count() == 0 ? tr("This game has only one look.") : QString());
    showDefaults();
}

void NewMapDialog::showDefaults() {
    const NewMapOptions chosen = options();
    const NewMapOptions defaults = defaultOptions(chosen.game, chosen.mode, chosen.isBlank);
    m_players->setRange(findGame(chosen.game)->findMode(chosen.mode)->leastPlayers, mostPlayersOf(defaults));
    m_players->setValue(defaults.players);
    m_width->setValue(defaults.size.width);
    m_height->setValue(defaults.size.height);
    for (QSpinBox* side : {m_width, m_height})
        setWhyDisabled(*side, chosen.isBlank
                                  ? QString()
                                  : tr("The example has this size. Start with a blank level to choose another."));
    showPreview();
}

void NewMapDialog::showPreview() {
    constexpr int largestDrawnSide = 96;
    NewMapOptions shown = options();
    shown.size = {std::min(shown.size.width, largestDrawnSide), std::min(shown.size.height, largestDrawnSide)};
    const Map map = makeNewMap(shown);
    const QRectF level = toRect(map.levels.front().size);
    const QSizeF pixels = level.size().scaled(newMapPreviewSize, Qt::KeepAspectRatio) * devicePixelRatio();
    QImage picture = renderLevel(m_sprites, map, 0, level, pixels.width() / level.width());
    picture.setDevicePixelRatio(devicePixelRatio());
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setPixmap(QPixmap::fromImage(picture));
    m_goal->setText(translated(findGame(shown.game)->findMode(shown.mode)->goal));
}

} // namespace fuseyard
