#include "editor/dialogs/import_dialog.h"

#include "editor/dialogs/import_preview.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/map/implied.h"
#include "gamecore/rules/game.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <set>

namespace fuseyard {
namespace {

constexpr int importIconSide = 28;

/// Returns up to `most` entries, with the highest counts first.
template <typename Key>
std::vector<std::pair<Key, int>> mostFrequent(const std::map<Key, int>& counts, std::size_t most) {
    std::vector<std::pair<Key, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<Key, int>::second);
    sorted.resize(std::min(sorted.size(), most));
    return sorted;
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    return label;
}

void clearForm(QFormLayout& form) {
    while (form.rowCount() > 0)
        form.removeRow(0);
}

/// The figures that share one row of the dialog.
struct FigureGroup {
    int count = 0;
    QString kind = {};
    TileValue tile = 0;
    std::set<QString> choices = {};
};

/// Groups the figures by their kinds. Nameless ones that show different tiles are different things.
std::map<QString, FigureGroup> figureGroupsOf(const Map& map) {
    std::map<QString, std::set<TileValue>> tilesOfKinds;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            if (object.figure.name.isEmpty() && object.figure.tile != 0)
                tilesOfKinds[kindOf(object.figure)].insert(object.figure.tile & tile::idMask);
    std::map<QString, FigureGroup> groups;
    for (const Level& level : map.levels) {
        for (const Object& object : *level.objects) {
            const Figure& figure = object.figure;
            if (figure.shape.isEmpty())
                continue;
            const QString kind = kindOf(figure);
            const bool goesByTile = figure.tile != 0 && tilesOfKinds[kind].size() > 1;
            FigureGroup& group = groups[goesByTile ? kindAndTileOf(figure) : kind];
            ++group.count;
            group.kind = kind;
            group.tile = figure.tile;
            group.choices.insert(choiceOf(object));
        }
    }
    return groups;
}

void addFigureChoices(QComboBox& choice, const Map& map, std::span<const Prefab> prefabs, SpriteCache& sprites) {
    choice.addItem(phrase("(only drawn)"), QString());
    for (const Prefab& prefab : prefabs)
        if (!prefab.group.isEmpty())
            choice.addItem(QPixmap::fromImage(sprites.icon({prefab.sheet, prefab.animation}, importIconSide)),
                           prefab.label, prefab.name);
    const ImportTarget* target = findImportTarget(map.game);
    if (target)
        choice.addItem(phrase("Solid shape"), nameOfCollision(Collision::Solid));
    if (!target || !target->hasGravity())
        return;
    for (const auto& [label, collision] : {std::pair(phrase("One-way ledge"), Collision::OneWay),
                                           {phrase("Ladder"), Collision::Ladder},
                                           {phrase("Water"), Collision::Water},
                                           {phrase("Lava"), Collision::Lava},
                                           {phrase("Spiked shape"), Collision::Spikes},
                                           {phrase("Breakable blocks"), Collision::Breakable}})
        choice.addItem(label, nameOfCollision(collision));
}

/// Says which of the game's stronger movements the map has.
QString movementNoteFor(const Map& map) {
    const ImportTarget* target = findImportTarget(map.game);
    QString note;
    for (const Movement& movement : target ? target->strongerMovements() : std::vector<Movement>())
        if (std::ranges::includes(map.settings, movement.settings))
            note = phrase("Players need %1 here, so the map's settings give them that.", movement.description);
    return note;
}

} // namespace

ImportDialog::ImportDialog(Document& document, SpriteCache& sprites, const ImportChoices& start, QWidget* parent)
    : QDialog(parent), m_document(document), m_sprites(sprites), m_choices(start), m_guessed(document.map()),
      m_chosen(m_guessed) {
    setWindowTitle(tr("Make the map playable"));
    resize(960, 680);
    applyChoices(m_chosen, m_choices);
    auto* layout = new QVBoxLayout(this);
    QLabel* help =
        plainLabel(tr("The file does not say which game it is for, what is solid or what its objects are, so "
                      "Fuseyard has guessed. Correct what is wrong. Your answers are kept for the next map."),
                   this);
    help->setWordWrap(true);
    layout->addWidget(help);
    layout->addLayout(makeGameRow());
    if (m_chosen != m_guessed)
        layout->addWidget(makeRememberedNote());
    m_preview = new ImportPreview(m_chosen, document.levelIndex(), sprites, this);
    layout->addWidget(m_preview, 1);
    QLabel* verdict = plainLabel(m_preview->verdict(), this);
    verdict->setWordWrap(true);
    connect(m_preview, &ImportPreview::verdictChanged, verdict,
            [this, verdict] { verdict->setText(m_preview->verdict()); });
    layout->addWidget(verdict);
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns, 1);
    m_layers = addColumn(*columns, tr("Solid layers"));
    m_tiles = addColumn(*columns, tr("Their tiles"));
    m_kinds = addColumn(*columns, tr("Objects"));
    columns->setStretch(2, 4);
    listAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setFocus();
}

