#include "ui/battle/losses.h"

namespace albilande {

namespace {

bool onlyNamesLosses(const Action& action, int battle) {
    if (action.steps.size() != 1 || action.steps[0].facts.size() != 1 || !action.notes.empty())
        return false;
    const auto* amended = std::get_if<BattleAmended>(action.steps[0].facts.data());
    return amended && amended->battle == battle && amended->amendment == Amendment::Losses;
}

} // namespace

void toggleLoss(Document& document, int battle, const std::string& unit) {
    const Campaign& campaign = document.campaign();
    std::vector<std::string> lost = campaign.now().book().waiting(battle).lost;
    if (std::erase(lost, unit) == 0) lost.push_back(unit);
    const bool replaces =
        !campaign.canRedo() && onlyNamesLosses(campaign.history().latest(), battle);
    if (replaces) document.undo();
    try {
        document.act([&](Recorder& recorder) { recorder.play(NameLosses{battle, lost}); });
    } catch (const Error&) {
        if (replaces) document.redo();
        throw;
    }
}

} // namespace albilande
