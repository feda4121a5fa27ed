#pragma once

#include "ui/statistics/figure_model.h"

#include <QTableView>

namespace albilande {

/// A table that fits its width, and is sorted by a click on a heading.
class FigureView : public QTableView {
public:
    using Opener = std::function<void(const FigureTable::Row&)>;

    /// `open` is for a double click on a row, or Enter.
    FigureView(std::shared_ptr<const FigureTable> table, std::shared_ptr<const Scenario> scenario,
               Opener open);

    FigureModel& figures() const { return *m_model; }
    /// Only as tall as its rows, up to so many.
    void fitRows(int most);
    void openCurrent();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FigureModel* m_model;
    Opener m_open;
    std::vector<int> m_wanted; ///< each column's width, if there were room
};

} // namespace albilande
