#include "text/correction.h"

#include "text/battle_words.h"
#include "text/log_line.h"
#include "text/subject.h"

namespace albilande {

namespace {

bool hungOn(const Scenario& scenario, const Fact& fact, PlaceId place) {
    if (const auto* declared = std::get_if<AttackDeclared>(&fact)) {
        const Approach& way = declared->attack.approach;
        return !way.route.empty() && (way.origin() == place || way.target() == place);
    }
    if (const auto* changed = std::get_if<StandingChanged>(&fact)) {
        if (fallenIn(scenario, fact)) return scenario[place].home == changed->faction;
        return changed->told.roll
               && std::ranges::any_of(changed->told.roll->modifiers, [&](const Modifier& each) {
                      return std::ranges::count(each.places, place) > 0;
                  });
    }
    return std::holds_alternative<WarEnded>(fact)
           || (subjectOf(fact) == Subject::Fortunes && isTold(fact) && concerns(fact, place));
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
    const QString allStays =
        Words::tr("All that has happened since stays as it is, unless you mend it as umpire.");
    const BattleRecord& record = *annals.battle(correction.battle);
    if (correction.grade && correction.winner == record.winner())
        return {
            {Words::tr("It becomes a %1 victory.").arg(BattleWords::gradeOf(*correction.grade))},
            {allStays}};
    for (const Entry& entry : trial.annals().entries)
        if (entry.moment > campaign.present() && isTold(*entry.fact)
            && (isEvent(*entry.fact) || subjectOf(*entry.fact) == Subject::Fortunes))
            preview.changes << Words::sentence(
                logLineFor(words, trial.annals(), *entry.fact).headline);
    const bool hasMap = !campaign.scenario().places.empty();
    if (preview.changes.size() == 1)
        preview.changes << (hasMap ? Words::tr("The map stays as it is.")
                                   : Words::tr("Only the record changes."));

    if (!record.ready->place) {
        preview.doubts << allStays;
        return preview;
    }
    for (const Entry& entry : annals.entries)
        if (entry.moment > record.foughtAt && !entry.struck
            && hungOn(campaign.scenario(), *entry.fact, *record.ready->place))
            preview.doubts << words.fill(Words::tr("Turn %1: %2."), entry.turn,
                                         logLineFor(words, annals, *entry.fact).headline);
    preview.doubts << (preview.doubts.empty()
                           ? Words::tr("Nothing since has turned on that place.")
                           : Words::tr("These stay as they are, unless you mend them as umpire."));
    return preview;
}

} // namespace albilande
