#include "editor/dialogs/packing_permissions.h"

#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/assets/outside_files.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace fuseyard {
namespace {

constexpr QSize thumbnailSize(72, 72);

QString realPathOf(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

QIcon thumbnailOf(const QByteArray& bytes) {
    const QImage image = isUsablePicture(bytes) ? QImage::fromData(bytes) : QImage();
    // All thumbnails have the same size, so that the names line up.
    QPixmap thumbnail(thumbnailSize * 2);
    thumbnail.fill(Qt::transparent);
    QRect target({}, image.size().scaled(thumbnail.size(), Qt::KeepAspectRatio));
    target.moveCenter(thumbnail.rect().center());
    if (!image.isNull())
        QPainter(&thumbnail)
            .drawImage(target, image.scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return thumbnail;
}

/// Shows each outside file of a map as its picture, with the place that it really comes from.
class OutsideFilesDialog final : public QDialog {
public:
    OutsideFilesDialog(QWidget* parent, const Map& map, const QString& purpose, const QString& refusal)
        : QDialog(parent), m_always(new QCheckBox(phrase("Always allow the folders of these files"), this)) {
        setWindowTitle(phrase("Files from outside the map's folder"));
        auto* text =
            new QLabel(phrase("This map uses files from outside its folder.") + u' ' + purpose + "\n\n" +
                           phrase("Once you include them, they may be exported, hosted and recorded until you quit."),
                       this);
        text->setTextFormat(Qt::PlainText);
        text->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(this);
        buttons->addButton(phrase("Include Them"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
        buttons->addButton(refusal, QDialogButtonBox::RejectRole)->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(text);
        layout->addWidget(listOf(map));
        layout->addWidget(m_always);
        layout->addWidget(buttons);
        resize(560, 360);
    }

    bool allowsFolders() const { return m_always->isChecked(); }

private:
    QListWidget* listOf(const Map& map) {
        std::map<QString, QByteArray> pictures;
        for (const ImageFile& image : map.images())
            pictures[image.path] = image.bytes;
        auto* list = new QListWidget(this);
        list->setAccessibleName(windowTitle());
        list->setIconSize(thumbnailSize);
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setTextElideMode(Qt::ElideMiddle);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const QString& path : map.outsideFiles)
            new QListWidgetItem(thumbnailOf(pictures[path]), QDir::toNativeSeparators(realPathOf(path)), list);
        return list;
    }

    QCheckBox* m_always;
};

} // namespace

bool PackingPermissions::confirm(QWidget* parent, Map& map, const QString& purpose, OnRefusal onRefusal) {
    map.outsideFiles = filesOutside(map.outsideFiles, allowedPaths());
    if (map.outsideFiles.empty())
        return true;
    OutsideFilesDialog dialog(parent, map, purpose,
                              onRefusal == OnRefusal::Cancel ? phrase("Cancel") : phrase("Leave Them Out"));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    for (const QString& path : map.outsideFiles) {
        const QString real = realPathOf(path);
        if (real.isEmpty())
            continue;
        if (dialog.allowsFolders())
            m_folders << QFileInfo(real).path();
        else
            m_files << real;
    }
    map.outsideFiles.clear();
    m_folders.removeDuplicates();
    return true;
}

} // namespace fuseyard
