#include "maker/rules_trial.h"

#include "campaign/autoplay.h"
#include "core/say.h"
#include "maker/own_rules.h"
#include "text/subject.h"

namespace albilande {
namespace {

/// The index of the fact with which the present turn began.
std::size_t openingOfTurn(const Campaign& campaign) {
    const std::vector<Entry>& entries = campaign.annals().entries;
    for (std::size_t index = entries.size(); index-- > 0;)
        if (std::holds_alternative<TurnBegan>(*entries[index].fact)) return index;
    return 0;
}

} // namespace

Campaign ProvingGround::under(const Rulebook& book) const {
    if (!running) return Campaign::begin(draft);
    Campaign campaign = running->branchAt(running->present());
    if (const Scenario& scenario = running->scenario(); book.source != scenario.rulebook->source)
        campaign.act([&](Recorder& recorder) { recorder.revise(withRulebook(scenario, book)); });
    return campaign;
}

std::vector<LogLine> tryTurn(Campaign& campaign) {
    const auto playTurn = [](Recorder& recorder) { playUntil(recorder, Until::Turn); };
    const bool rulesWait = campaign.now().rulebook().source != campaign.now().nextRulebook().source;
    if (rulesWait) campaign.act(playTurn);
    const std::size_t told = openingOfTurn(campaign);
    campaign.act(playTurn);

    const std::vector<Entry>& entries = campaign.annals().entries;
    const std::size_t end = campaign.now().outcome() ? entries.size() : openingOfTurn(campaign);
    const Words words(campaign.scenario());
    std::vector<LogLine> lines;
    for (std::size_t index = told; index < end; ++index) {
        const Fact& fact = *entries[index].fact;
        if (entries[index].struck || !isTold(fact) || subjectOf(fact) == Subject::Preparations
            || (index + 1 < end && isToldWith(fact, *entries[index + 1].fact)))
            continue;
        lines.push_back(logLineFor(words, campaign.annals(), fact,
                                   index > 0 ? entries[index - 1].fact : nullptr));
    }
    return lines;
}

std::vector<LineRange> rangesOf(const std::vector<int>& lines) {
    std::vector<LineRange> ranges;
    for (const int line : lines)
        if (!ranges.empty() && ranges.back().last + 1 == line)
            ranges.back().last = line;
        else
            ranges.push_back({line, line});
    return ranges;
}

std::string neverRan(const LineRange& range, std::int64_t wars) {
    return range.first == range.last
               ? Say::tr("Line %1 never ran in %2 imagined wars.", range.first, wars)
               : Say::tr("Lines %1 to %2 never ran in %3 imagined wars.", range.first, range.last,
                         wars);
}

} // namespace albilande
