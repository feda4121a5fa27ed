#include "ui/by_hand/tool_tray.h"

#include "render/paths.h"
#include "ui/by_hand/acts.h"
#include "ui/by_hand/forms.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/popup.h"

#include <QGridLayout>
#include <QPainter>

namespace albilande {

namespace {

// The signs are drawn about the middle of a square of 20.

QPainterPath arrowSign() {
    QPainterPath sign = bowed({-8, 6}, {-5, -4}, {7, -3});
    sign.addPath(through({{3, -7}, {7, -3}, {3, 1}}));
    return sign;
}

QPainterPath flagSign() {
    return through({{-5, 8}, {-5, -8}, {7, -4}, {-5, 0}});
}

QPainterPath swordsSign() {
    QPainterPath sword = through({{-7, 7}, {7, -7}});
    sword.addPath(through({{-7, 2}, {-2, 7}}));
    QPainterPath sign = QTransform::fromScale(-1, 1).map(sword);
    sign.addPath(sword);
    return sign;
}

QPainterPath tallySign() {
    QPainterPath sign = through({{-8, 4}, {8, -4}});
    for (const double x : {-5.4, -1.8, 1.8, 5.4}) sign.addPath(through({{x, -7}, {x, 7}}));
    return sign;
}

QPainterPath dieSign() {
    QPainterPath sign;
    sign.addRoundedRect(QRectF(-7.5, -7.5, 15, 15), 3, 3);
    for (const double along : {-3.5, 0.0, 3.5}) sign.addPath(circle({along, along}, 0.5));
    return sign;
}

QPainterPath listSign() {
    QPainterPath sign;
    for (const double y : {-5.0, 0.0, 5.0}) {
        sign.addPath(circle({-6.5, y}, 0.5));
        sign.addPath(through({{-2, y}, {7, y}}));
    }
    return sign;
}

Button::Emblem emblemOfSign(const QPainterPath& sign) {
    return [sign](QPainter& painter, const QRectF& box) {
        painter.strokePath(
            sign.translated(box.center()),
            QPen(Theme::current().accent, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
}

QGridLayout* trayGrid() {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    return grid;
}

/// Buttons share a row evenly, whatever their words.
void addToTray(QGridLayout& grid, Button* button, int across) {
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto [row, column] = std::div(grid.count(), across);
    grid.addWidget(button, row, column);
}

} // namespace

ToolTray::ToolTray(Game& game)
    : m_game(game),
      m_tools(trayGrid()),
      m_actions(trayGrid()),
      m_fight(new Button({}, [this] { giveBattle(); })) {
    setAccessibleName(tr("Your tools"));
    m_fight->setEmblem(emblemOfSign(swordsSign()));
    m_fight->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(columnOf({m_tools, m_fight, m_actions}, 2));
}

void ToolTray::giveBattle() {
    if (const auto meeting = armiesThatMeet(m_game))
        m_game.play(
            [act = meeting->ruling(m_game.scenario())](Recorder& recorder) { recorder.play(act); });
}

QString ToolTray::invitation() const {
    if (!m_game.map()->hasMap()) return tr("Use these as often as you like, and then say Done.");
    const QString place = Words(m_game.scenario()).placeNoun();
    return (m_game.scenario().armies.empty() ? tr("Click any %1, or use these.")
                                             : tr("Drag any army, click any %1, or use these."))
        .arg(place);
}

void ToolTray::refresh() {
    // It keeps its place while there is no use for it, so that the other buttons keep theirs.
    const auto meeting = armiesThatMeet(m_game);
    m_fight->setVisible(!m_game.scenario().places.empty() && m_game.scenario().armies.size() > 1);
    m_fight->setEnabled(meeting.has_value());
    m_fight->setLabel(meeting && meeting->place
                          ? Words(m_game.scenario()).fill(tr("Give battle at %1"), *meeting->place)
                          : tr("No armies wait to fight"));
    // The buttons stay if they can, so that the keyboard keeps its place among them.
    QStringList labels{Words::of(static_cast<int>(m_game.scenario().places.size())),
                       Words::of(static_cast<int>(m_game.scenario().armies.size()))};
    for (const OptionWords& option : m_game.prompt().options) labels << option.label;
    if (std::exchange(m_labels, labels) == labels) return;
    clearLayout(m_tools);
    clearLayout(m_actions);
    addTools();
    addActions();
}

void ToolTray::addTools() {
    const bool hasPlaces = !m_game.scenario().places.empty();
    const auto add = [&](const QString& label, const QString& help, const QPainterPath& sign,
                         const std::function<void(QWidget*, Game&)>& use) {
        auto* button = new Button(label, {});
        connect(button, &Button::clicked, this, [this, button, use] { use(button, m_game); });
        button->setEmblem(emblemOfSign(sign));
        button->setToolTip(help);
        addToTray(*m_tools, button, hasPlaces ? 3 : 2);
    };
    if (hasPlaces && !m_game.scenario().armies.empty())
        add(tr("Move…"), tr("Put an army anywhere, or take it off the map"), arrowSign(),
            askToMove);
    if (hasPlaces) add(tr("Give…"), tr("Say who holds what"), flagSign(), askToGive);
    add(tr("Battle…"), tr("Start a battle between any two"), swordsSign(),
        [](QWidget* parent, Game& game) { askForBattle(parent, game); });
    add(tr("Counters…"), tr("Change a counter, or add one"), tallySign(), editCounters);
    add(tr("Dice…"), tr("Roll any dice"), dieSign(), askToRoll);
    add(tr("Tables…"), tr("Make a table to roll on, or change one"), listSign(), editTables);
}

void ToolTray::addActions() {
    constexpr std::size_t kMostButtons = 3;
    auto* ask = new Button(tr("Ask yes or no…"), [this] { askYesOrNo(this, m_game); });
    ask->setToolTip(tr("Put a question to the dice"));
    addToTray(*m_actions, ask, 2);

    const std::vector<OptionWords>& options = m_game.prompt().options;
    // The first option is Done. The player's own tables come last, and are likeliest to be wanted.
    const std::size_t first =
        options.size() - 1 > kMostButtons ? options.size() - kMostButtons + 1 : 1;
    for (std::size_t action = first; action < options.size(); ++action) {
        auto* button = new Button(options[action].label, [this, action] { emit taken(action); });
        button->setToolTip("<p>" + options[action].label.toHtmlEscaped());
        addToTray(*m_actions, button, 2);
    }
    if (first == 1) return;
    auto* more = new Button(tr("More…"), {});
    connect(more, &Button::clicked, this, [this, more, first] {
        popUpUnder(more, [&](QMenu& menu) {
            for (std::size_t action = 1; action < first; ++action)
                menu.addAction(withoutShortcut(m_game.prompt().options[action].label), this,
                               [this, action] { emit taken(action); });
        });
    });
    addToTray(*m_actions, more, 2);
}

} // namespace albilande
