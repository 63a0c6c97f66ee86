#include "editor/dialogs/asset_picker.h"
#include "editor/operations/levels.h"
#include "editor/operations/structure.h"
#include "editor/widgets/sound_preview.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/own_art.h"
#include "tests/support/editing.h"
#include "tests/support/media.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

using namespace fuseyard;
using namespace fuseyard::test;

/// Choosing art and sound in the editor, and editing front layers.
class AssetsTest : public QObject {
    Q_OBJECT

    /// Writes down what it is asked to play.
    class RecordedSounds final : public SoundPreview {
    public:
        Result<> playSound(const QString& name, const QByteArray& file) override { return note("sound", name, file); }
        Result<> playMusic(const QString& name, const QByteArray& file) override { return note("music", name, file); }
        void stop() override { heard << "stop"; }

        QStringList heard;

    private:
        Result<> note(const QString& kind, const QString& name, const QByteArray& file) {
            heard << QString("%1 %2 %3").arg(kind, name).arg(file.size());
            return {};
        }
    };

    const QByteArray m_strip = stripImage({16, 16}, {Qt::red, Qt::green, Qt::blue});
    const QByteArray m_song = noiseFile(400);
    SpriteCache m_sprites;

    template <typename Widget>
    static Widget& named(const QWidget& parent, const QString& name) {
        for (Widget* each : parent.findChildren<Widget*>())
            if (each->accessibleName() == name || each->property("text") == name)
                return *each;
        throw std::runtime_error("there is no " + name.toStdString());
    }
    static QPushButton& okOf(const QWidget& dialog) {
        return *dialog.findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly)
                    ->button(QDialogButtonBox::Ok);
    }
    static void choose(const QWidget& picker, const QString& label) {
        auto& list = named<QListWidget>(picker, "Choices");
        QListWidgetItem* item = list.findItems(label, Qt::MatchExactly).value(0);
        QVERIFY2(item, qPrintable(label));
        list.scrollToItem(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }
    static void willChoose(User& user, const QString& label) {
        user.onNextDialog([label](QWidget& picker) {
            choose(picker, label);
            okOf(picker).click();
        });
    }
    /// The button is pressed from the event loop, so that the handlers of the dialogs that follow can run.
    static void willPress(User& user, const QString& button) {
        user.onNextDialog([button](QWidget& picker) {
            QTimer::singleShot(0, &named<QPushButton>(picker, button), &QPushButton::click);
        });
    }
    static void willAdd(User& user, const QString& path) {
        willPress(user, "Add a File...");
        user.willChooseFile(path);
        user.onNextDialog([](QWidget& picker) { okOf(picker).click(); });
    }
    static void editIn(User& user, const Folder& folder, const Map& map) {
        must(saveMap(map, folder.filePath("map.fuse.yaml")));
        user.window().open(folder.filePath("map.fuse.yaml"));
    }
    static Document documentIn(const Folder& folder) {
        return {{.map = platformerMap({"P"}), .folder = folder.path()}, {}};
    }

private slots:
    void anAddedFileIsCopiedBesideTheMapAndReplacesNone() {
        const Folder folder;
        const Folder elsewhere;
        folder.write("song.wav", noiseFile(40));
        User user;
        editIn(user, folder, platformerMap({"P"}));
        willAdd(user, elsewhere.write("song.wav", m_song));
        user.click("Music");
        QCOMPARE(user.document().level().music, "song-2.wav");
        QCOMPARE(folder.read("song-2.wav"), m_song);
        QCOMPARE(folder.read("song.wav"), noiseFile(40));
        QCOMPARE(musicFileOf(user.document().map(), user.document().level()), m_song);
        QCOMPARE(user.document().history().count(), 1);
    }

    void cancellingThePickerCopiesNothing() {
        const Folder folder;
        const Folder elsewhere;
        User user;
        editIn(user, folder, platformerMap({"P"}));
        willPress(user, "Add a File...");
        user.willChooseFile(elsewhere.write("sky.png", m_strip));
        user.onNextDialog([](QWidget& picker) { picker.close(); });
        user.click("Backdrop");
        QVERIFY(!QFile::exists(folder.filePath("sky.png")));
        QVERIFY(!user.document().modified());
    }

    void aMapThatIsNotSavedYetKeepsItsFilesUntilItIs() {
        const Folder folder;
        const Folder elsewhere;
        const QByteArray hills = stripImage({32, 16}, {Qt::yellow});
        User user;
        user.edit(platformerMap({"P...", "...."}));
        willAdd(user, elsewhere.write("sky.png", m_strip));
        user.click("Backdrop");
        willAdd(user, elsewhere.write("hills.png", hills));
        user.click("Add an image layer");
        QCOMPARE(backdropFileOf(user.document().map(), user.document().level()), m_strip);
        user.willChooseFile(folder.filePath("map.fuse.yaml"));
        user.press(QKeySequence::Save);
        QVERIFY(!user.document().modified());
        QCOMPARE(folder.read("sky.png"), m_strip);
        QCOMPARE(folder.read("hills.png"), hills);
        VERIFY_CONTAINS(folder.read("map.fuse.yaml"), "image: {source: hills.png}");
        QVERIFY(!folder.read("map.fuse.yaml").contains("files:"));
        QVERIFY(user.document().map().files.empty());
        QCOMPARE(backdropFileOf(user.document().map(), user.document().level()), m_strip);
    }

    void savingInAnotherFolderTakesTheImagesOfLayersAlong() {
        const Folder folder;
        const Folder elsewhere;
        folder.write("art/hills.png", m_strip);
        User user;
        editIn(user, folder, platformerMap({"P...", "...."}));
        willChoose(user, "art/hills.png");
        user.command("image layer");
        user.willChooseFile(elsewhere.filePath("map.fuse.yaml"));
        user.press(QKeySequence("Ctrl+Shift+S"));
        QCOMPARE(elsewhere.read("art/hills.png"), m_strip);
        QCOMPARE(folder.read("art/hills.png"), m_strip);
        VERIFY_CONTAINS(elsewhere.read("map.fuse.yaml"), "image: {source: art/hills.png}");
        QVERIFY(!user.document().modified());
        QCOMPARE(user.document().layer().image.value_or(LayerImage()).file.path, elsewhere.filePath("art/hills.png"));
    }

    void aNewLayersPropertiesAreScrolledIntoView() {
        User user;
        user.edit(platformerMap({"P..."}));
        user.click("Add a layer");
        QTRY_VERIFY(!named<QAbstractButton>(user.window(), "In front").visibleRegion().isEmpty());
    }

    void aFileStaysPackedIfTheNewFolderHasAnotherOfItsName() {
        const Folder folder;
        folder.write("sky.png", "another");
        Map map = platformerMap({"P"});
        map.files = {{"sky.png", m_strip}, {"../up.png", m_strip}};
        QVERIFY(withFilesUnpacked(map, folder.path()) == map);
    }

    void aBackdropIsBuiltInAColourOrNone() {
        User user;
        user.edit(platformerMap({"P"}));
        willChoose(user, "castle");
        user.click("Backdrop");
        QCOMPARE(user.document().level().backdrop, "castle");
        willPress(user, "Colour...");
        user.onNextDialog([](QWidget& dialog) {
            qobject_cast<QColorDialog*>(&dialog)->setCurrentColor(QColor(0x10, 0x20, 0x30));
            okOf(dialog).click();
        });
        user.onNextDialog([](QWidget& picker) { okOf(picker).click(); });
        user.click("Backdrop");
        QCOMPARE(user.document().level().backdrop, "#102030");
        willChoose(user, "(none)");
        user.click("Backdrop");
        QCOMPARE(user.document().level().backdrop, "");
    }

    void anImageLayerIsAddedAtTheBackAndEdited() {
        const Folder folder;
        folder.write("hills.png", m_strip);
        folder.write("trees.png", stripImage({8, 8}, {Qt::green}));
        User user;
        editIn(user, folder, platformerMap({"P...", "...."}));
        willChoose(user, "hills.png");
        user.command("image layer");
        QCOMPARE(user.document().layerIndex(), 0);
        QCOMPARE(user.document().layer().name, "hills");
        QVERIFY(!user.document().layer().solid);
        QCOMPARE(user.document().layer().offset.y, 48.0);
        named<QAbstractButton>(user.window(), "Repeat across").click();
        willChoose(user, "trees.png");
        user.click("Image");
        const LayerImage image = user.document().layer().image.value_or(LayerImage());
        QVERIFY(image.repeatX);
        QCOMPARE(image.file.path, folder.filePath("trees.png"));
    }

    void aCharacterGetsAPictureWithItsFramesAndScaleAndOneForAnAnimation() {
        const Folder folder;
        folder.write("hero.png", m_strip);
        folder.write("run.png", m_strip);
        User user;
        editIn(user, folder, platformerMap({"P"}));
        willChoose(user, "hero.png");
        user.click("Jazz");
        willChoose(user, "run.png");
        user.click("Jazz: run");
        const Properties expected{{"art/jazz", "hero.png"},
                                  {"frames/hero", "3"},
                                  {"scale/hero", "2.75"},
                                  {"animation/hero/run", "run.png"},
                                  {"frames/run", "3"}};
        QVERIFY(user.document().map().properties == expected);
        QCOMPARE(user.document().history().count(), 2);
    }

    void aPastedObjectBringsTheScaleAndTheAnimationsOfItsPicture() {
        Map source = platformerMap({"H"});
        source.files = {{"imp.png", m_strip}, {"walk.png", m_strip}};
        source.properties = {{"scale/imp", "2"}, {"animation/imp/walk", "walk.png"}, {"frames/walk", "3"}};
        source.levels[0].objects.edit()[0].properties["art"] = "imp.png";
        Map target = platformerMap({"....", "...."});
        target.files["walk.png"] = stripImage({8, 8}, {Qt::red});
        User user;
        user.edit(source);
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        user.edit(target);
        user.press(QKeySequence::Paste);
        user.drag({{1, 1}});
        const Properties expected{{"scale/imp", "2"}, {"animation/imp/walk", "walk-2.png"}, {"frames/walk-2", "3"}};
        QVERIFY(user.document().map().properties == expected);
        QCOMPARE(user.document().map().files.at("walk-2.png"), m_strip);
    }

    void thePreviewOfAPictureIsAnimatedWithItsFrameCount() {
        const Folder folder;
        folder.write("gem.png", m_strip);
        const Document document = documentIn(folder);
        RecordedSounds sounds;
        AssetPicker picker(document, {.current = "gem", .subject = {{}, QRectF(0, 0, 24, 24)}}, {m_sprites, sounds},
                           nullptr);
        picker.show();
        const auto shown = [&] {
            const QImage image = named<QLabel>(picker, "Preview").pixmap().toImage();
            return image.pixelColor(image.rect().center());
        };
        VERIFY_CONTAINS(named<QLabel>(picker, "Details").text(), "3 frames");
        QCOMPARE(shown(), Qt::red);
        QTRY_COMPARE(shown(), Qt::blue);
        named<QSpinBox>(picker, "Frames").setValue(1);
        QCOMPARE(shown(), Qt::green);
        QCOMPARE(picker.choice().frames, 1);
    }

    void musicIsHeardWhenItIsSelectedUntilThePickerCloses() {
        const Folder folder;
        folder.write("song.wav", m_song);
        const Document document = documentIn(folder);
        RecordedSounds sounds;
        {
            AssetPicker picker(document,
                               {.kind = AssetRequest::Kind::Music, .noneLabel = "none", .builtIn = {"castle"}},
                               {m_sprites, sounds}, nullptr);
            picker.show();
            choose(picker, "song.wav");
            choose(picker, "castle");
        }
        QCOMPARE(sounds.heard, (QStringList{"music song.wav 444", "music castle 0", "stop"}));
    }

    void aFileThatCannotBeUsedIsRefusedWithItsReason() {
        const Folder folder;
        const Folder elsewhere;
        const Document document = documentIn(folder);
        const auto refusal = [&](const QString& path) { return errorOf(readFileToAdd(document, path, soundEndings)); };
        VERIFY_CONTAINS(refusal(elsewhere.write("song.mp3", "ID3")), ".wav .ogg .flac");
        VERIFY_CONTAINS(refusal(elsewhere.write("song.ogg", "ID3")), "is not a WAV, Ogg or FLAC file");
        QVERIFY(QFile::resize(elsewhere.write("long.wav", m_song), limits::attachedBytes + 1));
        VERIFY_CONTAINS(refusal(elsewhere.filePath("long.wav")), "48 MiB");

        Map full = platformerMap({"P"});
        full.nearby["long.wav"] = QByteArray(limits::attachedBytes, 'x');
        VERIFY_CONTAINS(errorOf(checkRoomFor(full, {"song.wav", m_song}, 0)), "limit of 48 MiB");
        QVERIFY(checkRoomFor(full, {"song.wav", m_song}, limits::attachedBytes));
    }

    void aLinkOutOfTheFolderIsNeitherOfferedNorWrittenThrough() {
        const Folder folder;
        const Folder elsewhere;
        QVERIFY(QFile::link(elsewhere.write("photo.png", m_strip), folder.filePath("photo.png")));
        QVERIFY(QFile::link(elsewhere.filePath("nothing.png"), folder.filePath("photo-2.png")));
        const Document document = documentIn(folder);
        QCOMPARE(assetNames(document, pictureEndings), QStringList());
        QVERIFY(!readAsset(document, "photo.png"));
        QCOMPARE(must(readFileToAdd(document, elsewhere.filePath("photo.png"), pictureEndings)).name, "photo-3.png");
    }

    void aDesignerSeesAndPicksThroughAFrontLayer() {
        Map map = platformerMap({"=..", "..."});
        map.levels[0].backdrop = "#0000ff";
        map.levels[0].layers.push_back(platformerMap({"###", "###"}).levels[0].layers.back());
        map.levels[0].layers.back().name = "Cover";
        const int cover = countOf(map.levels[0].layers) - 1;
        User user;
        user.edit(map);
        const int blueWhenOpaque = shownColour(user, {1, 1}).blue();
        named<QAbstractButton>(user.window(), "In front").click();
        QVERIFY(shownColour(user, {1, 1}).blue() > blueWhenOpaque + 50);
        user.drag({{0, 0}}, {}, Qt::RightButton);
        QCOMPARE(user.document().layerIndex(), cover);
        user.document().setLayerIndex(cover - 1);
        user.drag({{0, 0}}, {}, Qt::RightButton);
        QCOMPARE(user.document().layerIndex(), cover - 1);
    }

    void frontLayersAreUndoneCopiedAndGivenToNewLevels() {
        User user;
        user.edit(platformerMap({"#.."}));
        named<QAbstractButton>(user.window(), "In front").click();
        named<QAbstractButton>(user.window(), "Fades").click();
        QVERIFY(!user.document().layer().solid);
        user.document().history().undo();
        QVERIFY(!user.document().layer().fades);
        QVERIFY(user.document().layer().solid);
        user.document().history().redo();
        user.document().select({.cells = QRect(0, 0, 1, 1)});
        user.press(QKeySequence::Copy);
        addLevel(user.document());
        QCOMPARE(std::ranges::count(user.document().level().layers, true, &Layer::fades), 1);

        user.edit(platformerMap({"..."}));
        user.press(QKeySequence::Paste);
        user.drag({{1, 0}});
        const Layer& pasted = user.document().level().layers.back();
        QVERIFY(pasted.front);
        QVERIFY(pasted.fades);
        QVERIFY(pasted.tiles.at({1, 0}) != 0);
    }
};

FUSEYARD_SUITE(AssetsTest);
#include "assets_test.moc"
