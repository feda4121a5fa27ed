#include "publish/book_pages.h"

#include "render/lettering.h"
#include "render/look.h"

namespace albilande {

namespace {

// From the edge of the printer's room.
constexpr double kBookTop = 78;
constexpr double kBookFoot = 82;
constexpr double kBinding = 12;
constexpr double kUnderFigure = 16;

} // namespace

BookPages::BookPages(Paper& paper, const BookType& type, QString title, bool isTrial)
    : m_paper(paper), m_type(type), m_title(std::move(title)), m_isTrial(isTrial) {}

double BookPages::height() const {
    return m_paper.room().height() - kBookTop - kBookFoot;
}

double BookPages::roomLeft() const {
    double room = height() - m_top.value_or(0);
    for (const Waiting& each : m_waiting) room -= each.strip.height;
    return room;
}

QPointF BookPages::corner() const {
    return {(m_paper.room().width() - m_type.width) / 2 + (m_page % 2 == 1 ? kBinding : -kBinding),
            kBookTop};
}

void BookPages::beginPage() {
    ++m_page;
    m_top = 0;
    m_hasMap = false;
    if (!m_isTrial) m_paper.newPage();
}

void BookPages::endPage() {
    if (!std::exchange(m_top, std::nullopt)) return;
    const bool hasHead = !std::exchange(m_opensPart, false);
    if (m_isTrial) return;
    QPainter& painter = m_paper.painter();
    const QRectF line(corner(), QSizeF(m_type.width, 20));
    Lettering{BookType::textFont(13), m_type.inks.soft}.line(
        painter, line.translated(0, height() + 26), QString::number(m_page), Qt::AlignHCenter);
    if (!hasHead) return;
    Lettering{lookOf(*m_type.scenario).lesserFont(14), m_type.inks.soft}.line(
        painter, line.translated(0, -48),
        m_page % 2 == 0 || m_runningHead.isEmpty() ? m_title : m_runningHead, Qt::AlignHCenter);
    painter.fillRect(QRectF(corner() - QPointF(0, 24), QSizeF(m_type.width, 0.6)),
                     m_type.inks.rule);
}

void BookPages::addPlate(const std::function<void(QPainter&, QPointF)>& paint) {
    turnOver();
    beginPage();
    if (!m_isTrial) paint(m_paper.painter(), corner());
    m_top.reset();
}

void BookPages::turnOver() {
    placeWaiting();
    endPage();
    m_opensPart = true;
}

std::optional<Galley> BookPages::fitted(const BookFigure& figure) const {
    // A narrower caption may be taller, so one cut is not always enough.
    for (double tall = figure.height;;) {
        Galley galley = figure.set(tall);
        const double over = galley.height() - roomLeft();
        if (over <= 0) return galley;
        // What no page could hold may as well go on an empty one.
        if (tall <= figure.least) return m_top > 0.0 ? std::nullopt : std::optional(galley);
        tall = std::max(figure.least, tall - over - 0.01);
    }
}

void BookPages::place(const Strip& strip) {
    if (strip.paint && !m_isTrial)
        strip.paint(m_paper.painter(), corner() + QPointF(0, m_top.value_or(0)));
    m_top = m_top.value_or(0) + strip.height;
}

void BookPages::turnFor(double room) {
    do {
        endPage();
        beginPage();
        if (const auto map = m_floatingMap ? fitted(*m_floatingMap) : std::nullopt) {
            for (const Strip& strip : map->strips) place(strip);
            place({kUnderFigure});
            m_floatingMap.reset();
            m_hasMap = true;
        }
    } while (m_top > 0.0 && roomLeft() < room);
}

void BookPages::placeWaiting() {
    const double needed = height() - m_top.value_or(0) - roomLeft();
    // A chain that no page could hold may as well begin here.
    bool mustTurn = !m_top || (roomLeft() < 0 && needed <= height());
    double room = needed <= height() ? needed : 0;
    for (const auto& [strip, heading] : std::exchange(m_waiting, {})) {
        mustTurn = mustTurn || strip.height > roomLeft();
        if (mustTurn && !strip.paint) continue;
        if (std::exchange(mustTurn, false)) turnFor(std::max(room, strip.height));
        room = 0;
        if (heading) m_headingPages.push_back(m_page);
        if (heading && !heading->isEmpty()) m_runningHead = *heading;
        place(strip);
    }
}

void BookPages::addFigure(const BookFigure& figure) {
    const Galley smallest = figure.set(figure.least);
    if (!m_top || !fitted(figure)) {
        while (!m_waiting.empty() && !m_waiting.front().strip.paint)
            m_waiting.erase(m_waiting.begin());
        turnFor(smallest.height());
    }
    pour(fitted(figure).value_or(smallest));
}

void BookPages::addMap(BookFigure map) {
    m_floatingMap.reset();
    if (const auto galley = m_hasMap && m_top ? std::nullopt : fitted(map)) {
        pour(*galley);
        m_hasMap = true;
        return;
    }
    // The space that was left for it.
    while (!m_waiting.empty() && !m_waiting.back().strip.paint) m_waiting.pop_back();
    m_floatingMap = std::move(map);
}

void BookPages::addLastMap(const BookFigure& map) {
    m_floatingMap.reset();
    addFigure(map);
}

void BookPages::pour(const Galley& galley) {
    for (const Strip& strip : galley.strips) {
        m_waiting.push_back({strip});
        if (strip.paint && !strip.holdsNext) placeWaiting();
    }
}

void BookPages::pourHeading(const Galley& galley, const QString& runningHead) {
    m_waiting.push_back({{0, [](QPainter&, QPointF) {}, true}, runningHead});
    pour(galley);
}

std::vector<int> BookPages::finish() {
    placeWaiting();
    if (m_floatingMap) turnFor(0);
    turnOver();
    return m_headingPages;
}

} // namespace albilande
