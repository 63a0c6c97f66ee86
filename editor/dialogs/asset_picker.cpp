#include "editor/dialogs/asset_picker.h"

#include "editor/dialogs/asset_list.h"
#include "editor/dialogs/asset_previews.h"
#include "editor/dialogs/dialogs.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/sound_preview.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/map/own_art.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace fuseyard {
namespace {

constexpr QSize previewSize(384, 240);

QString sentenceOf(const Diagnostic& error) {
    const QString text = error.toString();
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

AssetPicker::AssetPicker(const Document& document, AssetRequest request, Previewers previewers, QWidget* parent)
    : QDialog(parent), m_document(document), m_request(std::move(request)), m_previewers(previewers),
      m_search(new QLineEdit(this)), m_list(new AssetList([this](const QString& name) { return iconOf(name); }, this)),
      m_preview(new QLabel(this)), m_details(new QLabel(this)), m_frames(new QSpinBox(this)),
      m_stretched(new QCheckBox(tr("Stretch it over the hitbox"), this)), m_scale(new QDoubleSpinBox(this)) {
    setWindowTitle(m_request.title);
    auto* grid = new QGridLayout(this);
    grid->addLayout(makeListColumn(), 0, 0);
    grid->addLayout(makePreviewColumn(), 0, 1);
    grid->addWidget(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    resize(740, 480);

    constexpr int millisecondsPerFrame = 1000 / frameAt(ticksPerSecond);
    m_frameTimer.setInterval(millisecondsPerFrame);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        ++m_frame;
        showFrame();
    });
    connect(m_list, &AssetList::nameSelected, this, &AssetPicker::select);
    connect(m_list, &QListWidget::itemDoubleClicked, m_ok, &QPushButton::click);
    fillList();
}

AssetPicker::~AssetPicker() {
    m_previewers.sounds.stop();
}

QLayout* AssetPicker::makeListColumn() {
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_list->setAccessibleName(tr("Choices"));
    connect(m_search, &QLineEdit::textChanged, m_list, &AssetList::filter);
    auto* column = new QVBoxLayout;
    column->addWidget(m_search);
    column->addWidget(m_list);
    return column;
}

QLayout* AssetPicker::makePreviewColumn() {
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(previewSize);
    m_preview->setVisible(!m_request.isAudible());
    m_details->setAccessibleName(tr("Details"));
    m_details->setTextFormat(Qt::PlainText);
    m_details->setWordWrap(true);
    m_details->setFixedWidth(previewSize.width());
    auto* column = new QVBoxLayout;
    column->addWidget(m_preview);
    if (m_request.isAudible()) {
        auto* playButton = new QPushButton(themedIcon("play"), tr("Play"), this);
        auto* stopButton = new QPushButton(themedIcon("stop"), tr("Stop"), this);
        connect(playButton, &QPushButton::clicked, this, [this] { m_list->select(m_choice.file.name); });
        connect(stopButton, &QPushButton::clicked, this, [this] { m_previewers.sounds.stop(); });
        auto* buttons = new QHBoxLayout;
        for (QPushButton* button : {playButton, stopButton}) {
            button->setAutoDefault(false);
            buttons->addWidget(button);
        }
        column->addLayout(buttons);
    }
    column->addWidget(m_details);
    column->addWidget(makeSpriteOptions());
    column->addStretch();
    return column;
}

QWidget* AssetPicker::makeSpriteOptions() {
    m_frames->setRange(1, mostPictureFrames);
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->setToolTip(tr("How many frames lie side by side in the picture"));
    m_scale->setRange(0.01, largestPictureScale);
    m_scale->setSingleStep(0.1);
    m_scale->setAccessibleName(tr("Scale"));
    m_scale->setToolTip(tr("How many pixels of the map one pixel of the picture covers"));
    m_frames->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_scale->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(m_frames, &QSpinBox::valueChanged, this, &AssetPicker::takeSpriteOptions);
    connect(m_stretched, &QCheckBox::toggled, this, &AssetPicker::takeSpriteOptions);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &AssetPicker::takeSpriteOptions);
    auto* options = new QWidget(this);
    auto* form = new QFormLayout(options);
    form->setContentsMargins({});
    form->addRow(tr("Frames"), m_frames);
    form->addRow(tr("Scale"), m_scale);
    form->addRow(m_stretched);
    options->hide();
    return options;
}

