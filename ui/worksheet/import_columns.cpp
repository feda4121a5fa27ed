#include "ui/worksheet/import_columns.h"

#include "text/words.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace albilande {

namespace {

constexpr int kColumnNameWidth = 132;
constexpr std::size_t kMostNicknames = 12; // the rest get their boxes once these are explained

class SteadyBox : public QComboBox {
public:
    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QLabel* shortLabel(const QString& text, Tone tone) {
    QLabel* label = plainLabel({}, tone);
    QFont font = label->font();
    font.setBold(tone != Tone::Soft);
    label->setFont(font);
    label->setWordWrap(false);
    label->setFixedWidth(kColumnNameWidth);
    const QString words = text.left(300).simplified();
    label->setText(QFontMetrics(font).elidedText(words, Qt::ElideRight, kColumnNameWidth - 2));
    if (label->text() != words) label->setToolTip("<p>" + words.toHtmlEscaped());
    return label;
}

std::vector<Nickname> nicknamesToShow(const ImportPlan& plan) {
    std::vector<Nickname> shown;
    for (std::size_t unknown = 0; const Nickname& name : plan.nicknames)
        if (!name.meaning.empty() || ++unknown <= kMostNicknames) shown.push_back(name);
    return shown;
}

} // namespace

QComboBox* steadyBox(const QString& name) {
    auto* box = new SteadyBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(24);
    return box;
}

ImportColumns::ImportColumns(const Scenario& scenario, ImportChoices& choices,
                             std::function<void()> changed)
    : m_scenario(scenario),
      m_choices(choices),
      m_changed(std::move(changed)),
      m_list(columnOf({}, 6)) {
    QVBoxLayout* content = columnOf({m_list, Stretch()});
    content->setContentsMargins(0, 0, 8, 0);
    setLayout(columnOf({scrolling(content)}));
    setFixedWidth(360);
}

void ImportColumns::showPlan(const ImportPlan& plan) {
    QStringList subjects{QString::number(plan.worksheet)};
    std::vector<std::string> answers;
    for (const Nickname& name : nicknamesToShow(plan)) {
        subjects << name.typed;
        answers.push_back(name.meaning);
    }
    for (const SheetColumn& column : plan.columns) {
        subjects << column.heading << column.samples.value(0);
        answers.push_back(wordFor(column.meaning, m_scenario));
    }
    // Boxes that can stay do, so that the keyboard keeps its place.
    if (std::exchange(m_shown, subjects) != subjects) rebuild(plan);
    for (std::size_t i = 0; i < m_boxes.size(); ++i) {
        m_boxes[i]->setCurrentIndex(m_boxes[i]->findData(Words::of(answers[i])));
        QPalette colours = palette();
        if (answers[i].empty() || answers[i] == nameOf(Column::Unused))
            for (const auto role : {QPalette::ButtonText, QPalette::Text})
                colours.setColor(role, colours.color(QPalette::Link));
        m_boxes[i]->setPalette(colours);
    }
}

void ImportColumns::rebuild(const ImportPlan& plan) {
    clearLayout(m_list);
    m_boxes.clear();
    if (!plan.nicknames.empty()) m_list->addWidget(headingLabel(tr("Who is meant?"), 17));
    for (const Nickname& name : nicknamesToShow(plan)) {
        QComboBox* box =
            addBox(tr("Who is %1").arg(name.typed), name.typed, {}, m_choices.aliases, name.key);
        box->addItem(tr("Choose…"), QString(""));
        for (const auto& faction : m_scenario.all<FactionId>())
            box->addItem(Words::of(faction.name), Words::of(faction.id));
        box->addItem(tr("A draw"), QString(kDrawAlias));
    }
    if (!plan.columns.empty()) m_list->addWidget(headingLabel(tr("What each column means"), 17));
    for (const SheetColumn& column : plan.columns) {
        QComboBox* box =
            addBox(tr("Meaning of %1").arg(column.heading), column.heading,
                   column.samples.isEmpty() ? tr("empty") : column.samples.mid(0, 4).join(", "),
                   m_choices.columns, column.key);
        for (const Meaning meaning : meaningsIn(m_scenario))
            box->addItem(Words::of(labelOf(meaning, m_scenario)),
                         Words::of(wordFor(meaning, m_scenario)));
    }
}

QComboBox* ImportColumns::addBox(const QString& name, const QString& title, const QString& detail,
                                 std::map<std::string, std::string>& answers,
                                 const std::string& key) {
    QComboBox* box = steadyBox(name);
    QVBoxLayout* words = columnOf({shortLabel(title, Tone::Plain)}, 0);
    if (!detail.isEmpty()) words->addWidget(shortLabel(detail, Tone::Soft));
    auto* row = new QWidget;
    row->setLayout(rowOf({words, box}));
    m_list->addWidget(row);
    connect(box, &QComboBox::activated, this, [this, box, &answers, key] {
        answers[key] = box->currentData().toString().toStdString();
        m_changed();
    });
    return m_boxes.emplace_back(box);
}

} // namespace albilande
