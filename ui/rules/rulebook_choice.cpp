#include "ui/rules/rulebook_choice.h"

#include "maker/own_rules.h"
#include "rulebook/compile.h"
#include "storage/rulebook_file.h"
#include "text/words.h"
#include "ui/widgets/form.h"

#include <QFileInfo>

namespace albilande {
namespace {

QLayout* listOfMistakes(const QString& text, const std::vector<rulebook::Mistake>& mistakes) {
    constexpr std::size_t kMostShown = 100;
    const QStringList lines = text.split('\n');
    QVBoxLayout* column = columnOf({}, 2);
    for (const rulebook::Mistake& mistake : mistakes | std::views::take(kMostShown)) {
        QLabel* where = plainLabel(
            Form::tr("Line %1: %2")
                .arg(Words::of(mistake.line), lines.value(mistake.line - 1).trimmed().left(200)),
            Tone::Soft);
        column->addWidget(where);
        column->addWidget(plainLabel(Words::capitalised(Words::of(mistake.message))));
        column->addSpacing(10);
    }
    if (mistakes.size() > kMostShown)
        column->addWidget(plainLabel(Form::tr("And %1 more.").arg(mistakes.size() - kMostShown)));
    column->addStretch(1);
    return column;
}

void tryRulebook(QWidget* parent, const QString& path,
                 const std::shared_ptr<const Scenario>& scenario, const ScenarioUse& use) {
    const QString text = rulebookText(path);
    const rulebook::Compilation checked = rulebook::check(text.toStdString());
    if (checked.rulebook) {
        use(withRulebook(*scenario, *checked.rulebook));
        const std::string dropped = droppedBy(*checked.rulebook, *scenario, scenario->houseRules);
        if (!dropped.empty()) tell(parent, Form::tr("The rulebook is loaded"), Words::of(dropped));
        return;
    }
    auto* form =
        new Form(parent,
                 checked.mistakes.size() == 1
                     ? Form::tr("The rulebook has a mistake")
                     : Form::tr("The rulebook has %1 mistakes").arg(checked.mistakes.size()),
                 Form::tr("Nothing has been changed. Mend %1, save it, and try again.")
                     .arg(QFileInfo(path).fileName()));
    form->body()->addWidget(scrolling(listOfMistakes(text, checked.mistakes)), 1);
    form->addButton(Form::tr("Try again"), [=] { tryRulebook(parent, path, scenario, use); });
    form->resize(720, 440);
    form->open();
}

} // namespace

void askForRulebookFile(QWidget* parent, PathUse use) {
    askToOpen(parent, Form::tr("Load a rulebook"), Form::tr("Rulebooks (*.rules *.txt)"),
              std::move(use));
}

void askForRulebook(QWidget* parent, const std::shared_ptr<const Scenario>& scenario,
                    const ScenarioUse& use) {
    askForRulebookFile(parent,
                       [=](const QString& path) { tryRulebook(parent, path, scenario, use); });
}

} // namespace albilande
