#include "ui/forecast/balance_view.h"

#include "campaign/campaign.h"
#include "rules/traits.h"
#include "text/forecast_words.h"
#include "ui/widgets/parts.h"

namespace albilande {

BalanceView::BalanceView() : m_text(plainLabel()) {
    m_text->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_text->setAlignment(Qt::AlignTop);
    m_text->setToolTip(
        tr("With every faction in its own style, and battles going by the sides' strength."));
    setLayout(columnOf({m_text}));
    connect(&m_forecaster, &Forecaster::refined, this, [this](const ForecastTally& tally) {
        m_text->setText(ForecastWords(Words(*m_scenario)).balance(tally));
    });
}

void BalanceView::weigh(const std::shared_ptr<const Scenario>& scenario,
                        std::span<const RuleSetting> rules) {
    m_scenario = scenario;
    if (onlyThePlayerEnds(*scenario->rulebook)) {
        showInstead(ForecastWords::byHand());
        return;
    }
    try {
        const Campaign campaign = Campaign::begin(scenario, rules);
        m_forecaster.start({scenario, std::make_shared<const War>(campaign.now()),
                            usualAssumptions(campaign.now())});
    } catch (const Error& error) {
        showInstead(QString::fromUtf8(error.what()));
    }
}

void BalanceView::showInstead(const QString& reason) {
    m_forecaster.cancel();
    m_text->setText(reason);
}

} // namespace albilande
