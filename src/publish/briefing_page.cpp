#include "publish/briefing_page.h"

#include "core/say.h"
#include "publish/map_export.h"
#include "render/card_face.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/roster.h"
#include "render/table_painter.h"
#include "rules/traits.h"

#include <QCoreApplication>

namespace albilande {

namespace {

MapStyle printStyle() {
    MapStyle style = MapStyle::light();
    style.paper = Qt::white;
    style.text = Qt::black;
    return style;
}

class BriefingPage {
    Q_DECLARE_TR_FUNCTIONS(BriefingPage)

public:
    BriefingPage(Paper& paper, const Publication& publication, int battle)
        : m_paper(paper),
          m_painter(paper.painter()),
          m_map(*publication.map),
          m_briefing(briefingForPaper(publication.campaign, battle)),
          m_rest(paper.newPage()) {}

    void print() {
        printHeading();
        printSituation();
        printArmies();
        printCompanyRules();
        printCards();
        printTable();
        printTroopNotes();
    }

private:
    static constexpr double kGap = 10;
    static constexpr double kCardHeight = 122;
    static constexpr double kTableHeight = 216;
    static constexpr double kResultHeight = 132;

    /// The next strip of the page, or of a new one.
    QRectF take(double height) {
        if (height > m_rest.height() + 1) {
            m_rest = m_paper.newPage();
            m_small.line(m_painter, take(14),
                         tr("%1, continued (%2)").arg(m_briefing.title, m_briefing.code));
        }
        const QRectF strip(m_rest.topLeft(), QSizeF(m_rest.width(), height));
        m_rest.setTop(strip.bottom() + kGap);
        return strip;
    }

    static QRectF column(const QRectF& strip, std::size_t index) {
        const double width = strip.width() / 2 - kGap;
        return {index == 0 ? strip.left() : strip.right() - width, strip.top(), width,
                strip.height()};
    }

    void frame(const QRectF& box, double weight) {
        m_painter.setPen(QPen(Qt::black, weight));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box, 3, 3);
    }

    void printHeading() {
        const QRectF strip = take(48);
        const QRectF code(strip.right() - 131, strip.top() + 5, 130, 36);
        Lettering{headingFont(28), Qt::black}.line(m_painter, strip.adjusted(0, 0, -140, -16),
                                                   m_briefing.title);
        Lettering{italicFont(14), Qt::black}.line(m_painter, strip.adjusted(0, 30, -140, 0),
                                                  QString::fromStdString(m_map.scenario().title)
                                                      + " · " + m_briefing.dateline);
        frame(code, 1.5);
        Lettering{bodyFont(19, QFont::Bold), Qt::black}.line(m_painter, code, m_briefing.code,
                                                             Qt::AlignHCenter);
    }

    void section(QRectF& room, const QString& heading, const QString& text) {
        if (text.isEmpty()) return;
        room.translate(0, m_heading.write(m_painter, room, heading) - 1);
        room.translate(0, m_body.write(m_painter, room, text) + 5);
    }

    void printSituation() {
        constexpr QSize kInset(270, 160);
        const Battle& battle = *m_briefing.battle;
        const bool hasInset = m_map.hasMap() && !battle.approach.route.empty();
        QRectF room = m_rest.adjusted(hasInset ? kInset.width() + kGap + 4 : 0, -2, 0, 0);
        section(room, tr("Why"), m_briefing.why);
        section(room, tr("At stake"), m_briefing.stakes);
        section(room, tr("Deployment"), ordersIn(m_briefing));
        const double least = std::min<double>(hasInset ? kInset.height() : 0, m_rest.height());
        const QRectF inset(
            take(std::clamp(room.top() - m_rest.top() - 5, least, m_rest.height())).topLeft(),
            kInset);
        if (!hasInset) return;
        m_painter.drawImage(inset, insetMap(m_map, m_briefing.state->board(),
                                            {battle.attacker.leader, battle.approach}, kInset));
        frame(inset, 0.8);
    }

    std::size_t cardRows() const {
        return std::max(m_briefing.battle->attacker.cards.size(),
                        m_briefing.battle->defender.cards.size());
    }

    void printArmies() {
        constexpr double kTightest = 11.5;
        constexpr double kRoomy = 17;
        const auto& armies = m_briefing.armies;
        const std::size_t rows = std::max(armies[0].rows.size(), armies[1].rows.size());
        Roster roster{m_map.scenario(), printStyle(), 19, true};
        const QRectF heading = take(roster.headingHeight());
        for (std::size_t i = 0; i < 2; ++i)
            roster.paintHeading(m_painter, column(heading, i), armies[i]);
        m_rest.adjust(0, -kGap, 0, 0);

        const double room = m_rest.height() - kGap - kTableHeight - companyRulesHeight()
                            - static_cast<double>(cardRows()) * (kCardHeight + kGap);
        const double fitting = room / static_cast<double>(std::max<std::size_t>(1, rows));
        roster.rowHeight = fitting < kTightest ? kRoomy : std::min(fitting, kRoomy);
        for (std::size_t row = 0; row < rows; ++row) {
            const QRectF strip = take(roster.rowHeight);
            for (std::size_t i = 0; i < 2; ++i)
                if (row < armies[i].rows.size())
                    roster.paintRows(m_painter, column(strip, i),
                                     std::span(armies[i].rows).subspan(row, 1));
            if (row + 1 < rows) m_rest.adjust(0, -kGap, 0, 0);
        }
    }

