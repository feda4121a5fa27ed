#include "publish/army_galley.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/pictures.h"
#include "render/shield.h"
#include "text/battle_words.h"

namespace albilande {

namespace {

constexpr double kHitSide = 11.5;
constexpr double kHitPitch = 13.5;
constexpr double kGapOfFives = 5;
constexpr double kLostWidth = 26;
constexpr int kMostHitsBeside = 8;

/// From the first box of a line to the nth.
double hitOffset(int nth) {
    const int fives = nth / 5;
    return nth * kHitPitch + fives * kGapOfFives;
}

/// Set against the right of `width`.
Galley hitBoxes(const RosterRow& row, double width) {
    const int inLine = row.hits > 20 ? 15 : row.hits;
    const double left = width - hitOffset(inLine - 1) - kHitSide;
    Galley lines;
    for (int first = 0; first < row.hits; first += inLine)
        lines << drawing(kHitPitch + 1, [=, hits = row.hits,
                                         taken = row.hitsTaken](QPainter& painter, QPointF corner) {
            for (int hit = first; hit < std::min(hits, first + inLine); ++hit)
                paintTickBox(painter,
                             {corner + QPointF(left + hitOffset(hit - first), 1.5),
                              QSizeF(kHitSide, kHitSide)},
                             hit < taken);
        });
    return lines;
}

class ArmySetter {
    Q_DECLARE_TR_FUNCTIONS(ArmySetter)

public:
    ArmySetter(const Scenario& scenario, const ArmyLayout& layout)
        : m_scenario(scenario), m_width(layout.width), m_isTight(layout.isTight) {}

    Galley army(const ArmyBrief& brief) const {
        Galley all = keptTogether(heading(brief), true);
        if (brief.army) all << captions(brief);
        for (const RosterRow& row : brief.rows)
            if (!row.heading)
                all << unit(row, brief.army != nullptr);
            else if (!brief.army || brief.army->contingents.size() > 1
                     || brief.army->contingents[0].service != Service::Full)
                all << contingent(row);
        for (const QString& card : brief.cardsInForce)
            all << space(6)
                << barred(indented(prose({{card, print_type::text()}}, m_width - 9), 9), 2.5);
        return all;
    }

    Galley cards(const Army& army) const {
        Galley all;
        for (const DrawnCard& drawn : army.cards)
            if (drawn.counts()) all << space(6) << card(drawn);
        for (const DrawnCard& drawn : army.cards)
            if (!drawn.counts())
                all << space(4)
                    << prose(
                           {{tr("%1: %2").arg(Words(m_scenario).own(BattleWords::useOf(drawn.use)),
                                              Words(m_scenario).of(drawn.card)),
                             print_type::aside()}},
                           m_width);
        return all;
    }

private:
    Galley withShield(const Galley& words, FactionId faction, const QRectF& box) const {
        return marked(indented(words, box.right() + 5),
                      [&scenario = m_scenario, faction, box](QPainter& painter, QPointF corner) {
                          paintShield(painter, box.translated(corner), scenario, faction);
                      });
    }

    Galley heading(const ArmyBrief& brief) const {
        const CommanderBrief& commander = brief.commander;
        Galley all = withShield(prose({{brief.name, headingFont(19)}}, m_width - 34)
                                    << prose({{brief.role, print_type::aside()}}, m_width - 34),
                                brief.leader, {0, 2, 29, 34});
        all << space(2) << ruledLine(m_width, 1.6) << space(3);
        if (commander.name.isEmpty()) return all;
        return all << prose({{commander.name, print_type::strong()},
                             {commander.record, print_type::aside()}},
                            m_width)
                   << prose({{commander.trait, print_type::fine()}}, m_width) << space(2);
    }

    Galley captions(const ArmyBrief& brief) const {
        const bool hasHits =
            std::ranges::any_of(brief.rows, [](const RosterRow& row) { return row.hits > 0; });
        const auto paint = [hasHits, width = m_width](QPainter& painter, QPointF corner) {
            const Lettering caption{bodyFont(9), Qt::black};
            const QRectF line(corner, QSizeF(width, 11));
            if (hasHits)
                caption.line(painter, line.adjusted(0, 0, -kLostWidth, 0), tr("Hits"),
                             Qt::AlignRight);
            caption.line(painter, line.adjusted(width - kLostWidth + 4, 0, 0, 0), tr("Lost"),
                         Qt::AlignRight);
        };
        return keptTogether(drawing(12, paint) << ruledLine(m_width, 0.4, Qt::gray), true);
    }

