#pragma once

#include "ui/battle/paragraphs.h"
#include "ui/battle/sheet_page.h"
#include "ui/battle/table_view.h"

namespace albilande {

/// The plan of the table, beside the steps of setting up and what the ground does.
class TablePage : public SheetPage {
    Q_OBJECT

public:
    explicit TablePage(Game& game);

    void present(const std::shared_ptr<const Briefing>& briefing, bool editable) override;

private:
    TableView* m_table;
    QWidget* m_tools = new QWidget;
    Paragraphs* m_setUp = new Paragraphs(tr("Setting up"), Paragraphs::Marks::Numbers);
    Paragraphs* m_weather = new Paragraphs(tr("Weather"));
    Paragraphs* m_terrain = new Paragraphs(tr("The ground"));
    Paragraphs* m_troops = new Paragraphs(tr("The troops"));
};

} // namespace albilande
