#include "editor/dialogs/new_map_dialog.h"

#include "editor/generation/generated_preview.h"
#include "editor/generation/recipe_fields.h"
#include "editor/widgets/availability.h"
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
#include <QResizeEvent>
#include <QSpinBox>

namespace fuseyard {
namespace {

constexpr QSize newMapPreviewSize(400, 225);
constexpr QSize generatedPreviewSize(480, 290);

} // namespace

NewMapDialog::NewMapDialog(SpriteCache& sprites, QWidget* parent)
    : QDialog(parent), m_sprites(sprites), m_name(new QLineEdit(tr("New map"), this)), m_game(new QComboBox(this)),
      m_mode(new QComboBox(this)), m_contents(new QComboBox(this)), m_theme(new QComboBox(this)),
      m_players(new QSpinBox(this)), m_width(new QSpinBox(this)), m_height(new QSpinBox(this)),
      m_preview(new QLabel(this)), m_goal(new QLabel(this)),
      m_generated(new GeneratedPreview(sprites, generatedPreviewSize, this)) {
    setWindowTitle(tr("New Map"));
    m_name->setMaxLength(limits::shownText);
    m_name->selectAll();
    for (const Game* game : allGames())
        m_game->addItem(game->label(), QString(game->name()));
    // They are in the order of `Contents`.
    m_contents->addItems({tr("A small example"), tr("A blank level"), tr("A generated map")});
    layOut();
    showModes();

    connect(m_game, &QComboBox::activated, this, &NewMapDialog::showModes);
    connect(m_mode, &QComboBox::activated, this, &NewMapDialog::showDefaults);
    connect(m_contents, &QComboBox::activated, this, &NewMapDialog::showDefaults);
    connect(m_theme, &QComboBox::activated, this, &NewMapDialog::showPreview);
    // These are queued, so that they come after `showDefaults` has set all the fields.
    for (const QSpinBox* number : {m_players, m_width, m_height})
        connect(number, &QSpinBox::valueChanged, this, &NewMapDialog::showPreview, Qt::QueuedConnection);
    connect(m_recipe, &RecipeFields::changed, this, &NewMapDialog::showPreview, Qt::QueuedConnection);
    connect(m_generated, &GeneratedPreview::changed, this, &NewMapDialog::followGeneratedMap);
    connect(m_name, &QLineEdit::textEdited, this, [this] { m_isNamedByDesigner = true; });
}

void NewMapDialog::layOut() {
    m_form = new QFormLayout;
    m_form->setHorizontalSpacing(12);
    m_form->setVerticalSpacing(10);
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
        m_form->addRow(label, field);
    }
    m_recipe = new RecipeFields(*m_form, *this);
    for (QSpinBox* number : {m_players, m_width, m_height})
        number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_preview->setFixedSize(newMapPreviewSize);
    m_goal->setWordWrap(true);
    m_goal->setAlignment(Qt::AlignTop);
    m_goal->setFixedSize(newMapPreviewSize.width(), 3 * fontMetrics().lineSpacing());
    m_goal->setProperty("role", "hint");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setHorizontalSpacing(20);
    layout->addLayout(m_form, 0, 0, 2, 1);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_generated, 0, 1);
    layout->addWidget(m_goal, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
}

void NewMapDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    if (!isVisible() || !event->oldSize().isValid())
        return;
    const QSize growth = event->size() - event->oldSize();
    move(pos() - QPoint(growth.width(), growth.height()) / 2);
}

NewMapDialog::Contents NewMapDialog::contents() const {
    return static_cast<Contents>(m_contents->currentIndex());
}

Map NewMapDialog::map() const {
    if (contents() != Contents::Generated)
        return makeNewMap(options());
    Q_ASSERT(m_generated->map());
    Map map = *m_generated->map();
    map.name = options().name;
    return map;
}

void NewMapDialog::accept() {
    // A change of a field may still be queued.
    if (contents() == Contents::Generated)
        showPreview();
    if (contents() != Contents::Generated || m_generated->map())
        QDialog::accept();
    else
        m_acceptsWhenGenerated = m_generated->conflict().isEmpty();
}

void NewMapDialog::followGeneratedMap() {
    const Map* generated = m_generated->map();
    setWhyDisabled(*m_create, m_generated->conflict());
    const QString usualName = generated ? generated->name : tr("New map");
    if (!m_isNamedByDesigner && m_name->text() != usualName) {
        m_name->setText(usualName);
        if (m_name->hasFocus())
            m_name->selectAll();
    }
    // Another recipe or a conflict takes the wish back.
    if (std::exchange(m_acceptsWhenGenerated, false) && generated)
        QDialog::accept();
}

