#include "ui/editor/editor.h"

#include "core/spelling.h"
#include "maker/editable.h"
#include "maker/needs.h"
#include "render/fonts.h"
#include "text/words.h"
#include "ui/editor/about_page.h"
#include "ui/editor/card_dialog.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/draft_lists.h"
#include "ui/editor/map_page.h"
#include "ui/forecast/balance_view.h"
#include "ui/widgets/form.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>

namespace albilande {

namespace {

const QRegularExpression kProblemPath(R"(^(\w+)(?:\[(\d+)\])?[^ ]*: )");

/// With the entry's name in place of its path.
QString readable(const Json& draft, const QString& problem) {
    const auto path = kProblemPath.match(problem);
    const QString cause = problem.mid(path.capturedLength());
    const Json::json_pointer entry =
        Json::json_pointer() / path.captured(1).toStdString() / path.captured(2).toULong();
    if (path.hasCaptured(2) && draft.contains(entry) && draft[entry].is_object()) {
        const QString id = Words::of(inQuotes(draft[entry].value("id", "")));
        return Words::of(draft[entry].value("name", draft[entry].value("title", "")))
               + (cause.startsWith(id) ? cause.mid(id.size()) : ": " + cause);
    }
    return Words::capitalised(cause);
}

} // namespace

Editor::Editor(Json draft, bool running)
    : m_drafting(std::move(draft)),
      m_pages(new QTabWidget),
      m_map(new MapPage(m_drafting, running)),
      m_name(new QLineEdit),
      m_refusal(plainLabel({}, Tone::Alarm)),
      m_problemsHeading(headingLabel({}, 19)),
      m_problems(new QListWidget),
      m_balance(new BalanceView) {
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setDrawBase(false);
    m_pages->tabBar()->setFont(headingFont(18));
    m_pages->tabBar()->setAccessibleName(tr("Parts of the scenario"));
    m_pages->addTab(m_map, tr("Map"));
    const bool hasMap = m_drafting.scenario().form != MapForm::None;
    addTables(running);
    m_pages->setTabVisible(0, hasMap);
    m_pages->addTab(aboutPage(m_drafting, running), tr("Calendar and rules"));

    m_name->setAccessibleName(tr("Name of the place"));
    m_name->setPlaceholderText(tr("Pick a place to name it"));
    m_problems->setAccessibleName(tr("Problems"));
    m_problems->setWordWrap(true);
    m_problems->setSpacing(3);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* placeHeading = headingLabel(tr("Place"), 19);
    m_side = columnOf({placeHeading, m_name, m_refusal, m_problemsHeading, m_problems}, 6);
    if (!running) m_side->addWidget(headingLabel(tr("What to expect"), 19));
    m_side->addWidget(m_balance);
    if (!running && m_drafting.scenario().form == MapForm::Regions
        && m_drafting.scenario().rulebook->mostSides == 2)
        addControl(new Button(tr("Divide it fairly"), [this] {
            m_drafting.edit(
                [](Json& each) { shareOut(each, QRandomGenerator::global()->generate()); });
        }));
    m_side->setContentsMargins(12, 8, 12, 10);
    auto* side = new QWidget;
    side->setLayout(m_side);
    side->setFixedWidth(280);
    setLayout(rowOf({m_pages, divider(Qt::Vertical), side}, 0));
    setFocusProxy(hasMap ? static_cast<QWidget*>(&m_map->canvas()) : m_pages);
    placeHeading->setHidden(!hasMap);
    m_name->setHidden(!hasMap);
    m_balance->setHidden(running);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        const auto place = m_drafting.selected();
        if (place && !name.trimmed().isEmpty())
            m_drafting.type(QString("name of place %1").arg(indexOf(*place)), [&](Json& each) {
                each["places"][indexOf(*place)]["name"] = name.trimmed().toStdString();
            });
    });
    connect(m_name, &QLineEdit::editingFinished, this, &Editor::showSelection);
    connect(m_name, &QLineEdit::returnPressed, this, [this] {
        if (m_map->canvas().isVisible()) m_map->canvas().setFocus();
    });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_problems, signal, this, [this](const QListWidgetItem* item) {
            jumpTo(item->data(Qt::UserRole).toString());
        });
    connect(&m_drafting, &Drafting::refused, this,
            [this](const QString& reason) { showText(m_refusal, Words::capitalised(reason)); });
    connect(&m_drafting, &Drafting::changed, this, &Editor::refresh);
    connect(&m_drafting, &Drafting::selectionChanged, this, [this] {
        showSelection();
        m_name->setFocus();
        m_name->selectAll();
    });
    refresh();
}

