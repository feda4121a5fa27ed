#pragma once

#include <QWidget>

class QLineEdit;
class QTextBrowser;

namespace albilande {

/// The manual's reference to the language: the entries that bear on a line, or that are sought.
class ReferenceView : public QWidget {
    Q_OBJECT

public:
    ReferenceView();

    void follow(const QString& line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    QLineEdit* m_search;
    QTextBrowser* m_page;
    QString m_line;
    QString m_shown; ///< as HTML
};

} // namespace albilande
