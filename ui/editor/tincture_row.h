#pragma once

#include <QWidget>
#include <functional>
#include <optional>

namespace albilande {

class Button;

/// A herald's colours to click, between "as usual" and any other.
class TinctureRow : public QWidget {
    Q_OBJECT

public:
    /// `pick` is given a colour that is not valid for "as usual".
    TinctureRow(const QString& part, const std::function<void(const QColor&)>& pick);

    void setColour(std::optional<std::uint32_t> colour);

private:
    void showColour();

    QColor m_colour;
    std::vector<std::pair<QColor, Button*>> m_buttons;
    Button* m_other;
};

} // namespace albilande
