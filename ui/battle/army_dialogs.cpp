#include "ui/battle/army_dialogs.h"

#include "battle/regiments.h"
#include "text/battle_words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table.h"

#include <QLineEdit>

namespace albilande {

namespace {

class ArmyForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(ArmyForm)

public:
    ArmyForm(QWidget* parent, Game& game, int battle, const Army& army)
        : Form(parent, Words(game.scenario()).fill(tr("The army of %1"), army.leader)),
          m_scenario(game.scenario()),
          m_army(army),
          m_table(
              listTable(tr("Units"), {tr("With"), tr("Troops"), tr("Name"), tr("Condition"), {}})) {
        for (const Contingent& contingent : army.contingents)
            m_contingents << BattleWords(Words(m_scenario)).nameOf(contingent);
        for (const Troop& troop : m_scenario.troops) m_troops << Words::of(troop.name);
        for (std::size_t part = 0; part < army.contingents.size(); ++part)
            for (const Unit& unit : army.contingents[part].units) addUnit(part, unit);
        for (int column = 0; column < 4; ++column)
            m_table->setColumnWidth(
                column, std::array{170, 170, 230, 110}[static_cast<std::size_t>(column)]);
        body()->addWidget(m_table, 1);
        body()->addLayout(
            rowOf({new Button(tr("Add a unit"), [this] { addAnother(); }), Stretch()}));
        addKeepButton([this, &game, battle, before = units()] {
            if (units() == before) return;
            game.document().act(
                [&](Recorder& recorder) { recorder.play(EditArmy{battle, m_army.side, units()}); });
        });
        resize(830, 600);
    }

private:
    template <class Field>
    Field* field(QTreeWidgetItem* row, int column) const {
        return static_cast<Field*>(m_table->itemWidget(row, column));
    }

    void addUnit(std::size_t part, const Unit& unit) {
        QStringList conditions{tr("ready")};
        for (const Condition condition :
             {Condition::Absent, Condition::Late, Condition::Shaken, Condition::Inspired})
            conditions << BattleWords::conditionOf(condition);
        QTreeWidgetItem* row = addRow(m_table, {});
        m_units[row] = unit;
        const std::array<QWidget*, 5> fields{
            choiceBox(m_contingents, static_cast<int>(part)),
            choiceBox(m_troops, static_cast<int>(indexOf(unit.troop))),
            new QLineEdit(Words::of(unit.name)),
            choiceBox(conditions, unit.condition ? static_cast<int>(*unit.condition) + 1 : 0),
            new Button(tr("Remove"), [row] { row->setHidden(true); }, Button::Look::Quiet)};
        for (int column = 0; QWidget * each : fields) {
            if (each != fields.back()) each->setAccessibleName(m_table->headerItem()->text(column));
            m_table->setItemWidget(row, column++, each);
        }
    }

    void addAnother() {
        if (m_scenario.troops.empty() || m_army.contingents.empty()) return;
        const Contingent& first = m_army.contingents.front();
        addUnit(0, regimentOf(m_scenario, first,
                              first.units.empty() ? TroopId{} : first.units.front().troop,
                              m_table->topLevelItemCount()));
        m_table->scrollToBottom();
    }

    std::vector<std::vector<Unit>> units() const {
        std::vector<std::vector<Unit>> all(m_army.contingents.size());
        for (int i = 0; i < m_table->topLevelItemCount(); ++i) {
            QTreeWidgetItem* row = m_table->topLevelItem(i);
            if (row->isHidden()) continue;
            const auto choice = [&](int column) {
                return static_cast<std::size_t>(field<QComboBox>(row, column)->currentIndex());
            };
            Unit unit{idAt<TroopId>(choice(1)), field<QLineEdit>(row, 2)->text().toStdString()};
            unit.id = m_units.at(row).id;
            if (unit.troop == m_units.at(row).troop) unit.standIn = m_units.at(row).standIn;
            if (choice(3) > 0) {
                unit.condition = static_cast<Condition>(choice(3) - 1);
                unit.cause = m_units.at(row).cause;
            }
            all[choice(0)].push_back(unit);
        }
        return all;
    }

    const Scenario& m_scenario;
    Army m_army;
    QTreeWidget* m_table;
    QStringList m_contingents;
    QStringList m_troops;
    std::map<QTreeWidgetItem*, Unit> m_units; ///< as they were
};

} // namespace

void editArmy(QWidget* parent, Game& game, int battle, const Army& army) {
    (new ArmyForm(parent, game, battle, army))->open();
}

} // namespace albilande
