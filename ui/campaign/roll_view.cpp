#include "ui/campaign/roll_view.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/paths.h"
#include "render/shield.h"
#include "text/passage.h"
#include "text/subject.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace albilande {

namespace {

constexpr int kDieSide = 46;

void paintDie(QPainter& painter, const QRectF& box, int sides, int face, const QColor& colour) {
    const QColor ink = qGray(colour.rgb()) > 145 ? Qt::black : Qt::white;
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.setPen(QPen(blend(colour, Theme::current().text, 0.45), 1));
    painter.setBrush(colour);
    if (sides > 6) {
        painter.drawPath(through({at(0.5, 0), at(1, 0.42), at(1, 0.62), at(0.5, 1), at(0, 0.62),
                                  at(0, 0.42), at(0.5, 0)}));
        painter.setBrush(blend(colour, Qt::white, 0.14));
        painter.drawPath(
            through({at(0.5, 0), at(0.85, 0.6), at(0.5, 0.82), at(0.15, 0.6), at(0.5, 0)}));
    } else {
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), box.width() / 6, box.width() / 6);
    }
    Lettering{bodyFont(box.height() * (sides > 6 ? 0.42 : 0.6), QFont::Bold), ink}.line(
        painter, box, QString::number(face), Qt::AlignHCenter);
}

/// The first thing worth telling in the step before a moment. Preparations show on the sheet.
const Entry* newsAt(const Annals& annals, std::size_t moment) {
    const Entry* news = nullptr;
    for (const Entry& entry :
         std::ranges::equal_range(annals.entries, moment, {}, &Entry::moment)) {
        const Subject subject = subjectOf(*entry.fact);
        const bool isRoutine = subject == Subject::Calendar || subject == Subject::Preparations;
        if (!isTold(*entry.fact) || (isRoutine && !toldOf(*entry.fact))) continue;
        // An army that a roll has doomed matters more than the roll.
        const bool outranks =
            news && toldOf(*news->fact) && std::holds_alternative<ArmyRemoved>(*entry.fact);
        if (!news || outranks) news = &entry;
    }
    return news;
}

} // namespace

RollView::RollView(const Game& game)
    : m_game(game),
      m_dice(new Painted([this](QPainter& painter, const QRectF& box) { paintDice(painter, box); },
                         {kDieSide, kDieSide})),
      m_headline(plainLabel()),
      m_detail(plainLabel({}, Tone::Soft)) {
    QFont bold = font();
    bold.setBold(true);
    m_headline->setFont(bold);
    setLayout(
        columnOf({rowOf({m_dice, columnOf({Stretch(), m_headline, m_detail, Stretch()}, 1)}, 12),
                  divider(Qt::Horizontal)}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&game, &Game::changed, this, &RollView::refresh);
    refresh();
}

void RollView::refresh() {
    const Annals& annals = m_game.campaign().annals();
    const Entry* news = newsAt(annals, m_game.moment());
    if (!news || parentWidget()) setVisible(news != nullptr);
    if (!news) return;
    const Passage passage = passageFor(Words(m_game.scenario()), annals, *news->fact);
    m_roll = passage.roll;
    m_roller = passage.faction;
    m_headline->setText(passage.headline);
    showText(m_detail, passage.detail);
    m_dice->setVisible(m_roll || m_roller);
    m_dice->update();
}

void RollView::paintDice(QPainter& painter, const QRectF& box) const {
    if (!m_roll) {
        if (m_roller)
            paintShield(painter, box.adjusted(5, 5, -5, -5), m_game.scenario(), *m_roller);
        return;
    }
    const QColor colour =
        m_roller ? colourOf(m_game.scenario()[*m_roller]) : Theme::current().accent;
    const int across = static_cast<int>(std::ceil(std::sqrt(m_roll->faces.size())));
    const double side = (box.width() - 1) / std::max(1, across);
    int index = 0;
    for (const int face : m_roll->faces) {
        const auto [row, column] = std::div(index++, across);
        paintDie(painter, {0.5 + column * side, 0.5 + row * side, side, side}, m_roll->dice.sides,
                 face, colour);
    }
}

} // namespace albilande
