#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QScrollArea>
#include <functional>
#include <variant>

// The small pieces that screens are made of.

namespace albilande {

enum class Tone : std::uint8_t { Plain, Soft, Alarm };

/// Wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Plain);
/// On one line, and as wide as its words: for the name of a field.
QLabel* fieldLabel(const QString& text);
QLabel* headingLabel(const QString& text, int pixelSize);
/// Hides the label while it has nothing to say.
void showText(QLabel* label, const QString& text);

struct Stretch {};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch>;
QHBoxLayout* rowOf(std::initializer_list<LayoutItem> items, int spacing = 8);
QVBoxLayout* columnOf(std::initializer_list<LayoutItem> items, int spacing = 8);
/// Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

/// Takes in what is being typed in a field or a cell, as leaving it would.
void finishTyping(const QWidget& within);

/// Scrolls up and down only, with no frame.
QScrollArea* scrolling(QLayout* content);

/// A rounded card.
class Panel : public QFrame {
public:
    explicit Panel(QLayout* content, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A widget that a function paints.
class Painted : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    explicit Painted(Paint paint) : m_paint(std::move(paint)) {}
    Painted(Paint paint, QSize size) : Painted(std::move(paint)) { setFixedSize(size); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint m_paint;
};

/// A line between the parts of a screen.
QWidget* divider(Qt::Orientation orientation);

} // namespace albilande
