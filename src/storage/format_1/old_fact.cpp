#include "storage/format_1/old_fact.h"

#include "rules/wording.h"

namespace albilande::format_1 {
namespace {

Reasoning reasoningIn(const OldFact& why) {
    static const std::map<std::string_view, const char*> kMotives{
        {"whim", Say::later("on a whim")},
        {"only_choice", Say::later("for want of any other choice")},
        {"win_back", Say::later("to win back its own")},
        {"rescue", Say::later("to keep %1 from falling")},
        {"last_home", Say::later("to take the last home region of %1")},
        {"topple", Say::later("to bring %1 nearer its fall")},
        {"last_region", Say::later("to take all that %1 has left")},
        {"wear_down", Say::later("to wear down %1 itself")},
        {"disarm", Say::later("to leave %1 fewer places to attack from")},
        {"punish", Say::later("to punish %1 for occupying its home")},
        {"shelter", Say::later("to stay out of the reach of %1")},
        {"weak_foe", Say::later("to pick on %1, the lesser foe")},
        {"daring", Say::later("for the glory of a landing")},
        {"impress", Say::later("to bring %1 in on its side")},
        {"distrusts_sea", Say::later("from distrust of the sea")},
        {"finish", Say::later("to finish off %1")},
        {"cut_off", Say::later("to catch %1 where it may have no retreat")},
        {"favourable", Say::later("to fight %1 with the stronger army")},
        {"revenge", Say::later("to avenge its defeat on %1")},
        {"challenge", Say::later("to bring %1 to battle")},
        {"seek", Say::later("to close on %1")},
        {"rest", Say::later("as no move is worth the risk")},
        {"recover", Say::later("to make good a loss")},
        {"ground", Say::later("to use the cover of the ground")},
        {"initiative", Say::later("to keep the initiative")},
        {"safety", Say::later("to keep out of harm's way")},
        {"stay_close", Say::later("to stay within striking distance")}};
    const JsonCursor motive = why.at()["motive"];
    const auto found = kMotives.find(motive.text());
    if (found == kMotives.end())
        motive.fail(Say::tr("%1 is not known here", inQuotes(motive.text())));
    std::string named;
    if (why.at().find("faction")) named = why.name<FactionId>("faction");
    if (why.at().find("army")) named = why.name<ArmyId>("army");
    return {why.get<PlayStyle>("style"), Say::tr(found->second, named),
            found->first == "whim" || found->first == "only_choice"};
}

} // namespace

std::string OldFact::namesOf(const std::vector<PlaceId>& places) const {
    std::vector<std::string> all;
    all.reserve(places.size());
    for (const PlaceId place : places) all.push_back(m_scenario[place].name);
    return listOf(std::move(all));
}

Told OldFact::told(std::string headline, std::string detail) const {
    Told told{std::move(headline), std::move(detail)};
    told.roll = getOrBlank<std::optional<Rolled>>("roll");
    if (const auto why = m_at.find("why")) told.why = reasoningIn({m_scenario, *why, m_turn});
    return told;
}

Told OldFact::note(std::string headline, std::string detail) const {
    Told aside = told(std::move(headline), std::move(detail));
    aside.isNote = true;
    return aside;
}

Told OldFact::story(std::string headline, std::initializer_list<const char*> ways, FactionId whose,
                    const std::string& first, const std::string& second) const {
    Told full = told(std::move(headline));
    const std::size_t round = static_cast<std::size_t>(m_turn) + indexOf(whose) + 1;
    full.story = Say::tr(std::data(ways)[round % ways.size()], first, second);
    return full;
}

} // namespace albilande::format_1
