#include "ui/battle/cards_page.h"

#include "render/card_face.h"
#include "text/battle_words.h"
#include "ui/armies/roster_line.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace albilande {

namespace {

constexpr QSize kLargestCard(272, 380);
constexpr int kCardsAbreast = 2;

/// As large as the room allows, in the shape of a card.
class CardSlot : public Painted {
public:
    explicit CardSlot(Paint paint) : Painted(std::move(paint)) {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setMaximumSize(kLargestCard);
        setMinimumWidth(120);
    }

    QSize sizeHint() const override { return kLargestCard; }
    int heightForWidth(int width) const override {
        return qRound(std::min(width, kLargestCard.width()) / kCardShape);
    }
};

void paintEmptySlot(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(Theme::current().rule, 1.5, Qt::DashLine));
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 10, 10);
    painter.setPen(Theme::current().soft);
    painter.drawText(box, Qt::AlignCenter, CardsPage::tr("A card to come"));
}

} // namespace

CardsPage::CardsPage(Game& game) : m_game(game) {
    QHBoxLayout* row = rowOf({}, 24);
    for (std::size_t side = 0; side < 2; ++side) {
        auto* heading = new Painted([this, side](QPainter& painter, const QRectF& box) {
            paintArmyHeading(painter, box, m_game.scenario(), m_briefing->armies[side]);
        });
        heading->setFixedHeight(42);
        m_hands[side] = new QGridLayout;
        m_hands[side]->setHorizontalSpacing(10);
        m_hands[side]->setVerticalSpacing(2);
        row->addLayout(columnOf({heading, m_hands[side], Stretch()}, 12), 1);
    }
    row->setContentsMargins(20, 6, 20, 8);
    setLayout(columnOf({scrolling(row)}));
}

void CardsPage::present(const std::shared_ptr<const Briefing>& briefing, bool editable) {
    m_briefing = briefing;
    for (std::size_t side = 0; side < 2; ++side) deal(side, editable);
    update();
}

QWidget* CardsPage::faceOf(const DrawnCard& drawn) {
    const Card& card = m_game.scenario()[drawn.card];
    auto* face = new CardSlot([this, drawn](QPainter& painter, const QRectF& box) {
        paintCard(painter, box, m_game.scenario(), drawn);
    });
    face->setAccessibleName(Words::of(card.title));
    face->setAccessibleDescription(
        Words::sentences(QStringList{BattleWords::useOf(drawn.use), Words::of(card.text)}
                         + BattleWords(Words(m_game.scenario())).effectsOf(card)));
    return face;
}

void CardsPage::deal(std::size_t side, bool editable) {
    const Army& army = *m_briefing->armies[side].army;
    QGridLayout* hand = m_hands[side];
    clearLayout(hand);
    int dealt = 0;
    const auto lay = [&](QWidget* widget, int below) {
        hand->addWidget(widget, dealt / kCardsAbreast * 2 + below, dealt % kCardsAbreast);
    };
    for (const DrawnCard& drawn : army.cards) {
        lay(faceOf(drawn), 0);
        if (editable && !drawn.isFromEarlier())
            lay(new Button(
                    tr("Draw another instead"),
                    [this, redraw = RedrawCard{m_briefing->battle->number, drawn.card}] {
                        m_game.play([&](Recorder& recorder) { recorder.play(redraw); });
                    },
                    Button::Look::Quiet),
                1);
        ++dealt;
    }
    for (std::size_t i = 0; i < army.toDraw.size(); ++i, ++dealt)
        lay(new CardSlot(paintEmptySlot), 0);
    if (dealt == 0) lay(plainLabel(tr("No cards."), Tone::Soft), 0);
}

} // namespace albilande
