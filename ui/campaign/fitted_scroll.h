#pragma once

#include <QScrollArea>

namespace albilande {

/// As tall as its content where there is room. Where there is not, it scrolls, and begins with one
/// part in view.
class FittedScroll : public QScrollArea {
public:
    FittedScroll(QLayout* content, QWidget* chiefPart, int leastHeight);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// Once its content has changed.
    void refit();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitBar();
    void showChiefPart();

    QWidget* m_chiefPart;
    int m_leastHeight;
};

} // namespace albilande
