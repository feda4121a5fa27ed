#include "text/prompt.h"

#include "core/lookup.h"
#include "rules/area/joining.h"
#include "text/battle_words.h"
#include "text/road_words.h"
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
        case Topic::Attack: return roll(tr("Will %1 attack?"), tr("Roll to attack"));
        case Topic::Join: return roll(tr("Will %1 join the war?"), tr("Roll to join"));
        case Topic::Side: return side();
        case Topic::Vassal: return fall();
        case Topic::Target: return target();
        case Topic::Muster: return muster();
        case Topic::Card: return card();
        case Topic::Hire: return hire();
        case Topic::Terrain:
        case Topic::Weather: return deal();
        case Topic::Result: return result();
        default: return RoadWords(*this).prompt(m_campaign.now(), m_question);
        }
    }

private:
    Prompt roll(const QString& title, const QString& action) const {
        const Roll& roll = *m_question.roll;
        Prompt prompt{fill(title, m_actor), {}, action};
        if (roll.needs)
            prompt.lines << fill(tr("Needs %1 or more on a %2"), *roll.needs, roll.dice);
        for (const Modifier& modifier : roll.modifiers) prompt.lines << of(modifier);
        return prompt;
    }

    Prompt side() const {
        Prompt prompt = roll(tr("Whose side is %1 on?"), tr("Roll for its side"));
        std::vector<FactionId> sides;
        for (const FactionStanding& row : m_campaign.now().standings())
            if (row.standing == Standing::Main) sides.push_back(row.faction);
        prompt.lines.prepend(fill(tr("On a %1, %2 or less joins %3, and more joins %4"),
                                  m_question.roll->dice, area::kJoinsFirstSide, sides[0],
                                  sides[1]));
        return prompt;
    }

    Prompt fall() const {
        Prompt prompt = roll(tr("%1 has fallen"), tr("Roll for its fate"));
        prompt.lines[0] =
            fill(tr("%1 to become the enemy's vassal, or else is out of the war"), prompt.lines[0]);
        return prompt;
    }

    Prompt target() const {
        Prompt prompt{fill(tr("%1 attacks. Where?"), m_actor)};
        for (const Option& option : m_question.options) {
            if (!option.approach) {
                prompt.options.push_back(
                    {tr("Stay at home"), tr("nobody has to sail"), tr("Stay at home")});
                continue;
            }
            const Approach& approach = *option.approach;
            QString detail =
                approach.byFleet ? fill(tr("by fleet from %1"), approach.origin()) : tr("by land");
            if (scenario()[approach.target()].home == m_actor)
                detail = fill(tr("%1, to win it back"), detail);
            prompt.options.push_back(
                {of(approach.target()), detail, fill(tr("Attack %1"), approach.target())});
        }
        return prompt;
    }

    Prompt muster() const {
        const Roll& roll = *m_question.roll;
        const QString bonus = roll.modifier() == 0 ? QString() : withSign(roll.modifier());
        return {fill(tr("Muster for %1"), battle().place),
                {fill(tr("%1 rolls %2%3 for %4"), m_actor, roll.dice, bonus, *m_question.troop)},
                tr("Muster the armies")};
    }

    Prompt card() const {
        Prompt prompt{
            fill(tr("%1 draws a card"), m_actor),
            {fill(tr("Cards in the deck: %1"), static_cast<int>(m_question.options.size()))},
            tr("Draw a card")};
        for (const Option& option : m_question.options)
            prompt.options.push_back({of(*option.card)});
        return prompt;
    }

    Prompt deal() const {
        const bool ground = m_question.topic == Topic::Terrain;
        Prompt prompt{fill(tr("The field at %1"), battle().place),
                      {ground ? fill(tr("Terrain cards are dealt to suit %1"),
                                     scenario()[battle().place].terrain)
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
        return {fill(tr("Will %1 hire %2?"), m_actor, *m_question.card),
                {fill(tr("%1 of %2, who stay until they are sent off"), units(company.units),
                      company.troop)},
                {},
                {{tr("Hire"), {}, tr("Hire them")}, {tr("Decline"), {}, tr("Turn them away")}}};
    }

    Prompt result() const {
        Prompt prompt{fill(battle().raid ? tr("Who won the raid at %1?") : tr("Who won at %1?"),
                           battle().place),
                      {BattleWords(*this).situation(battle())}};
        for (const Option& option : m_question.options)
            prompt.options.push_back(
                option.side ? OptionWords{of(*option.side), {}, fill(tr("%1 won"), *option.side)}
                            : OptionWords{tr("A draw"), {}, tr("A draw")});
        return prompt;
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
    return {words.verdict(outcome),
            {words.howItEnded(outcome, campaign.annals().turns.back().scores)}};
}

Prompt resultPrompt(const Campaign& campaign, const Battle& battle) {
    Question question = *campaign.now().question();
    question.battle = battle.number;
    question.options.clear();
    return Prompter(campaign, question).prompt();
}

QString titleOf(const Campaign& campaign, const Battle& battle) {
    const BattleRecord* record = campaign.annals().battle(battle.number);
    const auto earlier =
        record ? record->earlierHere
               : std::ranges::count_if(campaign.annals().battles, [&](const BattleRecord& each) {
                     return each.ready->place == battle.place && !each.ready->raid;
                 });
    return BattleWords(Words(campaign.scenario()))
        .title(battle.place, static_cast<int>(earlier), battle.raid);
}

} // namespace albilande