Editor::~Editor() {
    // The views refer to the draft, which as a member would otherwise go first. A field that is
    // being typed in must not report that as it goes.
    m_drafting.blockSignals(true);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Editor::addControl(QWidget* control) {
    m_side->addWidget(control);
}

void Editor::addTables(bool running) {
    for (const DraftList& list : listsFor(m_drafting.scenario(), running)) {
        auto* table = new DraftTable(m_drafting, list);
        if (list.key == "cards")
            table->addButton(new Button(tr("Effects and picture…"), [this, table] {
                if (const auto row = table->currentRow()) editCard(this, m_drafting, *row);
            }));
        if (list.key == "coasts")
            table->addButton(new Button(tr("Work out borders and coasts afresh"),
                                        [this] { m_drafting.edit(surveyAfresh); }));
        m_tables.push_back(table);
        m_pages->addTab(table, list.title);
    }
}

void Editor::refresh() {
    m_refusal->hide();
    m_problems->clear();
    std::vector<std::string> problems = m_drafting.problems();
    std::ranges::move(oversightsIn(m_drafting.scenario()), std::back_inserter(problems));
    for (const std::string& problem : problems)
        (new QListWidgetItem(readable(m_drafting.json(), Words::of(problem)), m_problems))
            ->setData(Qt::UserRole, Words::of(problem));
    m_problemsHeading->setText(m_problems->count() == 0 ? tr("No problems") : tr("Problems"));
    if (isPlayedByHand(*m_drafting.scenario().rulebook))
        m_balance->showInstead(tr("You start every battle yourself, so there is no forecast."));
    else if (const auto playable = m_drafting.playable(); playable && !m_balance->isHidden())
        m_balance->weigh(playable);
    else
        m_balance->showInstead(tr("The balance shows once the problems are mended."));
    showSelection();
}

void Editor::showSelection() {
    const auto place = m_drafting.selected();
    const auto index = static_cast<std::size_t>(place ? indexOf(*place) : 0);
    const QString name =
        place ? textOf(valueAt(m_drafting.json()["places"][index], Path("/name"))) : QString();
    if (name != m_name->text().trimmed()) m_name->setText(name);
    m_name->setEnabled(place.has_value());
}

void Editor::jumpTo(const QString& problem) {
    const auto path = kProblemPath.match(problem);
    const std::string key = path.captured(1).toStdString();
    const std::size_t row = path.captured(2).toULong();
    const auto table = std::ranges::find(m_tables, key, &DraftTable::key);
    if (m_drafting.scenario().form != MapForm::None
        && (key == "places" || key == "links" || (key == "armies" && !path.hasCaptured(2)))) {
        m_pages->setCurrentWidget(m_map);
        if (key != "places" || !path.hasCaptured(2) || row >= m_drafting.scenario().places.size())
            return;
        m_drafting.select(idAt<PlaceId>(row));
        m_map->canvas().reveal(idAt<PlaceId>(row));
    } else if (table != m_tables.end()) {
        m_pages->setCurrentWidget(*table);
        (*table)->showRow(row);
    } else {
        m_pages->setCurrentIndex(m_pages->count() - 1);
    }
}

} // namespace albilande
