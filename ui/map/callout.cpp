#include "ui/map/callout.h"

#include "render/fonts.h"

namespace albilande {
namespace {

constexpr double kCalloutPadding = 11;
constexpr double kCalloutTextWidth = 250;
constexpr int kCalloutWrapping = Qt::TextWordWrap;

struct CalloutParagraph {
    QString text;
    QFont font;
    QColor colour;
    QRectF box{};
};

/// Stacks the paragraphs, and returns the size of the card that holds them.
QSizeF stackParagraphs(std::vector<CalloutParagraph>& paragraphs) {
    QRectF all;
    for (CalloutParagraph& paragraph : paragraphs) {
        const QRectF room(0, all.isNull() ? 0 : all.bottom() + 3, kCalloutTextWidth, 1000);
        paragraph.box =
            QFontMetricsF(paragraph.font).boundingRect(room, kCalloutWrapping, paragraph.text);
        all |= paragraph.box;
        paragraph.box.setWidth(kCalloutTextWidth);
    }
    return all.size() + 2 * QSizeF(kCalloutPadding, kCalloutPadding - 3);
}

QRectF placeCallout(QSizeF size, const QRectF& view, const QRectF& subject,
                    const QPolygonF& keepClear) {
    const auto beside = [&](double right, double down) {
        const QSizeF reach = (subject.size() + size) / 2 + QSizeF(6, 6);
        QRectF card({}, size);
        card.moveCenter(subject.center() + QPointF(right * reach.width(), down * reach.height()));
        card.moveTo(std::max(6.0, std::min(card.x(), view.width() - size.width() - 6)),
                    std::max(6.0, std::min(card.y(), view.height() - size.height() - 6)));
        return QRectF(card.toRect());
    };
    const auto hindrance = [&](const QRectF& card) {
        const auto covers = [&](QPointF point) {
            return card.adjusted(-12, -12, 12, 12).contains(point);
        };
        return (card.intersects(subject) ? 2 : 0)
               + (std::ranges::any_of(keepClear, covers) ? 1 : 0);
    };
    return std::ranges::min({beside(1, 0), beside(-1, 0), beside(0, 1), beside(0, -1)}, {},
                            hindrance);
}

} // namespace

QString MapCallout::spoken() const {
    QStringList parts = QStringList{title} + lines + QStringList{warning};
    parts.removeAll(QString());
    return parts.join('\n');
}

void paintCallout(const Canvas& canvas, const MapCallout& callout, const QFont& font,
                  const QRectF& subject, const QPolygonF& keepClear) {
    const auto& [painter, view, style] = canvas;
    std::vector<CalloutParagraph> paragraphs{{callout.title, headingFont(18), style.text}};
    for (const QString& line : callout.lines)
        paragraphs.push_back({line, font, blend(style.text, style.halo, 0.18)});
    paragraphs.push_back({callout.warning, italicFont(15), style.selected});
    std::erase_if(paragraphs, [](const CalloutParagraph& it) { return it.text.isEmpty(); });
    if (paragraphs.empty()) return;

    const QRectF card = placeCallout(stackParagraphs(paragraphs), view.rect(), subject, keepClear);
    QPainterPath outline;
    outline.addRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    canvas.draw(outline.translated(1.5, 2.5), QColor(0, 0, 0, 45));
    canvas.draw(outline, style.halo, flatPen(blend(style.ink, style.halo, 0.45), 1));
    const QPointF corner = card.topLeft() + QPointF(kCalloutPadding, kCalloutPadding - 4);
    for (const CalloutParagraph& paragraph : paragraphs) {
        painter.setFont(paragraph.font);
        painter.setPen(paragraph.colour);
        painter.drawText(paragraph.box.translated(corner), kCalloutWrapping | Qt::TextDontClip,
                         paragraph.text);
    }
}

} // namespace albilande
