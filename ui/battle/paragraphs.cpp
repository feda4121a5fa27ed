#include "ui/battle/paragraphs.h"

namespace albilande {

Paragraphs::Paragraphs(const QString& heading, Marks marks) : m_marks(marks) {
    setLayout(columnOf({}, 4));
    if (!heading.isEmpty()) layout()->addWidget(headingLabel(heading, 17));
}

void Paragraphs::setTexts(QStringList texts) {
    texts.removeAll({});
    while (std::ssize(m_rows) < texts.size()) {
        QLabel* number = plainLabel(QString::number(m_rows.size() + 1), Tone::Alarm);
        number->setAlignment(Qt::AlignTop);
        number->setFixedWidth(18);
        QLabel* text = plainLabel();
        text->setAlignment(Qt::AlignTop);
        static_cast<QVBoxLayout*>(layout())->addLayout(rowOf({number, text}, 0));
        m_rows.push_back({number, text});
    }
    for (qsizetype row = 0; const auto& [number, text] : m_rows) {
        number->setVisible(m_marks == Marks::Numbers && row < texts.size());
        showText(text, texts.value(row++));
    }
    setVisible(!texts.isEmpty());
}

} // namespace albilande
