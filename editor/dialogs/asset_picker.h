#pragma once

#include "editor/dialogs/asset_request.h"
#include "editor/widgets/previewers.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace fuseyard {

class AssetList;

/// Lets a designer choose a picture or a sound from the built-in ones, the map's files or any other file, and shows or
/// plays it first. It changes neither the map nor its folder.
class AssetPicker final : public QDialog {
    Q_OBJECT

public:
    AssetPicker(const Document& document, AssetRequest request, Previewers previewers, QWidget* parent);
    ~AssetPicker() override;

    /// It is valid once the dialog was accepted.
    const AssetChoice& choice() const { return m_choice; }

private:
    QLayout* makeListColumn();
    QLayout* makePreviewColumn();
    QWidget* makeSpriteOptions();
    QWidget* makeButtons();
    void fillList();

    Result<AssetFile> fileNamed(const QString& name) const;
    QIcon iconOf(const QString& name) const;
    void select(const QString& name);
    void addFile();
    void chooseColour();

    void showSpriteOptions();
    void takeSpriteOptions();
    void enableScaleFields();
    void showDetails();
    void showFrame();
    void play();

    const Document& m_document;
    AssetRequest m_request;
    Previewers m_previewers;
    AssetChoice m_choice;
    std::map<QString, AssetFile> m_addedFiles;
    int m_frame = 0;
    QTimer m_frameTimer;

    QLineEdit* m_search;
    AssetList* m_list;
    QLabel* m_preview;
    QLabel* m_details;
    QSpinBox* m_frames;
    QCheckBox* m_stretched;
    QDoubleSpinBox* m_scale;
    QPushButton* m_ok = nullptr;
};

} // namespace fuseyard
