#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace fuseyard {

/// A bar that finds words in a text field as they are typed. Enter goes to the next place, and Shift+Enter back.
class FindBar final : public QWidget {
    Q_OBJECT

public:
    /// The bar is hidden until `open` is called.
    FindBar(QPlainTextEdit& text, QWidget* parent);

    /// Shows the bar and gives it the focus. Selected text becomes the words to find.
    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Direction : std::uint8_t { Here, Next, Previous };

    void findWords(Direction direction);

    QPlainTextEdit& m_text;
    QLineEdit* m_words;
    QLabel* m_result;
};

} // namespace fuseyard