QFormLayout* ImportDialog::addColumn(QBoxLayout& columns, const QString& title) {
    auto* scroll = new QScrollArea(this);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(new QWidget(scroll));
    QLabel* heading = plainLabel(title, this);
    heading->setProperty("role", "heading");
    auto* column = new QVBoxLayout;
    column->addWidget(heading);
    column->addWidget(scroll);
    columns.addLayout(column, 2);
    auto* form = new QFormLayout(scroll->widget());
    form->setContentsMargins(0, 0, 8, 0);
    form->setVerticalSpacing(4);
    return form;
}

QBoxLayout* ImportDialog::makeGameRow() {
    auto* games = new QComboBox(this);
    games->setAccessibleName(tr("Game"));
    for (const ImportTarget* target : allImportTargets())
        games->addItem(findGame(target->game())->label(), target->game());
    games->setCurrentIndex(games->findData(m_guessed.game));
    // Prefabs that the designer has placed belong to their game.
    const auto isOwn = [](const Object& object) { return object.figure.shape.isEmpty(); };
    const auto hasOwn = [&](const Level& level) { return std::ranges::any_of(*level.objects, isOwn); };
    games->setEnabled(games->currentIndex() >= 0 && std::ranges::none_of(m_guessed.levels, hasOwn));
    connect(games, &QComboBox::currentIndexChanged, this,
            [this, games] { chooseGame(games->currentData().toString()); });
    m_movement = plainLabel({}, this);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Game"), this));
    row->addWidget(games);
    row->addWidget(m_movement, 1);
    return row;
}

QWidget* ImportDialog::makeRememberedNote() {
    auto* note = new QWidget(this);
    auto* forget = new QPushButton(tr("Use the guesses instead"), note);
    forget->setAutoDefault(false);
    connect(forget, &QPushButton::clicked, this, [this, note] {
        chooseGame(m_guessed.game);
        note->hide();
    });
    auto* row = new QHBoxLayout(note);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("Your answers for an earlier map have changed some of the guesses."), note));
    row->addWidget(forget);
    row->addStretch();
    return note;
}

/// What is solid from the side is a floor from above, so the answers for another game no longer hold.
void ImportDialog::chooseGame(const QString& game) {
    m_choices = {.game = game};
    m_guessed = m_document.map();
    applyChoices(m_guessed, m_choices);
    previewChoices();
    listAll();
}

const Level& ImportDialog::level() const {
    return at(m_chosen.levels, m_document.levelIndex());
}

void ImportDialog::listAll() {
    m_movement->setText(movementNoteFor(m_chosen));
    listLayers();
    listTiles();
    listKinds();
}

void ImportDialog::listLayers() {
    clearForm(*m_layers);
    std::set<QString> listed;
    for (const Layer& layer : level().layers) {
        if (layer.image || layer.rules || !listed.insert(layer.name).second)
            continue;
        const QString name = excerpt(layer.name).replace('&', "&&");
        auto* box =
            new QCheckBox(layer.collision ? phrase("%1 (%2)", name, nameOfCollision(*layer.collision)) : name, this);
        box->setChecked(layer.solid);
        connect(box, &QCheckBox::toggled, this, [this, key = layer.name](bool solid) {
            m_choices.solid[key] = solid;
            previewChoices();
            listTiles();
        });
        m_layers->insertRow(0, box);
    }
}

QLabel* ImportDialog::pictureOf(TileValue value) {
    auto* picture = new QLabel(this);
    picture->setFixedSize(importIconSide, importIconSide);
    const auto [tileset, tile, number] = m_chosen.tileOf(value);
    const QImage image = tileset ? m_sprites.sheetOf(*tileset).tile(tileset->placeOf(number)) : QImage();
    if (!image.isNull())
        picture->setPixmap(QPixmap::fromImage(image.scaled(importIconSide, importIconSide, Qt::KeepAspectRatio)));
    else if (tileset)
        picture->setNum(number);
    return picture;
}