QWidget* AssetPicker::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    setWhyDisabled(*m_ok, tr("Choose one from the list first."));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto addButton = [&](const QString& label, void (AssetPicker::*onClicked)()) {
        QPushButton* button = buttons->addButton(label, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, onClicked);
    };
    addButton(tr("Add a File..."), &AssetPicker::addFile);
    if (m_request.kind == AssetRequest::Kind::Backdrop)
        addButton(tr("Colour..."), &AssetPicker::chooseColour);
    return buttons;
}

void AssetPicker::fillList() {
    const QStringList own = assetNames(m_document, m_request.endings());
    if (!m_request.noneLabel.isEmpty())
        m_list->addNone(m_request.noneLabel);
    m_list->addGroup(tr("This map's files"), own);
    m_list->addGroup(tr("Built in"), m_request.builtIn);
    // An object's art or sound may lack its ending.
    if (m_request.kind == AssetRequest::Kind::Sprite || m_request.kind == AssetRequest::Kind::Sound)
        for (const char* ending : m_request.endings())
            if (own.contains(m_request.current + ending))
                m_request.current += ending;
    if (!m_request.current.isEmpty() || !m_request.noneLabel.isEmpty()) {
        m_list->select(m_request.current);
        return;
    }
    showFrame();
    m_details->setText(tr("Choose one of the map's files, or add a file."));
}

Result<AssetFile> AssetPicker::fileNamed(const QString& name) const {
    if (const auto added = m_addedFiles.find(name); added != m_addedFiles.end())
        return added->second;
    const bool isColour =
        m_request.kind == AssetRequest::Kind::Backdrop && name.startsWith(u'#') && QColor::isValidColorName(name);
    if (name.isEmpty() || isColour || m_request.builtIn.contains(name))
        return AssetFile{name};
    return readAsset(m_document, name);
}

QIcon AssetPicker::iconOf(const QString& name) const {
    const int side = qRound(m_list->iconSize().width() * devicePixelRatio());
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (m_request.isAudible() || name.isEmpty())
        return QPixmap::fromImage(image);
    if (const Result<AssetFile> file = fileNamed(name))
        image = assetThumbnail(m_previewers.sprites, m_request, *file, side);
    return QPixmap::fromImage(image);
}

void AssetPicker::select(const QString& name) {
    const Map& map = m_document.map();
    const Result<AssetFile> file = fileNamed(name);
    m_choice = {file.value_or(AssetFile{name})};
    const bool isSpriteFile = m_request.kind == AssetRequest::Kind::Sprite && !m_choice.file.bytes.isEmpty();
    if (isSpriteFile)
        m_choice = withSpriteDefaults(map, m_request, m_choice.file);
    m_frames->parentWidget()->setVisible(isSpriteFile);
    if (isSpriteFile)
        showSpriteOptions();
    m_frame = 0;
    showFrame();
    showDetails();

    const qsizetype replacedBytes = fileNamed(m_request.current).value_or(AssetFile()).bytes.size();
    const Result<> usable =
        file.and_then([&](const AssetFile& read) { return checkRoomFor(map, read, replacedBytes); });
    setWhyDisabled(*m_ok, usable ? QString() : tr("This file cannot be used, for the reason above."));
    if (!usable) {
        m_previewers.sounds.stop();
        m_details->setText(sentenceOf(usable.error()));
    } else if (m_request.isAudible() && isVisible()) {
        play();
    }
}

