#pragma once

#include <QTextBrowser>

namespace fuseyard {

/// Shows a page of the manual, which is the project's Markdown files compiled into the program.
class ManualView final : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent);

    /// Returns the URLs of all pages, in the order in which the first page lists them.
    static QList<QUrl> pages();
    static QString markdownOf(const QUrl& page);

    /// The URL's fragment names a heading, as it does in a link between the files. Returns false if there is no such
    /// page or heading.
    bool showPage(const QUrl& url);
    const QUrl& page() const { return m_page; }

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    /// Gives the headings their anchors, the paragraphs their room, and the tables their padding.
    void typeset();

    QUrl m_page;
    QStringList m_anchors;
};

} // namespace fuseyard
