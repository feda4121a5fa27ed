#include "battle/regiments.h"
#include "text/words.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/draft_table.h"
#include "ui/editor/force_lists.h"
#include "ui/editor/pages.h"
#include "ui/widgets/arms_icon.h"
#include "ui/widgets/form.h"

#include <QPlainTextEdit>

namespace albilande {

namespace {

class NamesPage : public QWidget, public ProblemSite {
    Q_DECLARE_TR_FUNCTIONS(NamesPage)

public:
    explicit NamesPage(Drafting& drafting)
        : m_drafting(drafting), m_traits(new DraftTable(drafting, traitList)) {
        m_whose->setAccessibleName(tr("Whose names"));
        m_whose->setFixedWidth(250);
        m_kind->setAccessibleName(tr("Kind of troops"));
        m_kind->addItem(tr("for any troops"));
        for (const std::string_view kind : namesOf(TroopKind{}))
            m_kind->addItem(tr("for %1").arg(QString::fromUtf8(kind)), QString::fromUtf8(kind));
        m_kind->setCurrentIndex(0);
        m_samples->setAlignment(Qt::AlignTop);
        m_traits->layout()->setContentsMargins({});
        auto* lists = new QGridLayout;
        lists->setHorizontalSpacing(14);
        const std::array titles{tr("Commanders"), tr("A unit's first word"), tr("Its second")};
        for (int column = 0; QPlainTextEdit * box : m_boxes) {
            const auto list = static_cast<std::size_t>(column);
            box->setAccessibleName(titles.at(list));
            box->setTabChangesFocus(true);
            connect(box, &QPlainTextEdit::textChanged, this, [this, list] { keep(list); });
            QLabel* heading = headingLabel(titles.at(list), 18);
            heading->setWordWrap(false);
            heading->setMinimumWidth(0);
            lists->addLayout(box == m_boxes.back() ? rowOf({heading, m_kind}) : rowOf({heading}), 0,
                             column);
            lists->addWidget(box, 1, column);
            lists->setColumnStretch(column++, 1);
        }
        lists->addWidget(headingLabel(tr("For example"), 18), 0, 3);
        lists->addWidget(m_samples, 1, 3);
        lists->setColumnStretch(3, 1);
        QVBoxLayout* column = columnOf({rowOf({m_whose, m_help, m_share}, 12), lists,
                                        headingLabel(tr("Commanders' traits"), 18), m_traits},
                                       6);
        column->setStretchFactor(lists, 5);
        column->setStretchFactor(m_traits, 4);
        setLayout(padded(column));
        for (QComboBox* box : {m_whose, m_kind})
            connect(box, &QComboBox::activated, this, [this] { refresh(); });
        follow(drafting, this, [this] { refresh(); });
    }

    void leadTo(const DraftProblem& problem) override {
        if (problem.part == "traits") {
            m_traits->leadTo(problem);
            return;
        }
        m_whose->setCurrentIndex(problem.part == "factions" ? static_cast<int>(*problem.row) + 1
                                                            : 0);
        refresh();
        const bool ofCommanders =
            problem.part == "commander_names" || problem.field == "commander_names";
        m_boxes.at(ofCommanders ? 0 : 1)->setFocus();
    }

private:
    /// The top of the draft, for the names that all sides share.
    Path owner() const {
        const int row = m_whose->currentIndex();
        return row > 0 ? Path("/factions") / static_cast<std::size_t>(row - 1) : Path();
    }

    static std::string keyOf(std::size_t list) {
        return list == 0 ? "commander_names" : "company_names";
    }

    /// Within the value of `keyOf`.
    Path wayTo(std::size_t list) const {
        if (list < 2) return list == 0 ? Path() : Path("/first");
        return m_kind->currentIndex() == 0
                   ? Path("/second")
                   : Path("/second_for") / m_kind->currentData().toString().toStdString();
    }

    /// A side's own, or else the shared ones.
    Json namesInForce(const Json& draft, std::size_t list) const {
        const Json own = valueAt(draft, owner() / keyOf(list));
        return own.is_null() ? draft.value(keyOf(list), Json()) : own;
    }

    Json typed(std::size_t list) const {
        Json names = Json::array();
        for (const QString& line : m_boxes.at(list)->toPlainText().split('\n'))
            if (!line.trimmed().isEmpty()) names.push_back(line.simplified().toStdString());
        return names;
    }

