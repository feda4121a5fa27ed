#include "ui/campaign/prompt_footer.h"

#include "ui/by_hand/acts.h"
#include "ui/by_hand/forms.h"
#include "ui/campaign/play_on.h"
#include "ui/rules/rules_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/popup.h"

namespace albilande {

PromptFooter::PromptFooter(Game& game)
    : m_game(game),
      m_playOn(new Button(
          tr("Play on by dice…"), [this] { offerSpans(); }, Button::Look::Quiet)),
      m_end(new Button(
          tr("End the war…"), [this] { askToEndTheWar(this, m_game); }, Button::Look::Quiet)) {
    auto* rule =
        new Button(tr("See the rule…"), [this] { showRules(this, m_game); }, Button::Look::Quiet);
    setLayout(rowOf({rule, Stretch(), m_playOn, m_end}));
    connect(&game, &Game::changed, this, &PromptFooter::refresh);
    refresh();
}

void PromptFooter::refresh() {
    m_playOn->setVisible(m_game.question() && canPlayOn(m_game.campaign().now(), Until::Turn));
    m_end->setVisible(isByHand(m_game));
}

void PromptFooter::offerSpans() {
    popUpUnder(m_playOn, [this](QMenu& menu) {
        for (const DiceSpan& span : diceSpans())
            if (canPlayOn(m_game.campaign().now(), span.until))
                menu.addAction(span.label, this,
                               [this, span] { playOnByDice(this, m_game, span.until); });
    });
}

} // namespace albilande
