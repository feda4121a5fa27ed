#include "rules/additions.h"
#include "rules/free_roll.h"
#include "ui/by_hand/acts.h"
#include "ui/by_hand/forms.h"
#include "ui/widgets/form.h"
#include "ui/widgets/popup.h"

#include <QLineEdit>
#include <algorithm>

namespace albilande {

namespace {

class TableForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(TableForm)

public:
    /// A new table has no name yet.
    TableForm(QWidget* parent, Game& game, const OwnTable& table)
        : Form(parent, tr("A table to roll on"),
               tr("Pick the dice, or type others such as 2d6+1, and write what each total means. "
                  "A line left empty means the same as the one above. The table then has its own "
                  "button.")),
          m_game(game),
          m_was(table),
          m_name(addField(tr("Name"), new QLineEdit(Words::of(table.name)))),
          m_dice(addField(tr("Dice"), choiceBox({}))) {
        m_name->setPlaceholderText(tr("such as Weather"));
        m_dice->addItems(
            {"d3", "d4", "d6", "2d6", "3d6", "d8", "d10", "d12", "d20", "d66", "d100"});
        m_dice->setEditable(true);
        m_dice->setInsertPolicy(QComboBox::NoInsert);
        m_dice->setCompleter(nullptr);
        const QString dice = Words::of(toString(table.roll())).mid(table.dice.count == 1 ? 1 : 0);
        m_dice->setCurrentIndex(m_dice->findText(dice));
        m_dice->setCurrentText(dice);
        body()->addLayout(m_page, 1);
        showRows(table);
        connect(m_dice, &QComboBox::currentTextChanged, this, [this] { changeDice(); });
        if (!table.name.empty())
            addAside(new Button(tr("Remove this table"), [this] { drop(); }, Button::Look::Quiet));
        addKeepButton([this] { keep(); });
        resize(560, 560);
    }

private:
    Ruling dropping() const { return {"drop", {"table", m_was.name}}; }

    void showRows(const OwnTable& table) {
        clearLayout(m_page);
        m_rows.clear();
        auto* rows = new QFormLayout;
        rows->setContentsMargins(0, 0, 8, 0);
        rows->setLabelAlignment(Qt::AlignRight | Qt::AlignVCenter);
        for (const int total : table.totals()) {
            auto* result = new QLineEdit(
                table.results.contains(total) ? Words::of(table.results.at(total)) : QString());
            result->setAccessibleName(tr("Result for %1").arg(total));
            connect(result, &QLineEdit::textChanged, this, [this] { echo(); });
            rows->addRow(Words::of(total), result);
            m_rows[total] = result;
        }
        m_page->addWidget(scrolling(rows));
        QWidget* before = m_dice;
        for (const auto& [total, result] : m_rows)
            setTabOrder(std::exchange(before, result), result);
        echo();
    }

    /// Shows faintly what each empty line means.
    void echo() {
        QString above;
        for (const auto& [total, result] : m_rows) {
            result->setPlaceholderText(above);
            if (!result->text().trimmed().isEmpty()) above = result->text();
        }
    }

    /// What has been typed keeps its line, even if the new dice have too few lines for it.
    void changeDice() {
        for (int row = 0; const auto& [total, result] : m_rows)
            m_typed[row++] = result->text().toStdString();
        try {
            OwnTable table = blankTable();
            for (int row = 0; const int total : table.totals())
                table.results[total] = m_typed[row++];
            showRows(table);
        } catch (const Error&) {
            return; // they may be half typed, and Keep says what is wrong with them
        }
    }

    OwnTable blankTable() const {
        const DiceExpression roll = parseRoll(m_dice->currentText().toStdString());
        return {{}, roll.dice, {}, roll.bonus};
    }

    void keep() {
        std::map<int, std::string> results;
        for (const auto& [total, result] : m_rows)
            if (!result->text().trimmed().isEmpty())
                results[total] = quotable(result->text().toStdString());
        if (m_was.name.empty() && results.empty()) return;
        OwnTable table = blankTable();
        table.results = std::move(results);
        if (m_name->text().trimmed().isEmpty())
            throw Error(tr("Give the table a name.").toStdString());
        table.name = quotable(m_name->text().toStdString());
        if (table == m_was) return;
        std::vector<Ruling> acts;
        if (!isCalled(m_was, table.name)) {
            for (const OwnTable& other : ownTablesOf(m_game.campaign().now().rulebook()))
                if (isCalled(other, table.name))
                    throw Error(tr("You already have a table of that name.").toStdString());
            if (!m_was.name.empty()) acts.push_back(dropping());
        }
        acts.push_back({"table", {table.name, toString(table.roll())}});
        for (const auto& [total, result] : table.results)
            acts.back().values.insert(acts.back().values.end(), {std::to_string(total), result});
        playByHand(m_game, acts);
    }

    static bool isCalled(const OwnTable& table, const std::string& name) {
        return Words::of(table.name).compare(Words::of(name), Qt::CaseInsensitive) == 0;
    }

    void drop() {
        if (attempt(this, windowTitle(), [this] { playByHand(m_game, {dropping()}); })) accept();
    }

    Game& m_game;
    OwnTable m_was;
    QLineEdit* m_name;
    QComboBox* m_dice;
    QVBoxLayout* m_page = columnOf({});
    std::map<int, QLineEdit*> m_rows;   ///< by total
    std::map<int, std::string> m_typed; ///< by line, under other dice
};

} // namespace

void editTables(QWidget* parent, Game& game) {
    const auto edit = [parent, &game](const OwnTable& table) {
        (new TableForm(parent, game, table))->open();
    };
    const std::vector<OwnTable> tables = ownTablesOf(game.campaign().now().rulebook());
    if (tables.empty()) {
        edit({});
        return;
    }
    popUpUnder(parent, [&](QMenu& menu) {
        menu.addAction(TableForm::tr("Make a new table…"), parent, [edit] { edit({}); });
        menu.addSeparator();
        for (const OwnTable& table : tables)
            menu.addAction(TableForm::tr("Change %1…").arg(withoutShortcut(Words::of(table.name))),
                           parent, [edit, table] { edit(table); });
    });
}

} // namespace albilande