NewMapOptions NewMapDialog::options() const {
    const QString name = m_name->text().simplified();
    return {.name = name.isEmpty() ? tr("New map") : name,
            .game = m_game->currentData().toString(),
            .mode = m_mode->currentData().toString(),
            .theme = m_theme->currentData().toString(),
            .players = m_players->value(),
            .isBlank = contents() == Contents::Blank,
            .size = {m_width->value(), m_height->value()}};
}

void NewMapDialog::showModes() {
    const QString game = m_game->currentData().toString();
    m_mode->clear();
    for (const Mode* mode : findGame(game)->modes())
        m_mode->addItem(translated(mode->label), QString(mode->name));
    m_theme->clear();
    showDefaults();
}

void NewMapDialog::showThemes() {
    const NewMapOptions chosen = options();
    const generation::Generator* generator =
        contents() == Contents::Generated ? generation::findGenerator(chosen.mode) : nullptr;
    const QStringList themes = generator ? generator->choices().themes : themesOf(chosen.game);
    m_theme->clear();
    for (const QString& theme : themes) {
        const Result<Tileset> tileset = builtin::tileset(theme);
        m_theme->addItem(tileset ? translated(qUtf8Printable(tileset->label)) : theme, theme);
    }
    if (generator && !themes.isEmpty())
        m_theme->addItem(tr("Chosen by the seed"), QString());
    m_theme->setCurrentIndex(std::max(0, m_theme->findData(chosen.theme)));
    setWhyDisabled(*m_theme, themes.isEmpty() ? tr("This game has only one look.") : QString());
}

void NewMapDialog::showDefaults() {
    const NewMapOptions chosen = options();
    const bool isGenerated = contents() == Contents::Generated;
    NewMapOptions defaults = defaultOptions(chosen.game, chosen.mode, chosen.isBlank);
    m_players->setRange(findGame(chosen.game)->findMode(chosen.mode)->leastPlayers, mostPlayersOf(defaults));
    m_players->setValue(defaults.players);
    if (isGenerated) {
        // A mode without a generator has no choices, and the preview says so.
        const generation::Generator* generator = generation::findGenerator(chosen.mode);
        const generation::Choices choices =
            generator ? generator->choices() : generation::Choices{defaults.size, {}, {}};
        m_recipe->offer(choices);
        defaults.size = choices.usualSize;
    }
    // The generator names its own limits.
    const GridSize smallest = isGenerated ? GridSize{1, 1} : NewMapOptions::smallestSize;
    m_width->setRange(smallest.width, limits::levelSide);
    m_height->setRange(smallest.height, limits::levelSide);
    m_width->setValue(defaults.size.width);
    m_height->setValue(defaults.size.height);
    for (QSpinBox* side : {m_width, m_height})
        setWhyDisabled(*side, contents() != Contents::Example
                                  ? QString()
                                  : tr("The example has this size. Start with a blank level to choose another."));
    m_form->setRowVisible(m_players, !isGenerated);
    m_recipe->setVisible(isGenerated);
    m_preview->setVisible(!isGenerated);
    m_generated->setVisible(isGenerated);
    showThemes();
    showPreview();
}

void NewMapDialog::showPreview() {
    constexpr int largestDrawnSide = 96;
    NewMapOptions shown = options();
    m_goal->setText(translated(findGame(shown.game)->findMode(shown.mode)->goal));
    if (contents() == Contents::Generated) {
        m_generated->setRecipe(
            m_recipe->filledIn({.game = shown.game, .mode = shown.mode, .size = shown.size, .theme = shown.theme}));
        return;
    }
    m_generated->clear();
    followGeneratedMap();
    shown.size = {std::min(shown.size.width, largestDrawnSide), std::min(shown.size.height, largestDrawnSide)};
    const Map map = makeNewMap(shown);
    const QRectF level = toRect(map.levels.front().size);
    const QSizeF pixels = level.size().scaled(newMapPreviewSize, Qt::KeepAspectRatio) * devicePixelRatio();
    QImage picture = renderLevel(m_sprites, map, 0, level, pixels.width() / level.width());
    picture.setDevicePixelRatio(devicePixelRatio());
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setPixmap(QPixmap::fromImage(picture));
}

} // namespace fuseyard
