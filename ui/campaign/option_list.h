#pragma once

#include "text/prompt.h"

#include <QWidget>

class QSpinBox;
class QTreeWidget;

namespace albilande {

/// A question's options as rows. A range of numbers is one row, with a box to enter the number.
class OptionList : public QWidget {
    Q_OBJECT

public:
    OptionList();

    void setOptions(const Question& question, const Prompt& prompt,
                    std::optional<std::size_t> choice);
    /// Begins a number, if one may be entered.
    bool typeNumber(const QString& digit);

signals:
    void chosen(std::size_t option);
    void taken(std::size_t option);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        std::size_t first = 0; ///< of its options
        std::size_t count = 1;
        std::optional<int> lowest{};
        QString label{};
        QString detail{};

        friend bool operator==(const Row&, const Row&) = default;
    };

    static std::vector<Row> rowsFor(const Question& question, const Prompt& prompt);
    void fill();
    std::size_t optionIn(int row) const;

    QTreeWidget* m_list;
    QSpinBox* m_number;
    std::vector<Row> m_rows;
    int m_range = -1; ///< the row whose number is in the box
};

} // namespace albilande
