#pragma once

#include "ui/history/chronicle_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTreeView;

namespace albilande {

class Button;

/// What has happened, to read, search and click through. It and the timeline follow each other.
class ChronicleView : public QWidget {
    Q_OBJECT

public:
    explicit ChronicleView(Game& game);

    /// Shows only one place's history, until the next action.
    void showPlace(PlaceId place);
    void beginSearch();
    /// Returns whether there was a place or a search to clear.
    bool clearFilters();

signals:
    /// It has something to show, and should be brought to the front.
    void wanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refilter();
    void follow();
    void visit(const QModelIndex& index, bool open);

    Game& m_game;
    ChronicleModel m_model;
    std::optional<PlaceId> m_place;
    QLineEdit* m_search;
    QComboBox* m_subjects;
    Button* m_placeChip;
    QTreeView* m_list;
    bool m_leading = false; ///< it is moving the timeline, and need not follow it
};

} // namespace albilande