void AssetPicker::addFile() {
    QStringList patterns;
    for (const char* ending : m_request.endings())
        patterns << u'*' + QString(ending);
    const QString kind = m_request.isAudible() ? tr("Sounds (%1)") : tr("Images (%1)");
    const QString path = askFileToOpen(this, tr("Add a file to the map"), kind.arg(patterns.join(u' ')));
    if (path.isEmpty())
        return;
    const Result<AssetFile> file = readFileToAdd(m_document, path, m_request.endings());
    if (!file) {
        showError(this, tr("The file cannot be added."), file.error());
        return;
    }
    m_addedFiles[file->name] = *file;
    m_search->clear();
    m_list->select(file->name);
    m_ok->setFocus();
}

void AssetPicker::chooseColour() {
    const QString& name = m_choice.file.name;
    const QColor colour = QColorDialog::getColor(QColor::fromString(name.startsWith(u'#') ? name : "#6cc8ff"), this);
    if (!colour.isValid())
        return;
    m_search->clear();
    m_list->select(colour.name());
    m_ok->setFocus();
}

void AssetPicker::showSpriteOptions() {
    const std::array blockers{QSignalBlocker(m_frames), QSignalBlocker(m_stretched), QSignalBlocker(m_scale)};
    const bool isStretched = m_choice.scale == 0;
    m_frames->setValue(m_choice.frames);
    m_stretched->setChecked(isStretched);
    m_scale->setValue(isStretched ? fittingScale(m_document.map(), m_request, m_choice.file) : m_choice.scale);
    enableScaleFields();
}

void AssetPicker::enableScaleFields() {
    const QString whyFixed = m_request.fixedScale ? tr("An animation has the scale of the main image.") : QString();
    setWhyDisabled(*m_stretched, whyFixed);
    setWhyDisabled(*m_scale, whyFixed.isEmpty() && m_stretched->isChecked()
                                 ? tr("The image is stretched over the hitbox.")
                                 : whyFixed);
}

void AssetPicker::takeSpriteOptions() {
    m_choice.frames = m_frames->value();
    m_choice.scale = m_request.fixedScale.value_or(m_stretched->isChecked() ? 0 : m_scale->value());
    enableScaleFields();
    showFrame();
    showDetails();
}

void AssetPicker::showDetails() {
    const AssetFile& file = m_choice.file;
    QStringList sentences;
    if (const GridSize pixels = imageSizeOf(file.bytes); !m_request.isAudible() && pixels.area() > 0)
        sentences << tr("%1 × %2 pixels.").arg(pixels.width).arg(pixels.height);
    if (const int frames = previewFrameCount(m_previewers.sprites, m_document.map(), m_request, m_choice); frames > 1)
        sentences << tr("%1 frames.").arg(frames);
    if (!file.bytes.isEmpty())
        sentences << locale().formattedDataSize(file.bytes.size(), 1) + u'.';
    if (file.isNew)
        sentences << (m_document.sharing()            ? tr("It will be copied into the shared map.")
                      : m_document.folder().isEmpty() ? tr("It will be copied beside the map when you save the map.")
                                                      : tr("It will be copied beside the map."));
    m_details->setText(sentences.join(u' '));
}

void AssetPicker::showFrame() {
    if (m_request.isAudible())
        return;
    const Map& map = m_document.map();
    QImage image =
        previewFrame(m_previewers.sprites, map, m_request, m_choice, m_frame, previewSize * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(image));
    if (previewFrameCount(m_previewers.sprites, map, m_request, m_choice) < 2)
        m_frameTimer.stop();
    else if (!m_frameTimer.isActive())
        m_frameTimer.start();
}

void AssetPicker::play() {
    const AssetFile& file = m_choice.file;
    SoundPreview& sounds = m_previewers.sounds;
    if (file.name.isEmpty()) {
        sounds.stop();
        return;
    }
    const Result<> heard = m_request.kind == AssetRequest::Kind::Music ? sounds.playMusic(file.name, file.bytes)
                                                                       : sounds.playSound(file.name, file.bytes);
    if (!heard)
        m_details->setText(
            (m_details->text() + u' ' + tr("It cannot be played: %1").arg(heard.error().toString())).trimmed());
}

} // namespace fuseyard
