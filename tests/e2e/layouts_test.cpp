#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

#include <QLineEdit>
#include <QWindow>

using namespace fuseyard;
using namespace fuseyard::test;

/// The window under a Russian layout, whose keys come with the scan codes of X11 and Wayland.
class LayoutsTest : public QObject {
    Q_OBJECT

    static void type(User& user, QChar letter, quint32 scanCode) {
        user.activate();
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, letter.toUpper().unicode(), {}, scanCode, 0, 0, letter);
            QCoreApplication::sendEvent(user.window().windowHandle(), &event);
        }
    }

private slots:
    void aLetterKeyPlays() {
        User user;
        user.window().play(must(buildContent(bombeirbMap({{"P..."}}))));
        QTRY_VERIFY(user.world().tick > 0);
        type(user, u'в', 40);
        QTRY_COMPARE(sketch(user.world()), ".P..");
    }

    void aLetterChoosesAToolUnlessAFieldTakesIt() {
        User user;
        user.edit(platformerMap({"...", "P.."}));
        user.canvas().setFocus();
        type(user, u'у', 26);
        QCOMPARE(user.window().editor().toolbox().kind(), ToolKind::Eraser);

        user.press(Qt::CTRL | Qt::Key_F);
        const auto* search = qobject_cast<QLineEdit*>(user.window().focusWidget());
        QVERIFY(search);
        type(user, u'и', 56);
        QCOMPARE(search->text(), "и");
        QCOMPARE(user.window().editor().toolbox().kind(), ToolKind::Eraser);
    }
};

FUSEYARD_SUITE(LayoutsTest);
#include "layouts_test.moc"