    Galley contingent(const RosterRow& row) const {
        const Galley words =
            space(1.5) << prose({{row.name, headingFont(12)}, {row.detail, print_type::aside()}},
                                m_width - 20)
                       << space(0.5);
        const QSizeF size(m_width, words.height());
        return keptTogether(marked(withShield(words, *row.heading, {3, 2, 11, 13}),
                                   [size](QPainter& painter, QPointF corner) {
                                       painter.fillRect(QRectF(corner, size), QColor(0xE8E8E8));
                                   }),
                            true);
    }

    Galley unitWords(const RosterRow& row, double width, bool runsIn) const {
        std::vector<Phrase> first{{row.name, bodyFont(10, QFont::Bold)},
                                  {row.detail, print_type::text()}};
        for (Phrase& phrase : first) phrase.font.setStrikeOut(row.absent);
        if (!row.condition.isEmpty())
            first.push_back({"· " + row.condition, bodyFont(10, QFont::Bold)});
        if (!row.standIn.isEmpty()) first.push_back({'(' + row.standIn + ')', print_type::fine()});
        const Phrase record{row.record, italicFont(m_isTight ? 11 : 12)};
        if (!runsIn) return prose(first, width) << prose({record}, width);
        first.push_back(record);
        return prose(first, width);
    }

    Galley unit(const RosterRow& row, bool inBattle) const {
        const bool hasBoxes = inBattle && !row.absent;
        const double width = m_width - (hasBoxes ? kLostWidth : 0);
        const Galley hits = hitBoxes(row, width);
        const bool isBeside = row.hits <= kMostHitsBeside;
        Galley all = unitWords(row, width - (isBeside ? hitOffset(row.hits) + 2 : 0),
                               m_isTight || !inBattle);
        if (isBeside)
            all = marked(all, [hits](QPainter& on, QPointF corner) { hits.paint(on, corner); });
        else
            all << hits;
        if (hasBoxes) {
            const double top = isBeside ? 0.7 : all.height() - kHitPitch - 0.3;
            all = marked(
                all, [box = QRectF(m_width - 16, top, 13, 13)](QPainter& painter, QPointF corner) {
                    paintTickBox(painter, box.translated(corner), false, 1.6);
                });
        }
        const double padding = m_isTight ? 1 : 3;
        return keptTogether(space(padding)
                            << all << space(padding) << ruledLine(m_width, 0.4, Qt::gray));
    }

    Galley card(const DrawnCard& drawn) const {
        const Card& card = m_scenario[drawn.card];
        const double width = m_width - 9;
        Galley all =
            prose({{Words::of(card.title), headingFont(13)},
                   {Words(m_scenario).own(BattleWords::useOf(drawn.use)), print_type::aside()}},
                  width);
        if (const QImage picture = pictureIn(m_scenario, card.picture); !picture.isNull()) {
            const QSizeF size = QSizeF(picture.size()).scaled(width, 170, Qt::KeepAspectRatio);
            all << drawing(size.height() + 2, [picture, size](QPainter& painter, QPointF corner) {
                paintFitted(painter, {corner, size}, picture);
            });
        }
        if (!m_isTight) all << prose({{Words::of(card.flavour), print_type::aside()}}, width);
        QStringList effects = BattleWords(Words(m_scenario)).effectsOf(card);
        for (QString& effect : effects) effect = Words::sentence(effect);
        all << prose({{Words::of(card.text), print_type::text()},
                      {effects.join(' '), bodyFont(10, QFont::Bold)}},
                     width);
        return keptTogether(barred(indented(all, 9), 2.5));
    }

    const Scenario& m_scenario;
    double m_width;
    bool m_isTight;
};

} // namespace

Galley armyGalley(const Scenario& scenario, const ArmyBrief& army, const ArmyLayout& layout) {
    return ArmySetter(scenario, layout).army(army);
}

Galley cardsGalley(const Scenario& scenario, const Army& army, const ArmyLayout& layout) {
    return ArmySetter(scenario, layout).cards(army);
}

} // namespace albilande
