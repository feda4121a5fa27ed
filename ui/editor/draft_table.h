#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

class QHBoxLayout;
class QTableView;

namespace albilande {

/// One column of a table over a list in the draft.
struct DraftColumn {
    using Choices = std::vector<std::pair<QString, Json>>;

    QString title;
    std::function<QString(const Json& draft, std::size_t row)> get;
    /// Throws Error for text that it cannot take. Absent if the column cannot be typed in.
    std::function<void(Json& draft, std::size_t row, const QString& text)> set{};
    std::function<QStringList(const Json& draft)> choices{};
    bool isColour = false;
    int width = 110;
    bool takesAnyText = false; ///< so it is kept at every key
};

struct DraftList {
    std::string key;
    QString title;
    QString help;
    std::function<std::vector<DraftColumn>(const Json& draft)> columns;
    /// Absent if rows cannot be added or removed here.
    std::function<void(Json& draft, const std::string& name)> add{};
};

/// A list of the draft's as a spreadsheet.
class DraftTable : public QWidget {
    Q_OBJECT

public:
    DraftTable(Drafting& drafting, DraftList list);

    const std::string& key() const { return m_list.key; }
    std::optional<std::size_t> currentRow() const;
    void showRow(std::size_t row);
    void addButton(QWidget* button);
    /// Adds a row for each, by the headings in the first if it has any, and otherwise in order.
    void paste(const QString& rows);

private:
    class Model;

    Drafting& m_drafting;
    DraftList m_list;
    Model* m_model;
    QTableView* m_view;
    QHBoxLayout* m_buttons;
};

} // namespace albilande
