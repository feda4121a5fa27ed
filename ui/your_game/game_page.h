#pragma once

#include "battle/book_commands.h"
#include "ui/widgets/form.h"
#include "ui/your_game/outfit.h"

class QCheckBox;

namespace albilande {

class FiguresForm;

/// The page that asks what game the player plays. Its caller gives it its buttons.
class GamePage : public Form {
    Q_OBJECT

public:
    GamePage(QWidget* parent, std::shared_ptr<const Scenario> scenario, const Outfit& outfit);

    Outfit outfit() const;
    /// Sets all but the figures.
    void setGame(const PlayersGame& game, int scale);

private:
    QLayout* presetRow();
    QLayout* gameFields();
    PlayersGame gameOf(const SetGame& preset) const;
    void changeMeasure();
    void refresh();

    std::shared_ptr<const Scenario> m_scenario;
    std::vector<std::pair<SetGame, Button*>> m_presets;
    QSpinBox* m_units = numberBox(0, PlayersGame::kMostUnits, 0);
    QSpinBox* m_scale = numberBox(Collection::kSmallestScale, Collection::kLargestScale, 100);
    QSpinBox* m_hits = numberBox(0, PlayersGame::kMostHits, 0);
    QSpinBox* m_width = numberBox(TableSize::kShortest, TableSize::kLongest, 0);
    QSpinBox* m_depth = numberBox(TableSize::kShortest, TableSize::kLongest, 0);
    QComboBox* m_measure = choiceBox({tr("inches"), tr("centimetres")});
    QComboBox* m_grid = choiceBox({tr("None"), tr("Squares"), tr("Hexes")});
    QSpinBox* m_columns = numberBox(PlayersGame::kFewestColumns, PlayersGame::kMostColumns, 0);
    QComboBox* m_missions =
        choiceBox({tr("A mission to suit each battle"), tr("Plain pitched battles")});
    QCheckBox* m_morale;
    FiguresForm* m_figures;
    QWidget* m_sketch;
    QLabel* m_limit = plainLabel({}, Tone::Soft);
    bool m_metric = false; ///< what the table's numbers are in
};

} // namespace albilande
