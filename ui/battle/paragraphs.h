#pragma once

#include "ui/widgets/parts.h"

namespace albilande {

/// A few paragraphs under a heading. It hides while it has none.
class Paragraphs : public QWidget {
public:
    enum class Marks : std::uint8_t { None, Numbers };

    explicit Paragraphs(const QString& heading, Marks marks = Marks::None);

    /// Those that are empty are left out.
    void setTexts(QStringList texts);

private:
    Marks m_marks;
    std::vector<std::array<QLabel*, 2>> m_rows; ///< the number, and the text
};

} // namespace albilande
