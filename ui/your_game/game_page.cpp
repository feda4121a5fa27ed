#include "ui/your_game/game_page.h"

#include "campaign/game_line.h"
#include "core/limits.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "text/words.h"
#include "ui/your_game/figures_form.h"
#include "ui/your_game/table_sketch.h"

#include <QCheckBox>
#include <algorithm>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

/// As tables are sold, so that 3 feet is 90 cm.
TableSize measuredIn(const TableSize& table, bool metric) {
    constexpr double kCentimetres = 2.5;
    if (table.metric == metric) return table;
    const double factor = metric ? kCentimetres : 1 / kCentimetres;
    return {qRound(table.width * factor), qRound(table.depth * factor), metric};
}

} // namespace

GamePage::GamePage(QWidget* parent, std::shared_ptr<const Scenario> scenario, const Outfit& outfit)
    : Form(parent, tr("Your game"),
           tr("What do you play on your table? Every briefing is fitted to it, whatever rules you "
              "use. It is kept for your next campaign, and is always in the Campaign menu.")),
      m_scenario(std::move(scenario)),
      m_morale(new QCheckBox(tr("My rules have morale tests"))),
      m_figures(new FiguresForm(*m_scenario, outfit.collection.stock)),
      m_sketch(new Painted(
          [this](QPainter& painter, const QRectF& box) {
              paintTableSketch(painter, box, *m_scenario, this->outfit());
          },
          {350, 236})) {
    m_sketch->setAccessibleName(tr("A picture of your table"));
    body()->addLayout(presetRow());
    body()->addWidget(divider(Qt::Horizontal));
    QHBoxLayout* middle = rowOf({gameFields(), m_sketch}, 24);
    middle->setStretch(0, 1);
    body()->addLayout(middle);
    body()->addLayout(
        columnOf({headingLabel(tr("The units that you own"), 19), m_limit, m_figures}, 3));
    body()->addStretch(1);
    setMinimumWidth(860);
    setGame(outfit.game, outfit.collection.scale);

    for (QSpinBox* box : {m_units, m_scale, m_hits, m_width, m_depth, m_columns})
        connect(box, &QSpinBox::valueChanged, this, &GamePage::refresh);
    connect(m_grid, &QComboBox::currentIndexChanged, this, &GamePage::refresh);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &GamePage::changeMeasure);
    connect(m_figures, &FiguresForm::edited, this, &GamePage::refresh);
}

QLayout* GamePage::presetRow() {
    const Json games = parseJson(readFile(":/data/stock/games.json", limits::kFileBytes));
    QHBoxLayout* row = rowOf({});
    for (const JsonCursor list(games); const JsonCursor& each : list.items()) {
        const SetGame preset = readGame(each["game"]);
        const QString about = Words::of(each["about"].text());
        auto* button = new Button(Words::of(each["name"].text()),
                                  [this, preset] { setGame(gameOf(preset), Collection().scale); });
        button->setCheckable(true);
        button->setAccessibleDescription(about);
        button->ignoreSpace(); // the page may have come up under a finger that is playing on
        QLabel* description = plainLabel(about, Tone::Soft);
        description->setAlignment(Qt::AlignHCenter);
        row->addLayout(columnOf({button, description}, 2), 1);
        m_presets.emplace_back(preset, button);
    }
    return row;
}

QLayout* GamePage::gameFields() {
    m_units->setSpecialValueText(tr("As rolled"));
    m_scale->setSuffix(tr("% of them"));
    m_scale->setSingleStep(10);
    m_hits->setSpecialValueText(tr("None"));
    m_columns->setSuffix(tr(" across"));
    for (const auto& [field, name] : std::initializer_list<std::pair<QWidget*, QString>>{
             {m_units, tr("Units a side")},
             {m_scale, tr("Share of the armies rolled")},
             {m_hits, tr("Hit boxes for a unit")},
             {m_width, tr("Width of the table")},
             {m_depth, tr("Depth of the table")},
             {m_measure, tr("Measured in")},
             {m_grid, tr("Grid")},
             {m_columns, tr("Columns of the grid")},
             {m_missions, tr("Battles")},
             {m_morale, m_morale->text()}})
        field->setAccessibleName(name);
    for (QWidget* field : std::initializer_list<QWidget*>{m_units, m_hits, m_grid})
        field->setFixedWidth(140);
    auto* fields = new QFormLayout;
    fields->setVerticalSpacing(8);
    fields->addRow(tr("Units a side"), rowOf({m_units, m_scale, Stretch()}));
    fields->addRow(tr("Hit boxes"), m_hits);
    fields->addRow(tr("Table"),
                   rowOf({m_width, new QLabel(tr("by")), m_depth, m_measure, Stretch()}));
    fields->addRow(tr("Grid"), rowOf({m_grid, m_columns, Stretch()}));
    fields->addRow(tr("Battles"), m_missions);
    fields->addRow(tr("Morale"), m_morale);
    return fields;
}

Outfit GamePage::outfit() const {
    return {{m_units->value(),
             m_hits->value(),
             {m_width->value(), m_depth->value(), m_metric},
             static_cast<Grid>(m_grid->currentIndex()),
             m_columns->value(),
             !m_morale->isChecked(),
             m_missions->currentIndex() == 1},
            {m_units->value() == 0 ? m_scale->value() : Collection().scale, m_figures->stock()}};
}

void GamePage::setGame(const PlayersGame& game, int scale) {
    m_metric = game.table.metric;
    m_measure->setCurrentIndex(m_metric ? 1 : 0);
    m_units->setValue(game.units);
    m_scale->setValue(scale);
    m_hits->setValue(game.hits);
    m_width->setValue(game.table.width);
    m_depth->setValue(game.table.depth);
    m_grid->setCurrentIndex(static_cast<int>(game.grid));
    m_columns->setValue(game.columns);
    m_morale->setChecked(!game.noMorale);
    m_missions->setCurrentIndex(game.plain ? 1 : 0);
    refresh();
}

PlayersGame GamePage::gameOf(const SetGame& preset) const {
    const PlayersGame usual;
    PlayersGame game = outfit().game;
    game.units = preset.units.value_or(usual.units);
    game.hits = preset.hits.value_or(usual.hits);
    game.table = measuredIn(preset.table.value_or(usual.table), m_metric);
    game.grid = preset.grid.value_or(usual.grid);
    game.columns = preset.columns.value_or(game.columns);
    return game;
}

void GamePage::changeMeasure() {
    Outfit now = outfit();
    now.game.table = measuredIn(now.game.table, m_measure->currentIndex() == 1);
    if (now.game.table.metric != m_metric) setGame(now.game, now.collection.scale);
}

void GamePage::refresh() {
    const Outfit now = outfit();
    m_scale->setVisible(now.game.units == 0);
    m_columns->setVisible(now.game.grid != Grid::None);
    for (const auto& [preset, button] : m_presets)
        button->setChecked(gameOf(preset) == now.game
                           && now.collection.scale == Collection().scale);
    if (now.collection.stock.empty())
        m_limit->setText(tr("Leave them all at 0 if you have figures for anything."));
    else if (const int each = unitsInSketch(now); each < now.game.units)
        m_limit->setText(tr("Both armies come out of these, which is enough for about %1 a side.")
                             .arg(Words::units(each)));
    else
        m_limit->setText(
            tr("Both armies come out of these, and one arm stands in for another where it must."));
    m_sketch->setAccessibleDescription(summaryOf(now));
    m_sketch->update();
}

} // namespace albilande
