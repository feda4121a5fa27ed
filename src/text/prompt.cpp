#include "text/prompt.h"

#include "battle/hiring.h"
#include "campaign/autoplay.h"
#include "core/lookup.h"
#include "text/battle_words.h"
#include "text/rule_prompt.h"
#include "text/standing_words.h"

namespace albilande {
namespace {

class Prompter : Words {
    Q_DECLARE_TR_FUNCTIONS(Prompter)

public:
    Prompter(const Campaign& campaign, const Question& question)
        : Words(campaign.scenario()),
          m_campaign(campaign),
          m_question(question),
          m_actor(question.actor.value_or(FactionId{})) {}

    Prompt prompt() const {
        switch (m_question.topic) {
        case Topic::Muster: return muster();
        case Topic::Card: return card();
        case Topic::Hire: return hire();
        case Topic::Terrain:
        case Topic::Weather: return deal();
        case Topic::Result: return result();
        default: return rulePromptFor(*this, m_campaign.now(), m_question);
        }
    }

private:
    Prompt muster() const {
        const Roll& roll = *m_question.roll;
        const QString bonus = roll.modifier() == 0 ? QString() : withSign(roll.modifier());
        return {fill(tr("Muster for %1"), where()),
                {fill(tr("%1 rolls %2%3 for %4"), m_actor, roll.dice, bonus, *m_question.troop)},
                own(tr("Muster the armies"))};
    }

    Prompt card() const {
        Prompt prompt{
            fill(tr("%1 draws a card"), m_actor),
            {fill(tr("Cards in the deck: %1"), static_cast<int>(m_question.options.size()))},
            own(tr("Draw a card"))};
        for (const Option& option : m_question.options)
            prompt.options.push_back({of(*option.card)});
        return prompt;
    }

    Prompt deal() const {
        const bool ground = m_question.topic == Topic::Terrain;
        Prompt prompt{
            fill(battle().place ? tr("The field at %1") : tr("The field for %1"), where()),
            {ground ? fill(tr("Terrain cards are dealt to suit %1"), battle().ground(scenario()))
                    : tr("The weather is dealt to suit the season")},
            ground ? tr("Deal the battlefield") : tr("Deal the weather")};
        for (const Option& option : m_question.options)
            prompt.options.push_back(
                {of(ground ? scenario()[*findId<TerrainCardId>(scenario(), option.id)].name
                           : scenario()[*findId<WeatherId>(scenario(), option.id)].name)});
        return prompt;
    }

    Prompt hire() const {
        const Company& company = *scenario()[*m_question.card].company;
        const BattleBook& book = m_campaign.now().book();
        QStringList lines{fill(tr("%1 of %2, who stay until they are sent off"),
                               units(company.units), company.troop)};
        if (const auto eldest = crowdedOutBy(*m_question.actor, book.deck(), book.game()))
            lines << fill(tr("Your game has no room for more, so they would take the place of %1"),
                          eldest->card);
        return {fill(tr("Will %1 hire %2?"), m_actor, *m_question.card),
                lines,
                {},
                {{own(tr("Hire")), {}, own(tr("Hire them"))},
                 {tr("Decline"), {}, tr("Turn them away")}}};
    }

    Prompt result() const {
        const QString pattern =
            battle().raid ? tr("Who won the raid at %1?") : tr("Who won at %1?");
        Prompt prompt{fill(battle().place ? pattern : tr("Who won %1?"), where()),
                      {BattleWords(*this).situation(battle())}};
        for (const Option& option : m_question.options)
            prompt.options.push_back(
                option.side ? OptionWords{of(*option.side), {}, fill(tr("%1 won"), *option.side)}
                            : OptionWords{tr("A draw"), {}, tr("A draw")});
        return prompt;
    }

    /// The field or, if there is none, the battle's number.
    QString where() const {
        return battle().place ? of(*battle().place)
                              : BattleWords(*this).called({}, battle().number, battle().raid);
    }

    const Battle& battle() const { return *m_campaign.now().book().find(*m_question.battle); }

    const Campaign& m_campaign;
    const Question& m_question;
    FactionId m_actor;
};

} // namespace

Prompt promptFor(const Campaign& campaign) {
    if (const auto question = campaign.now().question())
        return Prompter(campaign, *question).prompt();
    const StandingWords words{Words(campaign.scenario())};
    const Outcome outcome = *campaign.now().outcome();
    return {words.verdict(outcome), {words.howItEnded(outcome, campaign.now().scores())}};
}

Prompt resultPrompt(const Campaign& campaign, const Battle& battle) {
    const Question question{.topic = Topic::Result, .battle = battle.number};
    return Prompter(campaign, question).prompt();
}

OptionWords goingOn(const Campaign& campaign, const Question& question) {
    const Words words(campaign.scenario());
    if (isHandedOver(campaign.now(), question))
        return {Prompter::tr("Play on to your next choice"),
                words.fill(Prompter::tr("“Play on” plays for %1 until you must choose or fight."),
                           *question.actor)};
    if (question.battle)
        return {Prompter::tr("Go on to the briefing"),
                Prompter::tr("“Go on” rolls, draws and deals all that is left.")};
    return {Prompter::tr("Go on to the next choice"),
            Prompter::tr("“Go on” keeps rolling until you must choose or fight.")};
}

QStringList orderOf(const std::vector<SeriesRoll>& series) {
    const auto needOf = [](const Roll& roll) {
        const QString dice = Words::of(roll.dice);
        return roll.needs ? Prompter::tr("Needing %1 on %2")
                                .arg(std::int64_t{*roll.needs} - roll.modifier())
                                .arg(dice)
                          : dice;
    };
    QStringList lines;
    QStringList names;
    for (std::size_t index = 0; index < series.size(); ++index) {
        names << Words::of(series[index].name);
        const QString need = needOf(series[index].roll);
        if (index + 1 == series.size() || needOf(series[index + 1].roll) != need)
            lines << Prompter::tr("%1: %2").arg(need, std::exchange(names, {}).join(", "));
    }
    return lines;
}

QString titleOf(const Campaign& campaign, const Battle& battle) {
    const BattleRecord* record = campaign.annals().battle(battle.number);
    const auto earlier =
        record ? record->earlierHere
               : std::ranges::count_if(campaign.annals().battles, [&](const BattleRecord& each) {
                     return each.ready->place == battle.place && !each.ready->raid
                            && !each.wasCalledOff();
                 });
    return BattleWords(Words(campaign.scenario()))
        .title(battle.place, battle.number, static_cast<int>(earlier), battle.raid);
}

} // namespace albilande
