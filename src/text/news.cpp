#include "text/news.h"

#include "campaign/rolls.h"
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
        const LogLine logLine = logLineOf(*fact);
        News news{logLine.headline, {}, logLine.faction};
        if (!logLine.detail.isEmpty()) news.lines << logLine.detail;
        if (logLine.roll) news.rolls.push_back(*logLine.roll);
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
    /// Those that came to the same share a line: "Stays away: the Buffs and the Blues".
    using Outcomes = std::vector<std::pair<QString, QStringList>>;

    auto entriesAt(std::size_t moment) const {
        return std::ranges::equal_range(m_campaign.annals().entries, moment, {}, &Entry::moment);
    }

    LogLine logLineOf(const Fact& fact) const {
        return logLineFor(*this, m_campaign.annals(), fact);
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
        return fill(pattern, logLineOf(fact).headline);
    }

    /// What came of a step's roll: the roll's own fact, or the next if that says more.
    const Fact* outcomeAt(std::size_t moment) const {
        const Fact* rolled = rolledAt(moment);
        if (!std::holds_alternative<DiceRolled>(*rolled)) return rolled;
        const Fact* before = nullptr;
        for (const Entry& entry : entriesAt(moment))
            if (std::exchange(before, entry.fact) == rolled && toldOf(*entry.fact))
                return entry.fact;
        return rolled;
    }

    void addOutcome(Outcomes& outcomes, std::size_t moment, const QString& name) const {
        const Rolled& roll = *toldOf(*rolledAt(moment))->roll;
        const Fact* fact = outcomeAt(moment);
        QString what = logLineOf(*fact).headline;
        if (what.startsWith(name + ' ', Qt::CaseInsensitive))
            what = what.mid(name.size() + 1);
        else if (roll.needs)
            what = roll.passed() ? tr("passed") : tr("failed");
        else
            what = fill(tr("rolled %1"), roll.total());
        auto same = std::ranges::find(outcomes, what, &Outcomes::value_type::first);
        if (same == outcomes.end()) same = outcomes.insert(same, {what, {}});
        same->second << inMidSentence(name);
    }

    /// None unless the action was the rolls of one series, and any foregone ones after them.
    std::optional<News> ofSeries() const {
        const std::vector<std::size_t> moments = rollsOfAction();
        if (moments.size() < 2 || m_first == 1 || scenario().armies.empty()) return std::nullopt;
        const std::vector<SeriesRoll> series = seriesAhead(*m_campaign.at(m_first - 1));
        if (series.empty()) return std::nullopt;
        News news;
        Outcomes outcomes;
        QStringList after;
        for (const std::size_t moment : moments) {
            if (news.rolls.size() < series.size()) {
                addOutcome(outcomes, moment, of(series[news.rolls.size()].name));
                news.rolls.push_back(*toldOf(*rolledAt(moment))->roll);
            } else if (isForegoneAt(moment)) {
                after << foregone(*rolledAt(moment));
            } else {
                return std::nullopt;
            }
            if (const Fact* chief = chiefFactAt(moment);
                chief && std::holds_alternative<ArmyRemoved>(*chief))
                after << logLineOf(*chief).headline;
        }
        const auto count = static_cast<int>(news.rolls.size());
        const auto passed = static_cast<int>(std::ranges::count_if(news.rolls, &Rolled::passed));
        news.headline = news.rolls.front().needs ? fill(tr("%1 of %2 rolls passed"), passed, count)
                                                 : fill(tr("%1 rolls were made"), count);
        for (const auto& [what, who] : outcomes)
            news.lines << fill(tr("%1: %2"), capitalised(what), list(who));
        news.lines << after;
        return news;
    }

    /// The moments of the latest action's rolls, if it did nothing else.
    std::vector<std::size_t> rollsOfAction() const {
        std::vector<std::size_t> moments;
        for (std::size_t moment = m_first; moment <= m_campaign.present(); ++moment) {
            if (isRemainder(moment)) continue;
            if (!rolledAt(moment)) return {};
            moments.push_back(moment);
        }
        return moments;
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
