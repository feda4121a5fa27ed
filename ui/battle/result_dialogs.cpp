#include "ui/battle/result_dialogs.h"

#include "battle/odds.h"
#include "rules/traits.h"
#include "text/battle_words.h"
#include "text/correction.h"
#include "text/words.h"
#include "ui/battle/odds_bar.h"
#include "ui/widgets/form.h"

namespace albilande {

namespace {

/// The battle that waits on the field of an earlier one.
std::optional<int> waitingOn(const Campaign& campaign, int battle) {
    const BattleReady& earlier = *campaign.annals().battle(battle)->ready;
    for (const Battle& waiting : campaign.now().book().battles())
        if (earlier.place && !earlier.raid && !waiting.raid && waiting.place == earlier.place)
            return waiting.number;
    return std::nullopt;
}

/// Says why the map cannot be mended, and offers to clear the way.
void offerToCallOff(Form* form, Game& game, int battle, const std::function<void()>& then) {
    const std::optional<int> waiting = waitingOn(game.campaign(), battle);
    if (!waiting
        || game.campaign().now().rulebook().hook(rulebook::Hook::AfterCorrection)
               == rulebook::kAbsent)
        return;
    QLabel* why = plainLabel(
        Words(game.scenario())
            .fill(Form::tr("Battle %1 waits at %2, so a correction cannot change the map there. "
                           "That battle can be called off first."),
                  *waiting, *game.campaign().annals().battle(battle)->ready->place),
        Tone::Alarm);
    auto* button = new Button(Form::tr("Call off battle %1").arg(*waiting), {});
    QObject::connect(button, &Button::clicked, form, [=, &game] {
        if (!attempt(form, button->text(), [&] {
                game.document().act([&](Recorder& recorder) {
                    recorder.play(Ruling{"cancel", {std::to_string(*waiting)}});
                });
            }))
            return;
        why->hide();
        button->hide();
        then();
    });
    form->body()->addWidget(why);
    form->addAside(button);
}

} // namespace

void finishBattle(QWidget* parent, Game& game, int battle,
                  const std::function<void(Recorder&)>& finish) {
    const BattleBook& book = game.campaign().now().book();
    if (book.waiting(battle).raid || std::ranges::none_of(book.battles(), &Battle::raid)) {
        game.play(finish);
        return;
    }
    const Words words(game.scenario());
    auto* form =
        new Form(parent, Form::tr("What of the raids?"),
                 Form::tr("A raid with no result ends with the battle, and counts for nothing."));
    std::vector<std::pair<QComboBox*, Battle>> raids;
    for (const Battle& raid : book.battles() | std::views::filter(&Battle::raid))
        raids.emplace_back(
            form->addField(words.fill(Form::tr("Raid %1, by %2"), raid.number, raid.attacker.side),
                           choiceBox({Form::tr("Not played"),
                                      words.fill(Form::tr("%1 won"), raid.attacker.side),
                                      words.fill(Form::tr("%1 won"), raid.defender.side),
                                      Form::tr("A draw")})),
            raid);
    form->addButton(Form::tr("Record them and the battle"),
                    [=, &game] {
                        game.play([&](Recorder& recorder) {
                            for (const auto& [box, raid] : raids)
                                if (const auto choice =
                                        static_cast<std::size_t>(box->currentIndex());
                                    choice > 0)
                                    recorder.play(RecordResult{
                                        raid.number,
                                        choice < 3 ? std::optional(raid.armies()[choice - 1]->side)
                                                   : std::nullopt});
                            finish(recorder);
                        });
                    })
        ->ignoreSpace();
    form->open();
}

void askToSettle(QWidget* parent, Game& game, const Battle& battle) {
    const Scenario& scenario = game.scenario();
    const Words words(scenario);
    const int percent = attackerPercent(scenario, battle);
    const int cover = qRound(100 * (groundAdvantage(scenario, battle) - 1));
    auto* form = new Form(
        parent, Form::tr("Settle by dice"),
        words.fill(
            Form::tr(
                "%1 has a %2% chance. Its troops and cards are worth %3, against %4 for %5, to "
                "which the ground adds %6%. The record will say that the battle was not played."),
            battle.attacker.leader, percent, qRound(strengthOf(scenario, battle.attacker)),
            qRound(strengthOf(scenario, battle.defender)), battle.defender.leader, cover));
    auto* odds = new OddsBar(game);
    odds->setBattle(battle);
    form->body()->addWidget(odds);
    Button* roll = form->addButton(Form::tr("Roll"), [parent, &game, number = battle.number] {
        finishBattle(parent, game, number,
                     [number](Recorder& recorder) { recorder.settleByDice(number); });
    });
    roll->ignoreSpace();
    form->open();
}

void askToCorrect(QWidget* parent, Game& game, int battle) {
    const BattleRecord& record = *game.campaign().annals().battle(battle);
    std::vector<std::optional<FactionId>> winners{record.ready->attackers.front(),
                                                  record.ready->defenders.front(), std::nullopt};
    const bool isGraded = !record.ready->raid || readsGrade(game.campaign().now().rulebook());
    std::erase(winners, record.winner());
    if (isGraded && record.winner()) winners.push_back(record.winner());
    auto* form = new Form(parent, Form::tr("Correct battle %1").arg(battle),
                          Form::tr("Every later roll, battle, note and photo stays."));
    QComboBox* winner = form->addField(Form::tr("The true result"), choiceBox({}));
    for (const auto side : winners)
        winner->addItem(side ? Words(game.scenario()).fill(Form::tr("%1 won"), *side)
                             : Form::tr("A draw"));
    QComboBox* grade = form->addField(Form::tr("The victory was"), choiceBox({}));
    for (const Grade each : {Grade::Narrow, Grade::Clear, Grade::Crushing})
        grade->addItem(BattleWords::gradeOf(each));
    grade->setCurrentIndex(static_cast<int>(Grade::Clear));
    form->fields()->setRowVisible(grade, isGraded);
    QLabel* changes = plainLabel();
    QLabel* doubts = plainLabel({}, Tone::Soft);
    form->body()->addWidget(
        scrolling(columnOf({headingLabel(Form::tr("What will change"), 17), changes,
                            headingLabel(Form::tr("What might have gone otherwise"), 17), doubts,
                            Stretch()})),
        1);
    const auto chosen = [=] {
        return CorrectResult{battle, winners[static_cast<std::size_t>(winner->currentIndex())],
                             static_cast<Grade>(grade->currentIndex())};
    };
    const auto explain = [=, &game] {
        grade->setEnabled(chosen().winner.has_value());
        const CorrectionPreview preview = previewOf(game.campaign(), chosen());
        changes->setText(preview.changes.join('\n'));
        doubts->setText(preview.doubts.join('\n'));
    };
    for (const QComboBox* box : {winner, grade})
        QObject::connect(box, &QComboBox::currentIndexChanged, form, explain);
    explain();
    offerToCallOff(form, game, battle, explain);
    form->addButton(Form::tr("Correct it"), [&game, chosen] {
        game.document().act([&](Recorder& recorder) { recorder.play(chosen()); });
    });
    form->resize(560, 460);
    form->open();
}

} // namespace albilande
