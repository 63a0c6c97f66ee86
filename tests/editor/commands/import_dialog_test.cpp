#include "editor/dialogs/import_preview.h"
#include "tests/support/drawn_tmx.h"
#include "tests/support/editing.h"

#include <QCheckBox>
#include <QDialog>
#include <QPushButton>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks the questions about another editor's map.
class ImportDialogTest : public QObject {
    Q_OBJECT

    static QString writeMap(const Folder& folder) {
        return DrawnTmx()
            .layer("ground", {"        ", "        ", "        ", "        ", "########"})
            .layer("clouds", {" 22  22 ", "        ", "        ", "        ", "        "})
            .objects("things", tmxObject("player", {1, 3}) + tmxObject("exit", {6, 3}) + tmxObject("lamp", {4, 3}))
            .writeTo(folder);
    }

private slots:
    void thePreviewShowsWhereEachAnswerLetsPlayersGo() {
        User user;
        user.onNextDialog([](QWidget& dialog) {
            const auto closer = qScopeGuard([&] { dialog.close(); });
            const auto* preview = dialog.findChild<ImportPreview*>();
            QTRY_VERIFY(preview->shading());
            VERIFY_CONTAINS(preview->verdict(), "can be played");
            for (QCheckBox* layer : dialog.findChildren<QCheckBox*>())
                layer->setChecked(false);
            QTRY_VERIFY(preview->verdict().contains("no ground"));
        });
        user.window().open(writeMap(user.folder));
        QTRY_VERIFY(user.isEditing());
        QCOMPARE(user.document().layer().name, "ground");
        QVERIFY(!user.document().modified());
    }

    void theGameAndTheObjectsAreChosenInOneStep() {
        User user;
        user.onNextDialog([](QWidget& dialog) {
            fillField(dialog, "Game", "Top-down");
            fillField(dialog, "lamp", "Repair");
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.window().open(writeMap(user.folder));
        QTRY_VERIFY(user.isEditing() && user.document().modified());
        QCOMPARE(user.document().map().game, "topdown");
        QVERIFY(findNamed(user.document().prefabs(), user.document().level().objects->at(2).prefab));
        user.command("Undo");
        QCOMPARE(user.document().map().game, "platformer");
    }

    void answersForAnEarlierMapCanBeDeclined() {
        User user;
        user.onNextDialog([](QWidget& dialog) {
            fillField(dialog, "lamp", "Ladder");
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.window().open(writeMap(user.folder));
        QTRY_VERIFY(user.isEditing() && user.document().modified());

        const Folder other;
        int declined = 0;
        user.onNextDialog([&](QWidget& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>())
                if (button->text() == u"Use the guesses instead") {
                    button->click();
                    ++declined;
                }
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.window().open(writeMap(other));
        QTRY_COMPARE(declined, 1);
        QTRY_VERIFY(!user.document().modified());
    }
};

FUSEYARD_SUITE(ImportDialogTest);
#include "import_dialog_test.moc"
