#include "gamecore/formats/builtin.h"
#include "tests/support/user.h"

#include <QQuickItem>
#include <QQuickWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// The start page, whose maps are read in the background and whose pictures follow its first frame.
class StartPageTest : public QObject {
    Q_OBJECT

    /// Counts the images from one provider that are ready to be drawn.
    static qsizetype picturesIn(const QQuickItem& item, const QString& provider) {
        const bool isReady = item.property("source").toUrl().host() == provider && item.property("progress") == 1.0;
        qsizetype count = isReady && item.implicitWidth() > 1 ? 1 : 0;
        for (const QQuickItem* child : item.childItems())
            count += picturesIn(*child, provider);
        return count;
    }

private slots:
    void theBannerAndEveryBuiltInMapGetTheirPictures() {
        User user;
        const QQuickItem& page = *qobject_cast<QQuickWidget*>(user.window().currentWidget())->rootObject();
        QTRY_COMPARE(picturesIn(page, "map"), builtin::mapNames().size());
        QTRY_COMPARE(picturesIn(page, "banner"), 1);
    }
};

FUSEYARD_SUITE(StartPageTest);
#include "start_page_test.moc"