    double companyRulesHeight() const {
        return m_small.heightOf(m_briefing.companyRules.join('\n'), m_rest.width());
    }

    void printCompanyRules() {
        if (m_briefing.companyRules.empty()) return;
        m_small.write(m_painter, take(companyRulesHeight()).translated(0, -kGap / 2),
                      m_briefing.companyRules.join('\n'));
        m_rest.adjust(0, -kGap, 0, 0);
    }

    void printCards() {
        for (std::size_t row = 0; row < cardRows(); ++row) {
            const QRectF strip = take(kCardHeight);
            for (std::size_t i = 0; i < 2; ++i)
                if (const auto& cards = m_briefing.armies[i].army->cards; row < cards.size())
                    paintCard(m_painter, column(strip, i), m_map.scenario(), cards[row]);
        }
    }

    void printTable() {
        const QRectF strip = take(kTableHeight);
        TablePainter(m_map.scenario(), m_briefing, column(strip, 0)).paint(m_painter, printStyle());
        QRectF room = column(strip, 1);
        section(room, tr("Weather"), m_briefing.weather);
        room.setBottom(std::max(strip.bottom(), room.top() + kResultHeight));
        printResult(room.adjusted(0, 2, -1, -1));
    }

    void printResult(const QRectF& box) {
        frame(box, 1);
        QRectF line(box.left() + 8, box.top() + 4, box.width() - 16, 20);
        m_heading.line(m_painter, line, tr("Result"));
        if (!m_briefing.result.isEmpty()) {
            m_body.write(m_painter, line.translated(0, 22), m_briefing.result);
            return;
        }
        for (const QString& choice :
             {m_briefing.armies[0].name, m_briefing.armies[1].name, tr("A draw")}) {
            line.translate(0, 17);
            frame({line.left(), line.center().y() - 4, 10, 10}, 0.8);
            m_body.line(m_painter, line.adjusted(16, 2, 0, 0), choice);
        }
        const QString margin = readsGrade(m_briefing.state->rulebook())
                                   ? tr("Narrow, clear or crushing?")
                                   : tr("Date and margin");
        for (const QString& field :
             {margin, tr("Attacker's losses"), tr("Defender's losses"), tr("Notes")}) {
            line.translate(0, 23);
            if (line.bottom() > box.bottom()) break;
            m_small.line(m_painter, line, field);
            m_painter.fillRect(QRectF(line.left(), line.bottom() - 2, line.width(), 0.5), Qt::gray);
        }
    }

    /// Only those that fit: they are reminders, and not worth a second sheet.
    void printTroopNotes() {
        QString text;
        for (const QString& note : m_briefing.troopNotes)
            if (m_small.heightOf(text + note, m_rest.width()) <= m_rest.height())
                text += note + "   ";
        m_small.write(m_painter, m_rest, text.trimmed());
    }

    Paper& m_paper;
    QPainter& m_painter;
    const MapPainter& m_map;
    Briefing m_briefing;
    QRectF m_rest;
    Lettering m_heading{headingFont(14), Qt::black};
    Lettering m_body{bodyFont(11), Qt::black};
    Lettering m_small{bodyFont(9), Qt::black};
};

} // namespace

void printBriefing(Paper& paper, const Publication& publication, int battle) {
    BriefingPage(paper, publication, battle).print();
}

void printDeck(Paper& paper, const Scenario& scenario) {
    constexpr std::size_t kAcross = 3;
    constexpr double kWidth = 63 / 25.4 * 96;
    if (scenario.cards.empty()) throw Error(Say::tr("this campaign has no cards"));
    QRectF page;
    for (std::size_t printed = 0; const CardId card : scenario.cards.ids()) {
        if (scenario[card].retired) continue;
        const std::size_t slot = printed++ % (kAcross * kAcross);
        if (slot == 0) page = paper.newPage();
        const QSizeF size =
            QSizeF(kWidth, kWidth / kCardShape)
                .scaled(QSizeF(kWidth, kWidth / kCardShape).boundedTo(page.size() / kAcross),
                        Qt::KeepAspectRatio);
        const auto [row, column] = std::div(static_cast<int>(slot), static_cast<int>(kAcross));
        const QPointF corner =
            page.center() + QPointF((column - 1.5) * size.width(), (row - 1.5) * size.height());
        paintCard(paper.painter(), {corner, size}, scenario, card);
    }
}

} // namespace albilande
