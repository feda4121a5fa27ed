#include "ui/battle/odds_bar.h"

#include "battle/odds.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "text/words.h"
#include "ui/theme/theme.h"

namespace albilande {

OddsBar::OddsBar(const Game& game) : m_game(game) {
    setAccessibleName(tr("The odds"));
    setFixedHeight(24);
}

void OddsBar::setBattle(const Battle& battle) {
    m_sides = {battle.attacker.leader, battle.defender.leader};
    m_percent = attackerPercent(m_game.scenario(), battle);
    setAccessibleDescription(
        Words(m_game.scenario())
            .fill(tr("%1 %2%, %3 %4%"), m_sides[0], m_percent, m_sides[1], 100 - m_percent));
    update();
}

void OddsBar::paintEvent(QPaintEvent*) {
    const Scenario& scenario = m_game.scenario();
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = rect();
    const QRectF bar = box.adjusted(62, 7, -62, -7);
    const double split = bar.width() * m_percent / 100;
    painter.fillRect(bar.adjusted(0, 0, split - bar.width() - 1, 0),
                     theme.map.pigment(colourOf(scenario[m_sides[0]])));
    painter.fillRect(bar.adjusted(split + 1, 0, 0, 0),
                     theme.map.pigment(colourOf(scenario[m_sides[1]])));
    paintShield(painter, {0, 0, 20, box.height()}, scenario, m_sides[0]);
    paintShield(painter, {box.right() - 20, 0, 20, box.height()}, scenario, m_sides[1]);
    const Lettering lettering{font(), theme.text};
    lettering.line(painter, box.adjusted(26, 0, 0, 0), tr("%1%").arg(m_percent));
    lettering.line(painter, box.adjusted(0, 0, -26, 0), tr("%1%").arg(100 - m_percent),
                   Qt::AlignRight);
}

} // namespace albilande
