#pragma once

#include <QPushButton>
#include <functional>

namespace albilande {

/// A button whose text is shown as it is, ampersands and all. Enter presses it.
class Button : public QPushButton {
public:
    enum class Look : std::uint8_t { Plain, Primary, Quiet };
    using Emblem = std::function<void(QPainter&, const QRectF&)>;

    Button(const QString& text, std::function<void()> press, Look look = Look::Plain);

    void setLabel(const QString& text);
    /// Painted before the text, or in place of it if `alone`.
    void setEmblem(Emblem emblem, bool alone = false);
    /// Shown faintly after the text.
    void setKeyHint(const QString& key);
    /// Leaves Space to the window even when this has the focus.
    void ignoreSpace() { m_takesSpace = false; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QFont labelFont() const;
    double contentWidth() const;

    Look m_look;
    Emblem m_emblem;
    QString m_keyHint;
    bool m_emblemAlone = false;
    bool m_takesSpace = true;
};

} // namespace albilande
