#include "editor/dialogs/import_dialog.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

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

} // namespace

ImportDialog::ImportDialog(Document& document, SpriteCache& sprites, const ImportChoices& start, QWidget* parent)
    : QDialog(parent), m_document(document), m_sprites(sprites), m_choices(start) {
    setWindowTitle(tr("Make the map playable"));
    resize(820, 480);
    previewChoices();
    auto* layout = new QVBoxLayout(this);
    QLabel* help = plainLabel(tr("The file does not say which tiles are solid or what its objects are, so Fuseyard has "
                                 "guessed. Correct what is wrong. Your answers are kept for the next map."),
                              this);
    help->setWordWrap(true);
    layout->addWidget(help);
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns, 1);
    listLayers(*addColumn(*columns, tr("Solid layers")));
    m_tiles = addColumn(*columns, tr("Their tiles"));
    listTiles();
    listKinds(*addColumn(*columns, tr("Objects")));
    columns->setStretch(2, 3);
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

void ImportDialog::listLayers(QFormLayout& form) {
    std::set<QString> listed;
    for (const Layer& layer : m_document.level().layers) {
        if (layer.image || !listed.insert(layer.name).second)
            continue;
        auto* box = new QCheckBox(excerpt(layer.name).replace('&', "&&"), this);
        box->setChecked(layer.solid);
        connect(box, &QCheckBox::toggled, this, [this, name = layer.name](bool solid) {
            m_choices.solid[name] = solid;
            previewChoices();
            listTiles();
        });
        form.insertRow(0, box);
    }
}

void ImportDialog::listKinds(QFormLayout& form) {
    std::map<QString, int> counts;
    std::map<QString, QString> currentPrefabs;
    for (const Object& object : *m_document.level().objects) {
        if (object.figure.shape.isEmpty())
            continue;
        ++counts[kindOf(object.figure)];
        currentPrefabs[kindOf(object.figure)] = object.prefab;
    }
    for (const auto& [kind, count] : mostFrequent(counts, 200)) {
        auto* choice = new QComboBox(this);
        choice->setAccessibleName(kind);
        choice->addItem(tr("(only drawn)"), QString());
        for (const Prefab& prefab : m_document.prefabs())
            if (!prefab.group.isEmpty())
                choice->addItem(QPixmap::fromImage(m_sprites.icon({prefab.sheet, prefab.animation}, importIconSide)),
                                prefab.label, prefab.name);
        choice->setCurrentIndex(std::max(0, choice->findData(currentPrefabs[kind])));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, name = kind] {
            m_choices.prefabs[name] = choice->currentData().toString();
            previewChoices();
        });
        form.addRow(plainLabel(phrase("%1 (%2)", kind.isEmpty() ? tr("no type") : excerpt(kind).left(22), count), this),
                    choice);
    }
    if (counts.empty())
        form.addRow(plainLabel(tr("The map has none."), this));
}

void ImportDialog::listTiles() {
    while (m_tiles->rowCount() > 0)
        m_tiles->removeRow(0);
    std::map<TileValue, int> counts;
    for (const Layer& layer : m_document.level().layers)
        if (layer.solid)
            layer.tiles.forEachChangedRun(TileGrid(layer.tiles.size()), [&](Cell, int length, TileValue value) {
                counts[value & tile::idMask] += length;
            });
    for (const auto& [id, count] : mostFrequent(counts, 60)) {
        const auto [tileset, tile, number] = m_document.map().tileOf(id);
        if (!tileset || !tileset->image || !tileset->path.isEmpty())
            continue;
        auto* picture = new QLabel(this);
        const QImage image = m_sprites.sheetOf(*tileset).tile(tileset->placeOf(number));
        if (!image.isNull())
            picture->setPixmap(QPixmap::fromImage(image.scaled(importIconSide, importIconSide, Qt::KeepAspectRatio)));
        else
            picture->setNum(number);
        auto* choice = new QComboBox(this);
        choice->setAccessibleName(tileKey(*tileset, number));
        choice->setToolTip(tr("On %1 cells").arg(count));
        choice->addItems({collisionNames.begin(), collisionNames.end()});
        choice->setCurrentIndex(static_cast<int>(tile->collision));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, key = choice->accessibleName()](int index) {
            m_choices.tiles[key] = static_cast<Collision>(index);
            previewChoices();
        });
        m_tiles->addRow(picture, choice);
    }
}

void ImportDialog::previewChoices() {
    m_document.replaceGesture([this](Map& map) { applyChoices(map, m_choices, m_document.prefabs()); });
}

void ImportDialog::done(int result) {
    if (result == Accepted)
        m_document.commit(tr("Say what is solid, and what the objects are"));
    else
        m_document.revert();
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
