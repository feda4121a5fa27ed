#include "text/news.h"

#include "campaign/rolls.h"
#include "rules/attribute_values.h"
#include "text/subject.h"

#include <algorithm>

namespace albilande {
namespace {

class NewsWriter : Words {
    Q_DECLARE_TR_FUNCTIONS(NewsWriter)

public:
    explicit NewsWriter(const Campaign& campaign)
        : Words(campaign.scenario()),
          m_campaign(campaign),
          m_first(campaign.history().stepsIn(campaign.history().cursor() - 1) + 1) {}

    /// The last moment of the latest action that is not a foregone roll, or else its first.
    std::size_t lastThatMattered() const {
        std::size_t moment = m_campaign.present();
        while (moment > m_first && isForegoneAt(moment)) --moment;
        return moment;
    }

    News ofStep(std::size_t moment) const {
        const Fact* fact = chiefFactAt(moment);
        if (!fact) return {};
        const Passage passage = passageOf(*fact);
        News news{passage.headline, {}, passage.faction};
        if (!passage.detail.isEmpty()) news.lines << passage.detail;
        if (passage.roll) news.rolls.push_back(*passage.roll);
        return news;
    }

    News ofAction() const {
        if (std::optional<News> series = ofSeries()) return *series;
        const std::size_t last = lastThatMattered();
        News news = ofStep(last);
        for (std::size_t moment = last + 1; moment <= m_campaign.present(); ++moment)
            if (const Fact* fact = rolledAt(moment)) news.lines << foregone(*fact);
        if (news.headline.isEmpty() && !news.lines.empty()) news.headline = news.lines.takeFirst();
        return news;
    }

private:
    auto entriesAt(std::size_t moment) const {
        return std::ranges::equal_range(m_campaign.annals().entries, moment, {}, &Entry::moment);
    }

    Passage passageOf(const Fact& fact) const {
        return passageFor(*this, m_campaign.annals(), fact);
    }

    /// The first thing worth telling in a step. Preparations show on the sheet.
    const Fact* chiefFactAt(std::size_t moment) const {
        const Fact* chief = nullptr;
        for (const Entry& entry : entriesAt(moment)) {
            const Subject subject = subjectOf(*entry.fact);
            const bool isRoutine = subject == Subject::Calendar || subject == Subject::Preparations;
            if (!isTold(*entry.fact) || (isRoutine && !toldOf(*entry.fact))) continue;
            // An army that a roll has doomed matters more than the roll.
            const bool outranks =
                chief && toldOf(*chief) && std::holds_alternative<ArmyRemoved>(*entry.fact);
            if (!chief || outranks) chief = entry.fact;
        }
        return chief;
    }

    /// The fact that carries a step's roll for the rules, if it is such a step.
    const Fact* rolledAt(std::size_t moment) const {
        for (const Entry& entry : entriesAt(moment))
            if (const Told* told = toldOf(*entry.fact); told && told->roll) return entry.fact;
        return nullptr;
    }

    /// A step with no answer is only the rest of the one before it.
    bool isRemainder(std::size_t moment) const {
        return m_campaign.history().steps()[moment - 1]->answers.empty();
    }

    bool isForegoneAt(std::size_t moment) const {
        if (moment > m_first && isRemainder(moment)) return isForegoneAt(moment - 1);
        const Fact* fact = rolledAt(moment);
        return fact && isForegone(*toldOf(*fact)->roll);
    }

    QString foregone(const Fact& fact) const {
        const Rolled& roll = *toldOf(fact)->roll;
        QString pattern = tr("%1. Its die has one side, so it was rolled for you.");
        if (roll.dice.sides > 1)
            pattern = roll.passed() ? tr("%1. That roll could not fail, so it was made for you.")
                                    : tr("%1. That roll could not pass, so it was made for you.");
        return fill(pattern, passageOf(fact).headline);
    }

    QStringList namesOfTroops() const {
        const World& world = m_campaign.now().machine().now.state.world;
        QStringList names;
        for (const Kind kind : {Kind::Unit, Kind::Army})
            for (int thing = 0; thing < static_cast<int>(world.countOf(kind)); ++thing)
                names << capitalised(of(nameOfThing(scenario(), world, kind, thing)));
        return names;
    }

    /// Those that came to the same share a line: "Stays away: the Buffs and the Blues".
    QStringList gathered(const std::vector<const Fact*>& facts) const {
        const QStringList names = namesOfTroops();
        std::vector<std::pair<QString, QStringList>> outcomes;
        for (const Fact* fact : facts) {
            const QString headline = passageOf(*fact).headline;
            QString who;
            for (const QString& name : names)
                if (name.size() > who.size() && headline.startsWith(name + ' ')) who = name;
            const QString what = headline.mid(who.size()).trimmed();
            auto same = std::ranges::find(outcomes, what, &std::pair<QString, QStringList>::first);
            if (same == outcomes.end()) same = outcomes.insert(same, {what, {}});
            if (!who.isEmpty()) same->second << inMidSentence(who);
        }
        QStringList lines;
        for (const auto& [what, who] : outcomes)
            lines << (who.size() > 1 ? fill(tr("%1 (%2): %3"), capitalised(what),
                                            static_cast<int>(who.size()), list(who))
                                     : capitalised((who.value(0) + ' ' + what).trimmed()));
        return lines;
    }

    std::optional<News> ofSeries() const {
        if (scenario().armies.empty() || m_first == m_campaign.present()) return std::nullopt;
        std::vector<const Fact*> facts;
        News news;
        for (std::size_t moment = m_first; moment <= m_campaign.present(); ++moment) {
            if (isRemainder(moment)) continue;
            const Fact* fact = rolledAt(moment);
            if (!fact) return std::nullopt;
            facts.push_back(fact);
            news.rolls.push_back(*toldOf(*fact)->roll);
            if (const Fact* chief = chiefFactAt(moment); chief && chief != fact)
                facts.push_back(chief);
        }
        if (news.rolls.size() < 2 || news.rolls.size() != seriesBefore()) return std::nullopt;
        const auto count = static_cast<int>(news.rolls.size());
        const auto passed = static_cast<int>(std::ranges::count_if(news.rolls, &Rolled::passed));
        news.headline = news.rolls.front().needs ? fill(tr("%1 of %2 rolls passed"), passed, count)
                                                 : fill(tr("%1 rolls were made"), count);
        news.lines = gathered(facts);
        return news;
    }

    /// How many of the action's rolls were of a series, or were foregone after it.
    std::size_t seriesBefore() const {
        if (m_first == 1) return 0;
        const std::size_t length = seriesAhead(*m_campaign.at(m_first - 1)).size();
        std::size_t rolls = 0;
        for (std::size_t moment = m_first; length > 0 && moment <= m_campaign.present(); ++moment)
            if (!isRemainder(moment) && (rolls < length || isForegoneAt(moment))) ++rolls;
        return rolls;
    }

    const Campaign& m_campaign;
    std::size_t m_first; ///< the moment after the first step of the latest action
};

} // namespace

News newsAt(const Campaign& campaign, std::size_t moment) {
    const NewsWriter writer(campaign);
    return moment == campaign.present() ? writer.ofAction() : writer.ofStep(moment);
}

std::optional<int> justFought(const Campaign& campaign) {
    const std::size_t moment = NewsWriter(campaign).lastThatMattered();
    for (const Fact& fact : campaign.history().steps()[moment - 1]->facts)
        if (const auto* fought = std::get_if<BattleFought>(&fact)) return fought->battle;
    return std::nullopt;
}

} // namespace albilande
