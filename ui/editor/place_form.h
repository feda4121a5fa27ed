#pragma once

#include "ui/editor/draft_list.h"
#include "ui/editor/drafting.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace albilande {

/// The place that is picked out: its name, and all else that the tables have of it. Enter goes on
/// to the next place, so a whole map is named without the mouse.
class PlaceForm : public QWidget {
    Q_OBJECT

public:
    PlaceForm(Drafting& drafting, bool running);

    void offerName();

signals:
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void moveOn(int by);
    QWidget* fieldFor(std::size_t column);
    void showValue(QWidget* field, const DraftColumn& column, std::size_t row) const;

    Drafting& m_drafting;
    bool m_running;
    std::vector<DraftColumn> m_columns;
    std::vector<QWidget*> m_widgets; ///< one for each column
    QLabel* m_heading;
    QLabel* m_count;
    QLineEdit* m_name;
    QLabel* m_help;
    QWidget* m_details;
    QFormLayout* m_fields;
};

} // namespace albilande
