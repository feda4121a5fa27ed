#include "text/story.h"

#include "text/battle_words.h"
#include "text/passage.h"
#include "text/standing_words.h"
#include "text/story_sentences.h"
#include "text/subject.h"

namespace albilande {

namespace {

class Storyteller : Words {
    Q_DECLARE_TR_FUNCTIONS(Storyteller)

public:
    Storyteller(const Campaign& campaign, const Chapter& chapter)
        : Words(campaign.scenario()),
          m_annals(campaign.annals()),
          m_chapter(chapter),
          m_ways(*this, chapter.turn) {}

    std::vector<Episode> tell() {
        const Fact* previous = nullptr;
        for (const Fact* each : m_chapter.facts) {
            if (previous && isToldWith(*previous, *each)) m_dice.removeLast();
            if (leavesBattle(*each) && m_battle) endParagraph();
            const Passage passage =
                passageFor(*this, m_annals, *each, std::exchange(previous, each));
            if (subjectOf(*each) == Subject::Umpire)
                m_sentences << sentence(passage.headline);
            else
                std::visit([this](const auto& fact) { add(fact); }, *each);
            if (passage.roll) m_dice << fill(tr("%1 (%2)"), passage.headline, *passage.roll);
        }
        endParagraph();
        return std::move(m_episodes);
    }

private:
    /// A battle's paragraph holds what came of it, up to the next thing that somebody sets about.
    static bool leavesBattle(const Fact& fact) {
        if (const auto* said = std::get_if<Said>(&fact))
            return said->told.roll ? said->told.roll->needs.has_value() : !said->told.isNote;
        if (const auto* picked = std::get_if<Picked>(&fact)) return picked->ofArmy;
        return subjectOf(fact) == Subject::Umpire || std::holds_alternative<AttackDeclared>(fact)
               || std::holds_alternative<CardDrawn>(fact) || std::holds_alternative<DateMoved>(fact)
               || std::holds_alternative<OfferAnswered>(fact)
               || std::holds_alternative<BattleFought>(fact)
               || std::holds_alternative<TurnEnded>(fact);
    }

    void endParagraph() {
        m_sentences.removeAll({});
        if (!m_sentences.empty())
            m_episodes.push_back(
                {std::exchange(m_sentences, {}).join(' '), {}, std::exchange(m_battle, {})});
        if (!m_episodes.empty()) m_episodes.back().dice << std::exchange(m_dice, {});
    }

    /// The rulebook's words come first. Small facts for which nobody has words are left out.
    template <class SomeFact>
    void add(const SomeFact& fact) {
        if constexpr (requires { fact.told; }) {
            const Told& told = fact.told;
            if (told.isNote) return;
            if (!told.headline.empty()) {
                m_sentences << capitalised(
                    sentence(of(told.story.empty() ? told.headline : told.story)));
                return;
            }
        }
        if constexpr (requires { m_ways.tell(fact); }) m_sentences << m_ways.tell(fact);
        if constexpr (std::same_as<SomeFact, AttackDeclared>) m_sentences << m_ways.motive(fact);
    }

    void add(const BattleReady& fact) {
        if (const BattleRecord* record = m_annals.battle(fact.battle);
            record && !fact.raid && !record->fought)
            m_sentences << capitalised(fill(tr("%1 is still to be fought."),
                                            BattleWords(*this).called(fact.place, fact.battle)));
    }

    void add(BattleFought fact) {
        if (const BattleRecord* record = m_annals.battle(fact.battle);
            record && record->wasCorrected()) {
            fact.verdict = *record->verdict;
            fact.grade.reset();
        }
        m_sentences << m_ways.tell(fact);
        if (!fact.calledOff || fact.raid) m_battle = fact.battle;
    }

    void add(const WarEnded& fact) {
        endParagraph();
        const StandingWords words(*this);
        m_sentences << fill(tr("%1. %2"), words.verdict(fact.outcome),
                            words.howItEnded(fact.outcome, fact.scores));
    }

    const Annals& m_annals;
    const Chapter& m_chapter;
    StorySentences m_ways;
    QStringList m_sentences;
    QStringList m_dice;
    std::optional<int> m_battle;
    std::vector<Episode> m_episodes;
};

} // namespace

std::vector<Episode> storyOf(const Campaign& campaign, const Chapter& chapter) {
    return Storyteller(campaign, chapter).tell();
}

} // namespace albilande
