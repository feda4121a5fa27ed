#include "ui/rules/house_rules.h"

#include "ui/widgets/form.h"
#include "ui/widgets/rules_form.h"

namespace albilande {
namespace {

QString shortening(const War& now, int last) {
    const QString end = last <= now.turn()
                            ? Form::tr("The war would end with this turn, turn %1.").arg(now.turn())
                            : Form::tr("The war would end after turn %1, and this is turn %2.")
                                  .arg(last)
                                  .arg(now.turn());
    return now.lastTurn() ? Form::tr("%1 As the rules stand, it lasts until turn %2.")
                                .arg(end, QString::number(*now.lastTurn()))
                          : end;
}

void changeRules(QWidget* parent, Game& game, const std::vector<RuleSetting>& changes) {
    const auto play = [changes](Recorder& recorder) {
        for (const RuleSetting& setting : changes) recorder.play(setting);
    };
    const War& now = game.campaign().now();
    Recorder trial(game.campaign());
    play(trial);
    const std::optional<int> last = trial.now().lastTurn();
    if (!last || *last >= now.lastTurn().value_or(limits::kTurns)) {
        game.document().act(play);
        return;
    }
    auto* form = new Form(parent, Form::tr("End the war sooner?"), shortening(now, *last));
    form->addButton(Form::tr("Change the rules"), [&game, play] { game.document().act(play); })
        ->setDefault(false);
    form->setDismissal(Form::tr("Leave them as they are"));
    form->open();
}

} // namespace

void editHouseRules(QWidget* parent, Game& game) {
    auto* form = new Form(parent, Form::tr("House rules"),
                          Form::tr("A change counts from the next turn, or at once if nothing has "
                                   "happened in this one. The past stays as it was."));
    const War& now = game.campaign().now();
    auto* rules = new RulesForm(now.nextRulebook().options, now.rules());
    form->body()->addWidget(scrolling(columnOf({rules})), 1);
    form->addKeepButton([parent, &game, rules] { changeRules(parent, game, rules->changes()); });
    form->resize(800, std::clamp(200 + 34 * static_cast<int>(now.rules().size()), 280, 660));
    form->open();
}

} // namespace albilande