    void keep(std::size_t list) {
        const Path way = wayTo(list);
        const Json names = typed(list);
        m_drafting.type(Words::of((owner() / keyOf(list) / way).to_string()), [&](Json& draft) {
            Json all = namesInForce(draft, list);
            if (valueAt(all, way) == names) return;
            put(all, way,
                names.empty() && list == 2 && m_kind->currentIndex() > 0 ? Json() : names);
            if (list > 0)
                for (const char* key : {"first", "second"}) all.emplace(key, Json::array());
            draft[owner() / keyOf(list)] = all;
        });
    }

    void refresh() {
        const Scenario& scenario = m_drafting.scenario();
        const Json& draft = m_drafting.json();
        const int whose = m_whose->currentIndex();
        m_whose->clear();
        m_whose->addItem(tr("Shared by all sides"));
        for (const FactionId id : scenario.factions.ids())
            m_whose->addItem(armsIcon(scenario, id, 18), Words::of(scenario[id].name));
        m_whose->setCurrentIndex(std::clamp(whose, 0, m_whose->count() - 1));
        for (std::size_t list = 0; list < m_boxes.size(); ++list) {
            Json names = valueAt(namesInForce(draft, list), wayTo(list));
            if (!names.is_array()) names = Json::array();
            if (names == typed(list)) continue;
            QStringList lines;
            for (const Json& name : names) lines << textOf(name);
            const QSignalBlocker quiet(m_boxes[list]);
            m_boxes[list]->setPlainText(lines.join('\n'));
        }
        m_boxes.back()->setPlaceholderText(
            m_kind->currentIndex() > 0 ? tr("The same as for any troops") : QString());
        const bool isSide = m_whose->currentIndex() > 0;
        const bool hasOwn =
            isSide && (draft.contains(owner() / keyOf(0)) || draft.contains(owner() / keyOf(1)));
        m_share->setVisible(hasOwn);
        if (isSide)
            m_help->setText(hasOwn ? tr("Its own names, one on each line.")
                                   : tr("These are the shared names. Change them here, and this "
                                        "side has its own."));
        else
            m_help->setText(helpForShared());
        showSamples();
    }

    Json wordsForAnyTroops() const {
        Json words = Json::array();
        for (const Json& word : valueAt(namesInForce(m_drafting.json(), 2), Path("/second")))
            words.push_back(textOf(word).toStdString());
        return words;
    }

    /// So that nobody types shared names, and wonders why they are not used.
    QString helpForShared() const {
        std::vector<std::string> apart;
        for (const Json& faction : m_drafting.json()["factions"])
            if (faction.contains(keyOf(0)) || faction.contains(keyOf(1)))
                apart.push_back(faction["name"]);
        if (apart.empty()) return tr("One on each line. Paste as many as you like.");
        return tr("One on each line. With names of their own instead: %1.").arg(Words::of(apart));
    }

    void showSamples() {
        constexpr std::size_t kSamples = 10;
        Faction faction;
        faction.companyNames.first = typed(1);
        faction.companyNames.second = typed(2).empty() ? wordsForAnyTroops() : typed(2);

        QStringList samples;
        for (std::size_t serial = 0; serial < kSamples; ++serial)
            samples << Words::of(companyName(faction, TroopKind::Foot, serial));
        m_samples->setText(samples.join('\n'));
    }

    Drafting& m_drafting;
    DraftTable* m_traits;
    QComboBox* m_whose = choiceBox({});
    QComboBox* m_kind = choiceBox({});
    QLabel* m_help = plainLabel({}, Tone::Soft);
    QLabel* m_samples = plainLabel({}, Tone::Soft);
    /// Commanders, first words and second words.
    std::array<QPlainTextEdit*, 3> m_boxes{new QPlainTextEdit, new QPlainTextEdit,
                                           new QPlainTextEdit};
    Button* m_share = new Button(tr("Use the shared names"), [this] {
        m_drafting.edit([this](Json& draft) {
            for (const std::size_t list : {0U, 1U}) put(draft, owner() / keyOf(list), {});
        });
    });
};

} // namespace

QWidget* namesPage(Drafting& drafting) {
    return new NamesPage(drafting);
}

} // namespace albilande
