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
      m_list(columnOf({}, 6)),
      m_nameList(columnOf({}, 6)),
      m_namePart(new QWidget) {
    QVBoxLayout* content = columnOf({m_list, Stretch()});
    content->setContentsMargins(0, 0, 8, 0);
    // Names turn up as answers are given. They have a room of their own, so that no box moves.
    QVBoxLayout* names = columnOf({m_nameList, Stretch()});
    names->setContentsMargins(0, 0, 8, 0);
    m_namePart->setLayout(columnOf({headingLabel(tr("Who is meant?"), 17), scrolling(names)}, 4));
    m_namePart->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_namePart->hide();
    m_columnPart = scrolling(content);
    setLayout(columnOf({m_columnPart, m_namePart}));
    setFixedWidth(360);
}

void ImportColumns::showPlan(const ImportPlan& plan) {
    QStringList subjects{QString::number(plan.worksheet)};
    std::vector<std::string> answers;
    for (const SheetColumn& column : plan.columns) {
        subjects << column.heading << column.samples.value(0);
        answers.push_back(wordFor(column.meaning, m_scenario));
    }
    // Boxes that can stay do, so that the keyboard keeps its place.
    if (std::exchange(m_shown, subjects) != subjects) rebuild(plan);
    for (std::size_t i = 0; i < m_boxes.size(); ++i) showAnswer(*m_boxes[i], answers[i]);
    for (const Nickname& name : nicknamesToShow(plan)) {
        if (!m_nameBoxes.contains(name.key)) addNickname(name);
        showAnswer(*m_nameBoxes[name.key], name.meaning);
    }
    if (m_namePart->isHidden() == m_nameBoxes.empty()) return;
    // The names begin at a fixed height, since the lines under this panel come and go.
    const int height = window()->height() * 2 / 5;
    m_columnPart->setMinimumHeight(m_nameBoxes.empty() ? 0 : height);
    m_columnPart->setMaximumHeight(m_nameBoxes.empty() ? QWIDGETSIZE_MAX : height);
    m_namePart->setVisible(!m_nameBoxes.empty());
}

void ImportColumns::showAnswer(QComboBox& box, const std::string& answer) const {
    box.setCurrentIndex(box.findData(Words::of(answer)));
    QPalette colours = palette();
    if (answer.empty() || answer == nameOf(Column::Unused))
        for (const auto role : {QPalette::ButtonText, QPalette::Text})
            colours.setColor(role, colours.color(QPalette::Link));
    box.setPalette(colours);
}

void ImportColumns::addNickname(const Nickname& name) {
    const auto likely = KnownNames(m_scenario, {}).nearestTo<FactionId>(name.typed);
    QComboBox* box =
        addBox(*m_nameList, tr("Who is %1").arg(name.typed), name.typed,
               likely ? tr("%1?").arg(Words::of(*likely)) : QString(), m_choices.aliases, name.key);
    box->addItem(tr("Choose…"), QString(""));
    for (const auto& faction : m_scenario.all<FactionId>())
        box->addItem(Words::of(faction.name), Words::of(faction.id));
    box->addItem(tr("A draw"), QString(kDrawAlias));
    m_nameBoxes[name.key] = box;
}

void ImportColumns::rebuild(const ImportPlan& plan) {
    clearLayout(m_list);
    clearLayout(m_nameList);
    m_boxes.clear();
    m_nameBoxes.clear();
    if (!plan.columns.empty()) m_list->addWidget(headingLabel(tr("What each column means"), 17));
    for (const SheetColumn& column : plan.columns) {
        QComboBox* box =
            addBox(*m_list, tr("Meaning of %1").arg(column.heading), column.heading,
                   column.samples.isEmpty() ? tr("empty") : column.samples.mid(0, 4).join(", "),
                   m_choices.columns, column.key);
        m_boxes.push_back(box);
        for (const Meaning meaning : meaningsIn(m_scenario))
            box->addItem(Words::of(labelOf(meaning, m_scenario)),
                         Words::of(wordFor(meaning, m_scenario)));
    }
}

QComboBox* ImportColumns::addBox(QVBoxLayout& list, const QString& name, const QString& title,
                                 const QString& detail, std::map<std::string, std::string>& answers,
                                 const std::string& key) {
    QComboBox* box = steadyBox(name);
    QVBoxLayout* words = columnOf({shortLabel(title, Tone::Plain)}, 0);
    if (!detail.isEmpty()) words->addWidget(shortLabel(detail, Tone::Soft));
    auto* row = new QWidget;
    row->setLayout(rowOf({words, box}));
    list.addWidget(row);
    connect(box, &QComboBox::activated, this, [this, box, &answers, key] {
        answers[key] = box->currentData().toString().toStdString();
        m_changed();
    });
    return box;
}

} // namespace albilande
