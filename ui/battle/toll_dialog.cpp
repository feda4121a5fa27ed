#include "ui/battle/toll_dialog.h"

#include "rules/traits.h"
#include "text/battle_words.h"
#include "ui/battle/result_dialogs.h"
#include "ui/widgets/form.h"

#include <QListWidget>

namespace albilande {
namespace {

/// A click anywhere on a row ticks it, and not only on its box.
QListWidget* unitsToTick(const Words& words, const Battle& battle, const Army& army) {
    auto* list = new QListWidget;
    list->setAccessibleName(words.fill(Form::tr("Lost by %1"), BattleWords(words).nameOf(army)));
    list->setSpacing(2);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units) {
            if (!unit.present() || unit.id.empty()) continue;
            auto* item = new QListWidgetItem(words.fill("%1 · %2", unit.name, unit.troop), list);
            item->setData(Qt::UserRole, Words::of(unit.id));
            item->setCheckState(std::ranges::count(battle.lost, unit.id) > 0 ? Qt::Checked
                                                                             : Qt::Unchecked);
        }
    const auto pressed = std::make_shared<Qt::CheckState>();
    QObject::connect(list, &QListWidget::itemPressed, list,
                     [pressed](const QListWidgetItem* item) { *pressed = item->checkState(); });
    QObject::connect(list, &QListWidget::itemClicked, list, [pressed](QListWidgetItem* item) {
        item->setCheckState(*pressed == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
    return list;
}

std::vector<QListWidget*> addLosses(Form& form, const Words& words, const Battle& battle) {
    std::vector<QListWidget*> lists;
    QHBoxLayout* row = rowOf({}, 14);
    for (const Army* army : battle.armies()) {
        std::unique_ptr<QListWidget> list(unitsToTick(words, battle, *army));
        if (list->count() == 0) continue;
        lists.push_back(list.release());
        row->addLayout(
            columnOf({headingLabel(lists.back()->accessibleName(), 17), lists.back()}, 4), 1);
    }
    form.body()->addWidget(plainLabel(Form::tr("Tick each unit that was lost."), Tone::Soft));
    form.body()->addLayout(row, 1);
    form.resize(720, 520);
    return lists;
}

std::vector<std::string> tickedIn(const std::vector<QListWidget*>& lists) {
    std::vector<std::string> ids;
    for (const QListWidget* list : lists)
        for (int row = 0; row < list->count(); ++row)
            if (list->item(row)->checkState() == Qt::Checked)
                ids.push_back(list->item(row)->data(Qt::UserRole).toString().toStdString());
    return ids;
}

} // namespace

void recordResult(QWidget* parent, Game& game, const Battle& battle,
                  std::optional<FactionId> winner) {
    const Rulebook& rulebook = game.campaign().now().rulebook();
    const bool asksGrade = winner && readsGrade(rulebook);
    const bool asksLosses =
        !battle.raid && !game.scenario().armies.empty() && keepsLosses(rulebook);
    const auto record = [parent, &game, winner, number = battle.number,
                         named = battle.lost](Grade grade, const std::vector<std::string>& lost) {
        finishBattle(parent, game, number, [=](Recorder& recorder) {
            if (lost != named) recorder.play(NameLosses{number, lost});
            recorder.play(RecordResult{.battle = number, .winner = winner, .grade = grade});
        });
    };
    if (!asksGrade && !asksLosses) {
        record(Grade::Clear, battle.lost);
        return;
    }

    const Words words(game.scenario());
    auto* form =
        new Form(parent, winner ? words.fill(Form::tr("%1 won"), *winner) : Form::tr("A draw"));
    QComboBox* grade = nullptr;
    if (asksGrade) {
        QStringList grades;
        for (const Grade each : {Grade::Narrow, Grade::Clear, Grade::Crushing})
            grades << BattleWords::gradeOf(each);
        grade = form->addField(Form::tr("The victory was"),
                               choiceBox(grades, static_cast<int>(Grade::Clear)));
    }
    const auto lists = asksLosses ? addLosses(*form, words, battle) : std::vector<QListWidget*>();
    form->addButton(Form::tr("Record the result"),
                    [=, named = battle.lost] {
                        record(grade ? static_cast<Grade>(grade->currentIndex()) : Grade::Clear,
                               asksLosses ? tickedIn(lists) : named);
                    })
        ->ignoreSpace();
    form->open();
}

} // namespace albilande
