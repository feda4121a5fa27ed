#pragma once

#include "ui/widgets/button.h"

namespace albilande {

/// One of several things to pick from: a little picture, a name, and a line under it.
/// Whoever makes it says whether it is the chosen one.
class ChoiceCard : public Button {
public:
    ChoiceCard(const QString& title, Emblem picture, std::function<void()> press);

    void setDetail(const QString& detail);
    void setChosen(bool chosen) { setChecked(chosen); }
    QSize sizeHint() const override;

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAsTab(QPainter& painter) const;

    Emblem m_picture; ///< with none, it is drawn as a tab
};

/// A small square that is only a picture, such as a colour or a flag.
class Swatch : public ChoiceCard {
public:
    Swatch(const QString& name, Emblem picture, std::function<void()> press, int side = 30);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Emblem m_face;
};

} // namespace albilande
