#include "render/side_cards.h"

#include "render/canvas.h"
#include "render/graticule.h"
#include "render/lettering.h"
#include "render/look.h"
#include "render/sea_ornaments.h"
#include "render/shield.h"
#include "render/side_layout.h"
#include "render/toy_soldier.h"

namespace albilande {
namespace {

/// "Spearmen ×3, Archers"
QString rosterLineOf(const Scenario& scenario, const std::vector<UnitCount>& units) {
    QStringList parts;
    for (const auto& [troop, count] : units)
        parts << QString::fromStdString(scenario[troop].name)
                     + (count == 1 ? QString() : QString(" ×%1").arg(count));
    return parts.join(", ");
}

struct SidePainter {
    QPainter& painter;
    const MapStyle& style;
    const Scenario& scenario;

    Lettering bold(double size) const { return {style.look->font(size), style.text}; }
    Lettering lesser(double size) const { return {style.look->lesserFont(size), style.ink}; }
    QString nameOf(auto id) const { return QString::fromStdString(scenario[id].name); }
    void rule(const QRectF& above) const {
        painter.fillRect(QRectF(above.topLeft(), QSizeF(above.width(), 1)), faded(style.ink, 0.2));
    }

    void title(double width, const QString& caption) const {
        const QRectF line(-width / 2, 8, width, 48);
        bold(36).line(painter, line, QString::fromStdString(scenario.title).simplified(),
                      Qt::AlignHCenter);
        painter.fillRect(QRectF(-70, 60, 140, 1.5), style.selected);
        lesser(19).line(painter, line.translated(0, 50), caption, Qt::AlignHCenter);
    }

    void major(const QRectF& box, const SideCard& card) const {
        const QColor colour = style.pigment(colourOf(scenario[card.faction]));
        painter.setOpacity(card.isOut ? 0.45 : 1);
        painter.setPen(flatPen(blend(style.paper, colour, 0.75), 1.6));
        painter.setBrush(blend(style.halo, colour, 0.09));
        painter.drawRoundedRect(box, 10, 10);
        QRectF rest = box.adjusted(14, 0, -14, 0);
        const auto take = [&](double height) {
            return QRectF(std::exchange(rest, rest.adjusted(0, height, 0, 0)).topLeft(),
                          QSizeF(rest.width(), height));
        };
        const QRectF head = take(kSideArmsHeight);
        paintShield(painter, {head.left(), head.top() + 10, 78, 80}, scenario, card.faction);
        const QRectF name = head.adjusted(90, 14, 0, card.score.isEmpty() ? -14 : -50);
        bold(25).line(painter, name, nameOf(card.faction));
        Lettering{style.look->font(25), blend(colour, style.text, 0.25)}.line(
            painter, name.translated(0, 35), card.score);
        for (const QString& line : card.lines)
            lesser(18).line(painter,
                            take(kSideLineHeight).translated(90, -8).adjusted(0, 0, -90, 0), line);
        if (const QStringList troops = troopsOf(scenario, card); !troops.empty())
            muster(take(heightOfMuster(troops)), card.faction, troops);
        for (const SideCard::Army& each : card.armies) {
            painter.setOpacity(card.isOut || each.marker.removed ? 0.45 : 1);
            army(take(kSideArmyHeight), each);
        }
    }

    void muster(const QRectF& row, FactionId faction, const QStringList& troops) const {
        rule(row);
        paintMuster(painter, {row.left() + 48, row.center().y() + 40}, 1.4, scenario, faction);
        QRectF line(row.left() + 112, row.top() + 8, row.width() - 112, kSideTroopHeight);
        for (const QString& troop : troops) {
            lesser(17).line(painter, line, troop);
            line.translate(0, kSideTroopHeight);
        }
    }

