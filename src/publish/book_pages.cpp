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
    if (figure.isMap && m_hasMap && m_top) return std::nullopt;
    const double over = figure.set(figure.height).height() - roomLeft();
    // What no page could hold may as well go on an empty one.
    if (figure.height - over < figure.least && over > 0 && m_top.value_or(0) > 0)
        return std::nullopt;
    return figure.set(std::clamp(figure.height - over - 0.01, figure.least, figure.height));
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
        bool isPhotoLeft = false;
        for (BookFigure& figure : std::exchange(m_floating, {})) {
            const auto galley = isPhotoLeft && !figure.isMap ? std::nullopt : fitted(figure);
            if (!galley) {
                isPhotoLeft = isPhotoLeft || !figure.isMap;
                m_floating.push_back(std::move(figure));
                continue;
            }
            for (const Strip& strip : galley->strips) place(strip);
            place({kUnderFigure});
            m_hasMap = m_hasMap || figure.isMap;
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

void BookPages::addFigure(BookFigure figure) {
    const auto isAlike = [&](const BookFigure& other) { return other.isMap == figure.isMap; };
    if (figure.isMap) std::erase_if(m_floating, isAlike);
    const auto galley = std::ranges::any_of(m_floating, isAlike) ? std::nullopt : fitted(figure);
    if (!galley) {
        // The space that was left for it.
        while (!m_waiting.empty() && !m_waiting.back().strip.paint) m_waiting.pop_back();
        m_floating.push_back(std::move(figure));
        return;
    }
    pour(*galley);
    m_hasMap = m_hasMap || figure.isMap;
}

void BookPages::addLastMap(const BookFigure& map) {
    std::erase_if(m_floating, std::mem_fn(&BookFigure::isMap));
    m_hasMap = false;
    pour(fitted(map).value_or(map.set(map.height)));
}

void BookPages::placePhotos() {
    while (!std::ranges::all_of(m_floating, &BookFigure::isMap)) {
        placeWaiting();
        turnFor(0);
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
    placeWaiting();
    while (!m_floating.empty()) turnFor(0);
    turnOver();
    return m_headingPages;
}

} // namespace albilande
