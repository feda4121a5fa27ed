#include "ui/your_game/figures_form.h"

#include "core/limits.h"
#include "text/battle_words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/number_grid.h"

#include <QGridLayout>
#include <algorithm>
#include <ranges>

namespace albilande {

namespace {

/// The rows of the detail: every type, and any arm that has been given to one faction.
std::vector<Stock> detailRows(const Scenario& scenario, const std::vector<Stock>& detail) {
    std::vector<Stock> rows;
    for (const TroopId troop : scenario.troops.ids()) rows.push_back({.troop = troop});
    for (const Stock& stock : detail)
        if (const Stock row{.kind = stock.kind}; stock.kind && std::ranges::count(rows, row) == 0)
            rows.push_back(row);
    return rows;
}

/// Column 0 is the shared pool.
Stock detailCell(Stock row, std::size_t column) {
    if (column > 0) row.owner = idAt<FactionId>(column - 1);
    return row;
}

int unitsLike(const Stock& cell, const std::vector<Stock>& stock) {
    int units = 0;
    for (const Stock& each : stock)
        if (each.owner == cell.owner && each.troop == cell.troop && each.kind == cell.kind)
            units += each.units;
    return units;
}

std::vector<Stock> detailIn(NumberGrid& grid, const std::vector<Stock>& rows) {
    std::vector<Stock> detail;
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column < static_cast<std::size_t>(grid.columnCount());
             ++column) {
            Stock stock = detailCell(rows[row], column);
            stock.units = grid.number(row, column);
            if (stock.units > 0) detail.push_back(stock);
        }
    return detail;
}

} // namespace

FiguresForm::FiguresForm(const Scenario& scenario, const std::vector<Stock>& stock)
    : m_scenario(scenario), m_detailLabel(plainLabel({}, Tone::Soft)) {
    constexpr int kArmsInARow = 7;
    std::ranges::copy_if(stock, std::back_inserter(m_detail),
                         [](const Stock& each) { return each.troop || each.owner; });
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const FiguresByArm arms = figuresByArm(scenario, {.stock = stock});
    for (const TroopKind arm : arms | std::views::keys) {
        const auto [row, column] = std::div(static_cast<int>(m_arms.size()), kArmsInARow);
        const QString name = Words::capitalised(BattleWords::kindOf(arm));
        const int owned = unitsLike({.kind = arm}, stock);
        QSpinBox* units = numberBox(0, std::max(owned, limits::kUnitsOnTheTable), owned);
        units->setAccessibleName(tr("%1 owned").arg(name));
        units->setMinimumWidth(92);
        connect(units, &QSpinBox::valueChanged, this, &FiguresForm::edited);
        grid->addWidget(plainLabel(name), 2 * row, column);
        grid->addWidget(units, 2 * row + 1, column);
        m_arms[arm] = units;
    }
    auto* detail =
        new Button(tr("By type and faction…"), [this] { editDetail(); }, Button::Look::Quiet);
    setLayout(
        columnOf({rowOf({grid, Stretch(), columnOf({Stretch(), detail})}), m_detailLabel}, 4));
    showDetail();
}

std::vector<Stock> FiguresForm::stock() const {
    std::vector<Stock> all = m_detail;
    for (const auto& [arm, units] : m_arms)
        if (units->value() > 0) all.push_back({.units = units->value(), .kind = arm});
    return all;
}

QString FiguresForm::troopsOf(const Stock& stock) const {
    return stock.troop ? Words(m_scenario).of(*stock.troop)
                       : tr("Any %1").arg(BattleWords::kindOf(*stock.kind));
}

void FiguresForm::showDetail() {
    const Words words(m_scenario);
    std::vector<std::string> lines;
    lines.reserve(m_detail.size());
    for (const Stock& stock : m_detail)
        lines.push_back((stock.owner ? words.fill(tr("%1 %2 for %3"), stock.units, troopsOf(stock),
                                                  *stock.owner)
                                     : words.fill(tr("%1 %2"), stock.units, troopsOf(stock)))
                            .toStdString());
    showText(m_detailLabel,
             lines.empty() ? QString() : tr("And by type: %1.").arg(Words::of(lines)));
}

void FiguresForm::editDetail() {
    const std::vector<Stock> rows = detailRows(m_scenario, m_detail);
    QStringList owners{tr("Shared")};
    QStringList troops;
    for (const Faction& faction : m_scenario.factions) owners << Words::of(faction.name);
    for (const Stock& row : rows) troops << troopsOf(row);
    auto* grid = new NumberGrid(tr("Units owned"), troops, owners);
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column <= m_scenario.factions.size(); ++column)
            if (const int units = unitsLike(detailCell(rows[row], column), m_detail); units > 0)
                grid->setNumber(row, column, units);
    auto* form = new Form(this, tr("Your figures by type"),
                          tr("These count as well as those that you gave by arm. A faction's own "
                             "figures fight only for its side."));
    form->body()->addWidget(grid, 1);
    form->addKeepButton([this, grid, rows] {
        m_detail = detailIn(*grid, rows);
        showDetail();
        emit edited();
    });
    form->resize(880, 580);
    form->open();
}

} // namespace albilande
