#include "ui/start/war_preview.h"

#include "campaign/campaign.h"
#include "maker/set_out.h"
#include "render/map_painter.h"
#include "storage/scenario_reader.h"
#include "strategy/forecast.h"
#include "text/words.h"

namespace albilande {

namespace {

bool isFromFile(const WarChoices& choices) {
    return choices.recipe.map == MapKind::Own && !choices.ownMap.path.isEmpty();
}

} // namespace

void WarWorkshop::make(const WarChoices& choices, const std::stop_token& stop, const Show& show) {
    const std::pair wanted(choices.recipe, choices.ownMap);
    const std::uint64_t seed = choices.recipe.seed;
    try {
        if (m_made != wanted) {
            m_made.reset();
            m_fair.reset();
            m_war = warOn(landFor(choices), choices.recipe);
            m_made = wanted;
        }
        if (stop.stop_requested()) return;
        if (!m_fair) {
            const Scenario first = firstSetOut(m_war, seed);
            WarPreview hasty = previewOf(choices, &first);
            hasty.isSettled = false;
            show(std::move(hasty));
            m_fair = fairSetOut(m_war, seed, stop);
        }
        show(previewOf(choices, &*m_fair));
    } catch (const ForecastStopped&) {
        return; // other choices are waiting
    } catch (const std::exception& error) {
        WarPreview unplayable = m_made ? previewOf(choices, nullptr) : WarPreview();
        unplayable.problem = Words::sentence(QString::fromUtf8(error.what()));
        show(std::move(unplayable));
    }
}

Json WarWorkshop::landFor(const WarChoices& choices) {
    if (!isFromFile(choices)) return generateLand(choices.recipe);
    if (const std::pair wanted(choices.ownMap, choices.recipe.period); m_ownMapRead != wanted) {
        m_ownLand = readOwnLand(choices.ownMap, choices.recipe.period);
        m_ownMapRead = wanted;
    }
    return m_ownLand.draft;
}

WarPreview WarWorkshop::previewOf(const WarChoices& choices, const Scenario* setOut) const {
    WarPreview preview{m_war};
    if (isFromFile(choices)) {
        preview.nameProperties = m_ownLand.nameProperties;
        preview.remarks = m_ownLand.remarks;
    }
    personalise(preview.draft, choices);
    if (!setOut) {
        preview.scenario =
            std::make_shared<const Scenario>(inspectScenario(preview.draft).scenario);
        return preview;
    }
    writeSetOut(preview.draft, *setOut);
    preview.scenario = readScenario(JsonCursor(preview.draft));
    preview.map = std::make_shared<const MapPainter>(preview.scenario);
    const Campaign trial = Campaign::begin(preview.scenario, {}, 0);
    preview.board = trial.now().board();
    preview.aim = Words::of(trial.now().aim());
    preview.map->atlas(); // so that the window never waits for it
    return preview;
}

} // namespace albilande
