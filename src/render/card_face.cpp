#include "render/card_face.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/paths.h"
#include "render/pictures.h"
#include "render/shield.h"
#include "text/battle_words.h"

namespace albilande {

namespace {

const QColor kCardStock(0xFFFBEF);
const QColor kCardInk(0x2B2015);

QColor suitOf(const Card& card) {
    if (card.severe) return 0x9C2A18;
    return card.company ? 0x2E5E46 : 0x6B5327;
}

QString kindOf(const Scenario& scenario, const Card& card) {
    QStringList parts;
    if (!scenario.deck.empty()) parts << Words::of(scenario.deck);
    if (card.severe)
        parts << BattleWords::tr("SEVERE");
    else if (card.company)
        parts << Words(scenario).own(BattleWords::tr("FOR HIRE"));
    return parts.isEmpty() ? BattleWords::tr("CARD") : parts.join(" · ");
}

struct Paragraph {
    Lettering lettering;
    QString text;
};

std::vector<Paragraph> paragraphsOf(const Scenario& scenario, const Card& card, double size) {
    std::vector<Paragraph> all{
        {{headingFont(1.45 * size), kCardInk}, Words::of(card.title)},
        {{italicFont(1.1 * size), QColor(0x5A4A36)}, Words::of(card.flavour)},
        {{bodyFont(size), kCardInk}, Words::of(card.text)},
        {{bodyFont(0.9 * size, QFont::Bold), suitOf(card)},
         BattleWords(Words(scenario)).effectsOf(card).join('\n')}};
    std::erase_if(all, [](const Paragraph& each) { return each.text.isEmpty(); });
    return all;
}

void writeFace(QPainter& painter, const QRectF& room, const Scenario& scenario, const Card& card) {
    constexpr double kSmallest = 6;
    double size = std::round(std::sqrt(room.width() * room.height()) / 16);
    std::vector<Paragraph> paragraphs;
    double spare = 0;
    for (size = std::max(size, kSmallest);; size -= std::ceil(size / 14)) {
        paragraphs = paragraphsOf(scenario, card, size);
        spare = room.height();
        for (const auto& [lettering, text] : paragraphs)
            spare -= lettering.heightOf(text, room.width());
        if (spare >= size / 2 || size <= kSmallest) break;
    }
    const double gap = std::clamp(spare / static_cast<double>(paragraphs.size() + 1), 0.0, size);
    QRectF rest = room.adjusted(
        0, std::max(0.0, spare - gap * static_cast<double>(paragraphs.size() - 1)) * 0.4, 0, 0);
    for (const auto& [lettering, text] : paragraphs)
        rest.translate(0, lettering.write(painter, rest, text, Qt::AlignHCenter) + gap);
}

double unitOf(const QRectF& box) {
    return std::sqrt(box.width() * box.height()) / 100;
}

} // namespace

void paintCard(QPainter& painter, const QRectF& box, const Scenario& scenario, CardId card) {
    const double unit = unitOf(box);
    const QColor suit = suitOf(scenario[card]);
    const QRectF frame = box.adjusted(3 * unit, 3 * unit, -3 * unit, -3 * unit);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x9A8C70), 1));
    painter.setBrush(kCardStock);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4 * unit, 4 * unit);
    painter.setPen(QPen(suit, 0.6 * unit));
    painter.drawRoundedRect(frame, 2 * unit, 2 * unit);
    const QRectF band(frame.topLeft(), QSizeF(frame.width(), 9.5 * unit));
    painter.setBrush(suit);
    painter.drawRoundedRect(band, 2 * unit, 2 * unit);
    QFont spaced = headingFont(5.4 * unit);
    const QString kind = kindOf(scenario, scenario[card]);
    // A long heading is set closer, to keep clear of the drawer's shield.
    spaced.setLetterSpacing(QFont::AbsoluteSpacing, kind.size() > 12 ? 0 : 0.6 * unit);
    Lettering{spaced, kCardStock}.line(painter, band.adjusted(14 * unit, 0.6 * unit, -14 * unit, 0),
                                       kind, Qt::AlignHCenter);
    const QPointF foot(frame.center().x(), frame.bottom());
    painter.fillPath(through({foot + QPointF(-3, 0) * unit, foot + QPointF(0, -1.8) * unit,
                              foot + QPointF(3, 0) * unit, foot + QPointF(0, 1.8) * unit}),
                     suit);
    painter.setClipRect(frame, Qt::IntersectClip);
    const QRectF room = frame.adjusted(3 * unit, 11 * unit, -3 * unit, -2.5 * unit);
    if (const QImage picture = pictureIn(scenario, scenario[card].picture); picture.isNull()) {
        writeFace(painter, room, scenario, scenario[card]);
    } else {
        paintFitted(painter, room, picture);
    }
    painter.restore();
}

void paintCard(QPainter& painter, const QRectF& box, const Scenario& scenario,
               const DrawnCard& drawn) {
    paintCard(painter, box, scenario, drawn.card);
    const double unit = unitOf(box);
    paintShield(painter, {box.left() + 4 * unit, box.top() + 1.5 * unit, 10 * unit, 13 * unit},
                scenario, drawn.drawer);
    const QString stamp = Words(scenario).own(BattleWords::useOf(drawn.use)).toUpper();
    if (stamp.isEmpty()) return;
    const Lettering lettering{bodyFont(4.6 * unit, QFont::Bold), suitOf(scenario[drawn.card])};
    const QRectF plate(-lettering.widthOf(stamp) - 5 * unit, -8 * unit,
                       lettering.widthOf(stamp) + 5 * unit, 7 * unit);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!drawn.counts())
        painter.fillRect(box.adjusted(4 * unit, 15 * unit, -4 * unit, -5 * unit),
                         QColor(255, 251, 239, 130));
    painter.translate(box.bottomRight() - QPointF(3, 0.5) * unit);
    painter.rotate(-4);
    painter.setPen(QPen(lettering.colour, 0.5 * unit));
    painter.setBrush(kCardStock);
    painter.drawRect(plate);
    lettering.line(painter, plate, stamp, Qt::AlignHCenter);
    painter.restore();
}

} // namespace albilande
