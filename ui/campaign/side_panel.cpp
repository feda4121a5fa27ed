#include "ui/campaign/side_panel.h"

#include "ui/campaign/standings_view.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <algorithm>

namespace albilande {

namespace {

int wantedHeightOf(const QWidget& widget, int width) {
    if (widget.isHidden()) return 0;
    return widget.hasHeightForWidth() ? widget.heightForWidth(width) : widget.sizeHint().height();
}

int leastHeightOf(const QLayout& layout, int width) {
    return layout.hasHeightForWidth() ? layout.minimumHeightForWidth(width)
                                      : layout.minimumSize().height();
}

} // namespace

SidePanel::SidePanel(const Parts& parts)
    : m_parts(parts), m_standings(scrolling(columnOf({parts.standings, Stretch()}, 0))) {
    m_standings->widget()->layout()->setContentsMargins(0, 0, 4, 0); // clear of its scroll bar
    for (QWidget* part : std::initializer_list<QWidget*>{parts.date, m_standings, parts.odds,
                                                         parts.prompt, parts.chronicle}) {
        const bool isPutAway =
            part->testAttribute(Qt::WA_WState_ExplicitShowHide) && part->isHidden();
        part->setParent(this);
        part->setVisible(!isPutAway);
    }
}

bool SidePanel::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize
        || event->type() == QEvent::Show)
        arrange();
    return QWidget::event(event);
}

void SidePanel::arrange() {
    constexpr int kMargin = 12;
    constexpr int kInset = 20;
    constexpr int kGap = 8;
    constexpr int kRow = StandingsView::kRowHeight;
    constexpr int kLeastChronicle = 130;
    constexpr int kUsualPrompt = 290;
    const int card = width() - 2 * kMargin;
    const int date = wantedHeightOf(*m_parts.date, width() - 2 * kInset);
    const int odds = wantedHeightOf(*m_parts.odds, width() - 2 * kInset);
    const int fixed = date + odds + 3 * kGap;
    const int allRows = m_parts.standings->minimumHeight();
    const int mostRows = std::min(allRows, 13 * kRow);
    const int leastRows = std::min(allRows, 2 * kRow);
    const int mostPrompt = wantedHeightOf(*m_parts.prompt, card);
    const int leastPrompt = std::min(mostPrompt, leastHeightOf(*m_parts.prompt->layout(), card));
    setMinimumHeight(fixed + leastRows + leastPrompt + kLeastChronicle);

    int room = height() - fixed - kChronicleHeight;
    // The chronicle gives up a line rather than have the standings scroll for one row.
    if (allRows == (room - kUsualPrompt) / kRow * kRow + kRow) room += kRow;
    const int sides = std::min(m_parts.standings->heightOfSides(),
                               height() - fixed - leastPrompt - kLeastChronicle);
    // Whole rows, and as many whatever is being asked, so that the card under them keeps still.
    const int rows =
        std::clamp(std::max(room - kUsualPrompt, sides), leastRows, mostRows) / kRow * kRow;
    m_parts.standings->setHeightInSight(rows);
    const int prompt = std::clamp(room - rows, leastPrompt, mostPrompt);
    int top = kGap;
    const auto put = [&](QWidget* part, int margin, int tall, int gap) {
        part->setGeometry(margin, top, width() - 2 * margin, tall);
        top += tall + gap;
    };
    put(m_parts.date, kInset, date, 0);
    put(m_standings, kInset, rows, 0);
    put(m_parts.odds, kInset, odds, kGap);
    put(m_parts.prompt, kMargin, prompt, kGap);
    put(m_parts.chronicle, kMargin, height() - top, 0);
}

} // namespace albilande
