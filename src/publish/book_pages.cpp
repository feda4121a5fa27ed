#include "publish/book_pages.h"

#include "render/lettering.h"
#include "render/look.h"

namespace albilande {

namespace {

// From the edge of the printer's room.
constexpr double kBookTop = 78;
constexpr double kBookFoot = 82;
constexpr double kBinding = 12;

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

void BookPages::placeWaiting() {
    // A chain that no page could hold may as well begin here.
    const double needed = height() - m_top.value_or(0) - roomLeft();
    if (roomLeft() < 0 && needed <= height()) endPage();
    for (const auto& [strip, heading] : std::exchange(m_waiting, {})) {
        if (m_top && *m_top + strip.height > height()) endPage();
        if (!m_top && !strip.paint) continue;
        if (!m_top) beginPage();
        if (heading) m_headingPages.push_back(m_page);
        if (heading && !heading->isEmpty()) m_runningHead = *heading;
        if (strip.paint && !m_isTrial)
            strip.paint(m_paper.painter(), corner() + QPointF(0, *m_top));
        *m_top += strip.height;
    }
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
    turnOver();
    return m_headingPages;
}

} // namespace albilande
