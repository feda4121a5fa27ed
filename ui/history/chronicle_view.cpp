#include "ui/history/chronicle_view.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "ui/history/journal_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QLineEdit>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace albilande {

namespace {

class LogLineDelegate : public QStyledItemDelegate {
public:
    LogLineDelegate(const Game& game, const ChronicleModel& model, QTreeView* list)
        : QStyledItemDelegate(list), m_game(game), m_model(model), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const LogLine logLine = m_model.logLineAt(index.row());
        if (logLine.weight == LogLine::Weight::Heading) return {1, 32};
        const double width = m_list->viewport()->width() - kIndent - 4;
        return {1, std::max(28, qRound(headline(logLine).heightOf(logLine.headline, width)
                                       + detail().heightOf(logLine.detail, width))
                                    + 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const LogLine logLine = m_model.logLineAt(index.row());
        const Entry& entry = *m_model.row(index.row()).entry;
        const QRectF box = option.rect;
        painter->save();
        painter->fillRect(box, theme.window);
        painter->setRenderHint(QPainter::Antialiasing);
        const bool shown = m_game.inPast() && entry.moment == m_game.moment()
                           && logLine.weight != LogLine::Weight::Heading;
        if (shown || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.soft)
                                                                          : Qt::NoPen);
            painter->setBrush(faded(theme.highlight, shown ? 1 : 0.45));
            painter->drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        if (entry.moment > m_game.moment()) painter->setOpacity(0.45);
        if (logLine.weight == LogLine::Weight::Heading) {
            Lettering{italicFont(18), theme.accent}.line(*painter, box.adjusted(6, 4, -70, 0),
                                                         logLine.headline);
            detail().line(*painter, box.adjusted(0, 4, -6, 0), logLine.detail, Qt::AlignRight);
        } else {
            paintLogLine(*painter, box, logLine, entry.struck);
        }
        painter->restore();
    }

private:
    static constexpr double kIndent = 32;

    Lettering headline(const LogLine& logLine) const {
        Lettering lettering{m_list->font(),
                            logLine.byUmpire ? Theme::current().accent : Theme::current().text};
        lettering.font.setBold(logLine.weight == LogLine::Weight::Event);
        return lettering;
    }

    Lettering detail() const { return {m_list->font(), Theme::current().soft}; }

    void paintLogLine(QPainter& painter, const QRectF& box, const LogLine& logLine,
                      bool struck) const {
        if (logLine.faction)
            paintShield(painter, {box.left() + 6, box.top() + 5, 17, 19}, m_game.scenario(),
                        *logLine.faction);
        Lettering first = headline(logLine);
        first.font.setStrikeOut(struck);
        const QRectF room = box.adjusted(kIndent, 5, -4, 0);
        detail().write(painter, room.translated(0, first.write(painter, room, logLine.headline)),
                       logLine.detail);
    }

    const Game& m_game;
    const ChronicleModel& m_model;
    QTreeView* m_list;
};

std::vector<std::pair<QString, std::vector<Subject>>> subjectChoices() {
    using enum Subject;
    return {{ChronicleView::tr("The war"), {Dice, Moves, Battles, Fortunes, Companies, Umpire}},
            {ChronicleView::tr("Everything"), {}},
            {ChronicleView::tr("Battles"), {Battles}},
            {ChronicleView::tr("Fortunes"), {Fortunes}},
            {ChronicleView::tr("Companies"), {Companies}},
            {ChronicleView::tr("The umpire"), {Umpire}}};
}

} // namespace

ChronicleView::ChronicleView(Game& game)
    : m_game(game),
      m_model(game),
      m_search(new QLineEdit),
      m_subjects(choiceBox({})),
      m_placeChip(new Button({}, [this] { clearFilters(); })),
      m_list(new QTreeView) {
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the chronicle"));
    m_search->setClearButtonEnabled(true);
    m_subjects->setAccessibleName(tr("What the chronicle shows"));
    m_subjects->setFocusPolicy(Qt::TabFocus);
    for (const auto& choice : subjectChoices()) m_subjects->addItem(choice.first);

    // A tree, unlike a list, measures only the rows that are in view.
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new LogLineDelegate(game, m_model, m_list));
    m_list->setAccessibleName(tr("Chronicle"));
    m_list->setHeaderHidden(true);
    m_list->setIndentation(0);
    m_list->setItemsExpandable(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(50);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->viewport()->setAttribute(Qt::WA_Hover);

    setLayout(columnOf({rowOf({m_search, m_subjects}, 6), m_placeChip, m_list}, 4));

    connect(m_search, &QLineEdit::textChanged, this, &ChronicleView::refilter);
    connect(m_subjects, &QComboBox::currentIndexChanged, this, &ChronicleView::refilter);
    connect(m_list, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { visit(index, true); });
    connect(m_list, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (m_list->hasFocus()) visit(index, true);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index, const QModelIndex& before) {
                if (m_list->hasFocus() && index.isValid() && before.isValid()) visit(index, false);
            });
    connect(&game.document(), &Document::annotated, this, &ChronicleView::refilter);
    connect(&game, &Game::advanced, this, [this] {
        m_place.reset();
        refilter();
    });
    connect(&game, &Game::changed, this, &ChronicleView::follow);
    refilter();
}

void ChronicleView::showPlace(PlaceId place) {
    m_place = place;
    emit wanted();
    refilter();
}

void ChronicleView::beginSearch() {
    emit wanted();
    m_search->setFocus();
    m_search->selectAll();
}

bool ChronicleView::clearFilters() {
    const bool filtered = m_place || !m_search->text().isEmpty();
    m_place.reset();
    m_search->clear();
    refilter();
    return filtered;
}

void ChronicleView::resizeEvent(QResizeEvent* event) {
    // The list keeps the heights that its rows had at another width.
    if (event->size().width() != event->oldSize().width()) m_list->doItemsLayout();
}

void ChronicleView::refilter() {
    ChronicleFilter filter{
        subjectChoices()[static_cast<std::size_t>(m_subjects->currentIndex())].second,
        m_search->text().trimmed(), m_place};
    if (!filter.search.isEmpty() && m_subjects->currentIndex() == 0) filter.subjects.clear();
    m_model.rebuild(filter);
    m_placeChip->setVisible(m_place.has_value());
    if (m_place)
        m_placeChip->setLabel(Words(m_game.scenario())
                                  .fill(m_model.rowCount({}) > 0
                                            ? tr("The history of %1  ✕")
                                            : tr("Nothing has happened at %1  ✕"),
                                        *m_place));
    follow();
}

void ChronicleView::follow() {
    m_list->viewport()->update();
    if (m_leading) return;
    if (m_game.inPast())
        m_list->scrollTo(m_model.index(m_model.rowAt(m_game.moment())),
                         QAbstractItemView::PositionAtCenter);
    else
        m_list->scrollToTop();
}

void ChronicleView::visit(const QModelIndex& index, bool open) {
    const QScopedValueRollback leading(m_leading, true);
    const auto [entry, journal] = m_model.row(index.row());
    if (journal) {
        if (open) editJournal(this, m_game, entry->turn);
        return;
    }
    m_game.lookAt(entry->moment);
    if (const auto battle = battleOf(*entry->fact);
        open && battle && m_game.campaign().annals().battle(*battle))
        m_game.showSheet(battle);
}

} // namespace albilande
