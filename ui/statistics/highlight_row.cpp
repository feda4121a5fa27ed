#include "ui/statistics/highlight_row.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

namespace albilande {

namespace {

class HighlightTile : public Button {
public:
    HighlightTile(std::shared_ptr<const Statistics> statistics, const Highlight& highlight,
                  const BattleChooser& choose)
        : Button({}, [highlight, choose] { choose(highlight.headline, highlight.battles); }),
          m_statistics(std::move(statistics)),
          m_highlight(highlight) {
        setAccessibleName(highlight.label + ": " + highlight.headline + ". " + highlight.detail);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(98);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || underMouse() ? theme.accent : theme.rule);
        painter.setBrush(theme.card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
        const double left = m_highlight.arms ? 58 : 16;
        const double room = width() - left - 10;
        if (m_highlight.arms)
            paintShield(painter, {11, 14, 38, 42}, m_statistics->scenario(), *m_highlight.arms);
        Lettering{italicFont(15), theme.accent}.line(painter, {left, 9, room, 20},
                                                     m_highlight.label);
        Lettering{headingFont(22), theme.text}.line(painter, {left, 28, room, 28},
                                                    m_highlight.headline);
        painter.setClipRect(QRectF(0, 58, width(), 31)); // two lines
        Lettering{bodyFont(12), theme.soft}.write(painter, {left, 58, room, 30},
                                                  m_highlight.detail);
    }

private:
    std::shared_ptr<const Statistics> m_statistics;
    Highlight m_highlight;
};

} // namespace

QWidget* highlightRow(const std::shared_ptr<const Statistics>& statistics,
                      const std::vector<Highlight>& highlights, const BattleChooser& choose) {
    auto* tiles = new QWidget;
    QHBoxLayout* row = rowOf({}, 10);
    for (const Highlight& highlight : highlights)
        row->addWidget(new HighlightTile(statistics, highlight, choose), 1);
    if (highlights.size() < 3) row->addStretch(3 - static_cast<int>(highlights.size()));
    tiles->setLayout(row);
    if (highlights.empty()) tiles->hide();
    return tiles;
}

} // namespace albilande
