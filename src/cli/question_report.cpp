#include "cli/question_report.h"

#include "rules/traits.h"
#include "storage/result_export.h"
#include "text/prompt.h"
#include "text/words.h"

namespace albilande::cli {
namespace {

class QuestionReporter : Words {
    Q_DECLARE_TR_FUNCTIONS(QuestionReporter)

public:
    explicit QuestionReporter(const Campaign& campaign)
        : Words(campaign.scenario()), m_campaign(campaign) {}

    QString question() const {
        const Prompt prompt = promptFor(m_campaign);
        const auto asked = m_campaign.now().question();
        QString text = prompt.title + '\n';
        for (const QString& line : prompt.lines) text += "  " + line + '\n';
        if (!asked) return text;
        if (asked->roll)
            return text + fill(tr("Type the faces of %1, or auto.\n"), toString(asked->roll->dice));
        if (asked->isChance() && asked->topic != Topic::DicePick)
            return text + tr("Type auto, or the id of the card that you drew.\n");
        text += options(*asked, prompt);
        if (asked->topic == Topic::Result) text += particulars(*asked->battle);
        if (asked->topic == Topic::ByHand) text += tools();
        return text + tr("Type one of those ids, or auto.\n");
    }

private:
    /// A run of numbers has one line.
    QString options(const Question& asked, const Prompt& prompt) const {
        QString text;
        for (std::size_t i = 0; i < asked.options.size(); ++i) {
            const Option& first = asked.options[i];
            QString id = of(first.id);
            QString words = (prompt.options[i].label + "  " + prompt.options[i].detail).trimmed();
            std::size_t last = i;
            while (first.number && last + 1 < asked.options.size()
                   && asked.options[last + 1].number == *asked.options[last].number + 1)
                ++last;
            if (last > i + 2) {
                id = fill(tr("%1 to %2"), id, asked.options[last].id);
                words = tr("any number");
                i = last;
            }
            text += fill("  %1  %2\n", id.leftJustified(20), words);
        }
        return text;
    }

    QString particulars(int battle) const {
        QString text;
        if (asksForLosses(scenario()))
            text +=
                fill(tr("To name the units that were lost, first type: lost %1 UNIT...\n"), battle);
        if (readsGrade(m_campaign.now().rulebook()))
            text += fill(
                tr("A win counts as clear, unless you type: result %1 SIDE narrow (or crushing)\n"),
                battle);
        return text;
    }

    QString tools() const {
        QStringList names;
        for (const RulingForm& form : m_campaign.now().rulings()) names << of(form.name);
        names << "dice" << "ask" << "counter" << "table" << "drop";
        names.removeDuplicates();
        return fill(tr("The umpire's tools, each typed after \"umpire\": %1\n"), names.join(", "));
    }

    const Campaign& m_campaign;
};

} // namespace

QString questionReportOf(const Campaign& campaign) {
    return QuestionReporter(campaign).question();
}

} // namespace albilande::cli
