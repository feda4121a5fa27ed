#include "render/side_cards.h"

#include "render/canvas.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "render/toy_soldier.h"

namespace albilande {
namespace {

constexpr double kSideWidth = 290;
constexpr double kSideGap = 22;
constexpr double kSideTitleHeight = 104;
constexpr double kSideArmsHeight = 138;
constexpr double kSideScoreHeight = 40;
constexpr double kSideLineHeight = 23;
constexpr double kSideArmyHeight = 66;
constexpr QSizeF kMinorSize(150, 76);

using Cards = std::vector<const SideCard*>;

double heightOf(const SideCard& card) {
    return kSideArmsHeight + (card.score.isEmpty() ? 0 : kSideScoreHeight)
           + kSideLineHeight * static_cast<double>(card.lines.size())
           + kSideArmyHeight * static_cast<double>(card.armies.size()) + 18;
}

/// Cells of one size in rows, each row centred.
struct Rows {
    QSizeF cell;
    int count = 0;
    int across = 1;

    double width() const { return across * cell.width(); }
    double height() const { return std::ceil(1.0 * count / across) * cell.height(); }
    /// About x = 0, from y = 0 down.
    QRectF at(int index) const {
        const auto [row, column] = std::div(index, across);
        const int inRow = std::min(across, count - row * across);
        return {{(column - inRow / 2.0) * cell.width(), row * cell.height()}, cell};
    }
};

struct SidesLayout {
    Rows major;
    Rows minor;

    QSizeF size() const {
        return {std::max(major.width(), 2 * kSideWidth) + 50,
                kSideTitleHeight + major.height() + minor.height() + 40};
    }
    double scaleIn(QSizeF room) const {
        return std::min({1.3, room.width() / size().width(), room.height() / size().height()});
    }
};

SidesLayout layoutFor(const Cards& major, const Cards& minor, QSizeF room) {
    double height = 0;
    for (const SideCard* card : major) height = std::max(height, heightOf(*card));
    const auto withColumns = [&](int across) {
        const Rows cards{
            {kSideWidth + kSideGap, height + kSideGap}, static_cast<int>(major.size()), across};
        const double width = std::max(cards.width(), 2 * kSideWidth);
        return SidesLayout{cards,
                           {kMinorSize, static_cast<int>(minor.size()),
                            static_cast<int>(width / kMinorSize.width())}};
    };
    SidesLayout best = withColumns(1);
    for (int across = 2; across <= std::ssize(major); ++across)
        if (withColumns(across).scaleIn(room) >= best.scaleIn(room)) best = withColumns(across);
    return best;
}

struct SidePainter {
    QPainter& painter;
    const MapStyle& style;
    const Scenario& scenario;

    void title(double width, const QString& caption) const {
        const QRectF line(-width / 2, 8, width, 48);
        Lettering{headingFont(36), style.text}.line(
            painter, line, QString::fromStdString(scenario.title).simplified(), Qt::AlignHCenter);
        painter.fillRect(QRectF(-70, 60, 140, 1.5), style.selected);
        Lettering{italicFont(19), style.ink}.line(painter, line.translated(0, 50), caption,
                                                  Qt::AlignHCenter);
    }

    void major(const QRectF& box, const SideCard& card) const {
        const QColor colour = style.pigment(colourOf(scenario[card.faction]));
        painter.setOpacity(card.isOut ? 0.45 : 1);
        painter.setPen(flatPen(blend(style.paper, colour, 0.75), 1.6));
        painter.setBrush(blend(style.halo, colour, 0.09));
        painter.drawRoundedRect(box, 10, 10);
        paintShield(painter, {box.left(), box.top() + 16, box.width(), 80}, scenario, card.faction);
        QRectF rest = box.adjusted(14, kSideArmsHeight - 38, -14, 0);
        const auto take = [&](double height) {
            return QRectF(std::exchange(rest, rest.adjusted(0, height, 0, 0)).topLeft(),
                          QSizeF(rest.width(), height));
        };
        Lettering{headingFont(25), style.text}.line(
            painter, take(38), QString::fromStdString(scenario[card.faction].name),
            Qt::AlignHCenter);
        if (!card.score.isEmpty())
            Lettering{headingFont(28), blend(colour, style.text, 0.25)}.line(
                painter, take(kSideScoreHeight), card.score, Qt::AlignHCenter);
        for (const QString& line : card.lines)
            Lettering{italicFont(18), style.ink}.line(painter, take(kSideLineHeight), line,
                                                      Qt::AlignHCenter);
        take(8);
        for (const SideCard::Army& each : card.armies) {
            painter.setOpacity(card.isOut || each.marker.removed ? 0.45 : 1);
            army(take(kSideArmyHeight), each);
        }
    }

    void army(const QRectF& row, const SideCard::Army& army) const {
        painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 1)), faded(style.ink, 0.2));
        paintMarker(painter, {row.left() + 28, row.bottom() - 13}, 0.72, scenario, army.id,
                    army.marker);
        const QRectF words(row.left() + 64, row.top() + (army.remark.isEmpty() ? 21 : 11),
                           row.width() - 64, 24);
        Lettering{headingFont(18), style.text}.line(painter, words,
                                                    QString::fromStdString(scenario[army.id].name));
        Lettering{italicFont(16), style.ink}.line(painter, words.translated(0, 21), army.remark);
    }

    void minor(const QRectF& box, const SideCard& card) const {
        painter.setOpacity(card.isOut ? 0.45 : 1);
        paintShield(painter, {box.left(), box.top() + 8, box.width(), 38}, scenario, card.faction);
        Lettering{italicFont(17), style.ink}.line(
            painter, box.adjusted(4, 46, -4, -4),
            QString::fromStdString(scenario[card.faction].name), Qt::AlignHCenter);
    }
};

} // namespace

SideCards sideCardsOf(const Scenario& scenario, const Board& board) {
    SideCards sides;
    for (const FactionId faction : scenario.factions.ids()) {
        SideCard& card = sides.cards.emplace_back(SideCard{faction, !scenario[faction].isMain});
        for (const ArmyId army : board.markers.ids())
            if (board.markers[army].faction == faction)
                card.armies.push_back({army, board.markers[army]});
    }
    return sides;
}

void paintSideCards(QPainter& painter, const QRectF& box, const MapStyle& style,
                    const Scenario& scenario, const SideCards& sides) {
    Cards major;
    Cards minor;
    for (const SideCard& card : sides.cards) (card.isMinor ? minor : major).push_back(&card);
    const SidesLayout layout = layoutFor(major, minor, box.size());
    const double scale = layout.scaleIn(box.size());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(box, style.paper);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [inset, width] : {std::pair(8.0, 1.5), std::pair(12.5, 0.7)}) {
        painter.setPen(flatPen(blend(style.paper, style.ink, 0.45), width));
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset));
    }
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
    painter.restore();
}

} // namespace albilande
