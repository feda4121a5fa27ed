#include "text/correction.h"

#include "text/passage.h"
#include "text/subject.h"

namespace albilande {

namespace {

bool hungOn(const Scenario& scenario, const Fact& fact, PlaceId place) {
    if (const auto* picked = std::get_if<TargetPicked>(&fact))
        return picked->attack.approach.origin() == place
               || picked->attack.approach.target() == place;
    if (const auto* fell = std::get_if<ShireFell>(&fact))
        return scenario[place].home == fell->shire;
    if (const auto* joined = std::get_if<SideRolled>(&fact))
        return std::ranges::any_of(joined->roll.modifiers, [&](const Modifier& each) {
            return std::ranges::count(each.places, place) > 0;
        });
    return std::holds_alternative<WarEnded>(fact)
           || (subjectOf(fact) == Subject::Shires && concerns(fact, place));
}

} // namespace

CorrectionPreview previewOf(const Campaign& campaign, const CorrectResult& correction) {
    const Words words(campaign.scenario());
    const Annals& annals = campaign.annals();
    Campaign trial = campaign;
    CorrectionPreview preview;
    try {
        trial.act([&](Recorder& recorder) { recorder.play(correction); });
    } catch (const Error& error) {
        return {{QString::fromUtf8(error.what())}, {}};
    }
    for (const Entry& entry : trial.annals().entries)
        if (entry.moment > campaign.present() && isEvent(*entry.fact))
            preview.changes << passageFor(words, trial.annals(), *entry.fact).headline + '.';
    if (preview.changes.size() == 1) preview.changes << Words::tr("The map stays as it is.");

    const BattleRecord& record = *annals.battle(correction.battle);
    for (const Entry& entry : annals.entries)
        if (entry.moment > record.foughtAt && !entry.struck
            && hungOn(campaign.scenario(), *entry.fact, record.ready->place))
            preview.doubts << words.fill(Words::tr("Turn %1: %2."), entry.turn,
                                         passageFor(words, annals, *entry.fact).headline);
    preview.doubts << (preview.doubts.empty()
                           ? Words::tr("Nothing since has turned on that place.")
                           : Words::tr("These stay as they are, unless you mend them as umpire."));
    return preview;
}

} // namespace albilande