    void army(const QRectF& row, const SideCard::Army& army) const {
        rule(row);
        paintMarker(painter, {row.left() + 38, row.bottom() - 20}, 1.05, scenario, army.id,
                    army.marker);
        const QRectF words(row.left() + 90, row.top() + 5, row.width() - 90, 24);
        bold(18).line(painter, words, nameOf(army.id));
        lesser(17).line(painter, words.translated(0, 21), army.remark);
        const Lettering roster = lesser(16);
        roster.write(painter, words.translated(0, 46),
                     QFontMetricsF(roster.font)
                         .elidedText(rosterLineOf(scenario, army.units), Qt::ElideRight,
                                     1.75 * words.width()));
    }

    void minor(const QRectF& box, const SideCard& card) const {
        painter.setOpacity(card.isOut ? 0.45 : 1);
        paintShield(painter, {box.left(), box.top() + 2, box.width(), 40}, scenario, card.faction);
        lesser(17).line(painter, box.adjusted(4, 42, -4, -4), nameOf(card.faction),
                        Qt::AlignHCenter);
    }

    void battle(const QRectF& box, const PastBattle& past) const {
        painter.setOpacity(1);
        rule(box);
        if (past.winner)
            paintShield(painter, {box.left() + 4, box.top() + 8, 32, 32}, scenario, *past.winner);
        const QRectF words(box.left() + 46, box.top() + 3, box.width() - 46, 22);
        bold(17).line(painter, words, past.title);
        lesser(17).line(painter, words.translated(0, 20), past.result);
    }
};

void paintSidesPage(const Canvas& canvas, const QRectF& box) {
    const MapStyle& style = canvas.style;
    QPainter& painter = canvas.painter;
    const bool inSpace = style.look->has(Look::SeaMark::Stars);
    painter.fillRect(box, inSpace ? style.sea : style.paper);
    if (inSpace) paintStars(canvas, box);
    paintRim(canvas, box);
    if (style.look->frame != Look::Frame::None) return;
    painter.setBrush(Qt::NoBrush);
    for (const auto& [inset, width] : {std::pair(8.0, 1.5), std::pair(12.5, 0.7)}) {
        painter.setPen(flatPen(blend(style.paper, style.ink, 0.45), width));
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset));
    }
}

} // namespace

SideCards sideCardsOf(const Scenario& scenario, const Board& board) {
    SideCards sides;
    for (const FactionId faction : scenario.factions.ids()) {
        SideCard& card = sides.cards.emplace_back(SideCard{faction, !scenario[faction].isMain});
        for (const ArmyId army : board.markers.ids())
            if (board.markers[army].faction == faction)
                card.armies.push_back({army, board.markers[army], {}, scenario[army].units});
    }
    return sides;
}

void paintSideCards(QPainter& painter, const QRectF& box, const MapStyle& style,
                    const Scenario& scenario, const SideCards& sides) {
    SideCardList major;
    SideCardList minor;
    for (const SideCard& card : sides.cards) (card.isMinor ? minor : major).push_back(&card);
    const SidesLayout layout = layoutFor(scenario, major, minor, sides.battles.size(), box.size());
    const double scale = layout.scaleIn(box.size());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintSidesPage({painter, {}, style}, box);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(0, 18 - layout.size().height() / 2);
    const SidePainter paint{painter, style, scenario};
    paint.title(layout.size().width() - 50, sides.caption);
    painter.translate(0, kSideTitleHeight);
    for (int index = 0; const SideCard* card : major)
        paint.major(layout.major.at(index++) - QMarginsF(1, 1, 1, 1) * kSideGap / 2, *card);
    painter.translate(0, layout.major.height());
    for (int index = 0; const SideCard* card : minor) paint.minor(layout.minor.at(index++), *card);
    painter.translate(0, layout.minor.height() + 6);
    for (int index = 0; const PastBattle& past : sides.battles)
        paint.battle(layout.battles.at(index++) - QMarginsF(1, 0, 1, 0) * kSideGap / 2, past);
    painter.restore();
}

} // namespace albilande