void ImportDialog::listKinds() {
    constexpr std::size_t mostRows = 200;
    clearForm(*m_kinds);
    const std::map<QString, FigureGroup> groups = figureGroupsOf(m_chosen);
    const std::vector<Prefab> prefabs = builtin::prefabsFor(m_chosen).value_or(std::vector<Prefab>());
    std::map<QString, int> counts;
    for (const auto& [key, group] : groups)
        counts[key] = group.count;
    for (const auto& [key, count] : mostFrequent(counts, mostRows)) {
        const FigureGroup& group = groups.at(key);
        auto* choice = new QComboBox(this);
        choice->setAccessibleName(key);
        addFigureChoices(*choice, m_chosen, prefabs, m_sprites);
        choice->setPlaceholderText(tr("(several things)"));
        choice->setCurrentIndex(group.choices.size() == 1 ? choice->findData(*group.choices.begin()) : -1);
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, name = key] {
            m_choices.prefabs[name] = choice->currentData().toString();
            previewChoices();
        });
        auto* field = new QHBoxLayout;
        field->addWidget(pictureOf(group.tile));
        field->addWidget(choice, 1);
        const QString name = group.kind.isEmpty() ? tr("no type") : excerpt(group.kind).left(22);
        m_kinds->addRow(plainLabel(phrase("%1 (%2)", name, count), this), field);
    }
    if (groups.empty())
        m_kinds->addRow(plainLabel(tr("The map has none."), this));
}

void ImportDialog::listTiles() {
    clearForm(*m_tiles);
    std::map<TileValue, int> counts;
    for (const Layer& layer : level().layers)
        if (layer.solid && !layer.collision)
            layer.tiles.forEachChangedRun(TileGrid(layer.tiles.size()), [&](Cell, int length, TileValue value) {
                counts[value & tile::idMask] += length;
            });
    for (const auto& [id, count] : mostFrequent(counts, 60)) {
        const auto [tileset, tile, number] = m_chosen.tileOf(id);
        if (!tileset || !tileset->image || !tileset->path.isEmpty())
            continue;
        auto* choice = new QComboBox(this);
        choice->setAccessibleName(tileKey(*tileset, number));
        choice->setToolTip(tr("On %1 cells").arg(count));
        choice->addItems({collisionNames.begin(), collisionNames.end()});
        choice->setCurrentIndex(static_cast<int>(tile->collision));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, key = choice->accessibleName()](int index) {
            m_choices.tiles[key] = static_cast<Collision>(index);
            previewChoices();
        });
        m_tiles->addRow(pictureOf(id), choice);
    }
}

void ImportDialog::previewChoices() {
    m_chosen = m_guessed;
    applyChoices(m_chosen, m_choices);
    m_preview->setMap(m_chosen);
}

void ImportDialog::done(int result) {
    if (result == Accepted)
        m_document.edit(tr("Say what is solid, and what the objects are"),
                        [this](Map& map) { applyChoices(map, m_choices); });
    QDialog::done(result);
}

QVariantMap importChoicesToSettings(const ImportChoices& choices) {
    QVariantMap stored;
    for (const auto& [layer, solid] : choices.solid)
        stored["solid/" + layer] = solid;
    for (const auto& [kind, prefab] : choices.prefabs)
        stored["prefab/" + kind] = prefab;
    for (const auto& [key, collision] : choices.tiles)
        stored["tile/" + key] = collisionNames[static_cast<std::size_t>(collision)];
    return stored;
}

ImportChoices importChoicesFromSettings(const QVariantMap& stored) {
    const QStringList collisions(collisionNames.begin(), collisionNames.end());
    ImportChoices choices;
    for (const auto& [key, value] : stored.asKeyValueRange()) {
        const QString name = key.section(u'/', 1);
        if (key.startsWith("solid/"))
            choices.solid[name] = value.toBool();
        else if (key.startsWith("prefab/"))
            choices.prefabs[name] = value.toString();
        else if (collisions.contains(value.toString()))
            choices.tiles[name] = static_cast<Collision>(collisions.indexOf(value.toString()));
    }
    return choices;
}

} // namespace fuseyard
