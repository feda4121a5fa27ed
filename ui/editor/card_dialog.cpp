#include "ui/editor/card_dialog.h"

#include "render/card_face.h"
#include "text/words.h"
#include "ui/editor/draft_pictures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QFileInfo>

namespace albilande {

namespace {

class CardForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(CardForm)

public:
    CardForm(QWidget* parent, Drafting& drafting, std::size_t index)
        : Form(parent, Words::of(drafting.scenario().cards.at(index).title)),
          m_drafting(drafting),
          m_index(index),
          m_shown(drafting.scenario()) {
        const Card& card = drafting.scenario().cards.at(index);
        m_company = addField(
            tr("For hire"), troopBox(tr("nobody"), card.company ? std::optional(card.company->troop)
                                                                : std::nullopt));
        m_units =
            addField(tr("Units hired"), numberBox(1, 99, card.company ? card.company->units : 1));
        m_edge = addField(tr("Worth of its text, when dice settle"), numberBox(-99, 99, card.edge));
        addLimits(card);
        auto* effects = new QGridLayout;
        for (std::size_t i = 0; i < std::max<std::size_t>(3, card.effects.size()); ++i)
            addEffect(*effects, i < card.effects.size() ? &card.effects[i] : nullptr);
        auto* load = new Button(tr("Picture…"), [this] {
            askToOpen(this, tr("A picture for the card"), picturesFilter(),
                      [this](const QString& path) { usePicture(path); });
        });
        m_face = new Painted(
            [this](QPainter& painter, const QRectF& box) {
                paintCard(painter, box, m_shown, idAt<CardId>(m_index));
            },
            {208, 290});
        body()->addLayout(
            rowOf({columnOf({headingLabel(tr("Effects"), 17), effects, Stretch(),
                             rowOf({load, new Button(tr("No picture"), [this] { usePicture({}); }),
                                    Stretch()})}),
                   m_face},
                  20));
        addKeepButton([this, untouched = edited()] {
            if (const Json changed = edited(); changed != untouched)
                m_drafting.edit([&](Json& draft) { draft = changed; });
        });
    }

private:
    struct EffectRow {
        QComboBox* kind;
        QSpinBox* count;
        QComboBox* army;
        QComboBox* troop; ///< any, then each kind, then each type
    };

    static constexpr auto kKinds = static_cast<int>(namesOf(TroopKind{}).size());

    QComboBox* troopBox(const QString& none, std::optional<TroopId> troop) const {
        QStringList names{none};
        for (const Troop& each : m_drafting.scenario().troops) names << Words::of(each.name);
        return choiceBox(names, troop ? static_cast<int>(indexOf(*troop)) + 1 : 0);
    }

    /// A list of several, which only a typed scenario can have, is the last choice.
    template <class T>
    static QComboBox* limitBox(QStringList names, const std::vector<T>& chosen) {
        if (chosen.size() > 1) names << tr("those that the scenario lists");
        if (chosen.size() == 1) return choiceBox(names, static_cast<int>(chosen.front()) + 1);
        return choiceBox(names, chosen.empty() ? 0 : static_cast<int>(names.size()) - 1);
    }

    void addLimits(const Card& card) {
        QStringList factions{tr("anybody")};
        for (const Faction& each : m_shown.factions) factions << Words::of(each.name);
        QStringList grounds{tr("anywhere")};
        for (const std::string_view name : namesOf(Terrain{}))
            grounds << Words::of(*named<Terrain>(name));
        m_for = addField(tr("Played by"), limitBox(factions, card.factions));
        m_where = addField(tr("Played where"), limitBox(grounds, card.grounds));
        m_lasts =
            addField(tr("Lasts"), choiceBox({tr("this battle"), tr("the year"), tr("the war")},
                                            static_cast<int>(card.lasts)));
        const auto offerLasting = [this] { m_lasts->setEnabled(m_company->currentIndex() == 0); };
        connect(m_company, &QComboBox::currentIndexChanged, this, offerLasting);
        offerLasting();
    }

    void writeLimits(Json& card) const {
        const auto faction = static_cast<std::size_t>(m_for->currentIndex());
        const auto ground = static_cast<std::size_t>(m_where->currentIndex());
        if (faction == 0)
            card.erase("for");
        else if (faction <= m_shown.factions.size())
            card["for"] = m_shown.factions.at(faction - 1).id;
        if (ground == 0)
            card.erase("where");
        else if (ground <= namesOf(Terrain{}).size())
            card["where"] = namesOf(Terrain{})[ground - 1];
        card.erase("lasts");
        if (m_lasts->isEnabled() && m_lasts->currentIndex() > 0)
            card["lasts"] = nameOf(static_cast<Lasts>(m_lasts->currentIndex()));
    }

    void addEffect(QGridLayout& grid, const Effect* effect) {
        static const Effect kBlank;
        const Effect& shown = effect ? *effect : kBlank;
        const EffectRow row{
            choiceBox({tr("nothing"), tr("add"), tr("keep away"), tr("delay"), tr("shake"),
                       tr("inspire"), tr("send off hired")},
                      effect ? static_cast<int>(shown.kind) + 1 : 0),
            numberBox(1, 99, shown.count),
            choiceBox({tr("of your own"), tr("of the enemy's")}, static_cast<int>(shown.army)),
            troopBox(tr("any troops"), shown.troop)};
        for (int kind = 0; kind < kKinds; ++kind)
            row.troop->insertItem(kind + 1, tr("any %1").arg(QString::fromUtf8(
                                                nameOf(static_cast<TroopKind>(kind)))));
        if (shown.troopKind && !shown.troop)
            row.troop->setCurrentIndex(static_cast<int>(*shown.troopKind) + 1);
        const auto line = static_cast<int>(m_effects.size());
        const QStringList names{tr("Effect %1"), tr("Units for effect %1"),
                                tr("Army for effect %1"), tr("Troops for effect %1")};
        for (int column = 0;
             QWidget * field : std::array<QWidget*, 4>{row.kind, row.count, row.army, row.troop}) {
            field->setAccessibleName(names[column].arg(line + 1));
            grid.addWidget(field, line, column++);
        }
        m_effects.push_back(row);
    }

    void usePicture(const QString& path) {
        Json trial = m_drafting.json();
        setCardPicture(trial, m_index, path);
        m_picture = path;
        m_shown = inspectScenario(trial).scenario;
        m_face->update();
    }

    Json edited() const {
        Json draft = m_drafting.json();
        if (m_picture) setCardPicture(draft, m_index, *m_picture);
        const auto troopAt = [&](int index) {
            return draft["troops"][static_cast<std::size_t>(index)]["id"];
        };
        Json& card = draft["cards"][m_index];
        for (const auto* key : {"company", "effects", "edge"}) card.erase(key);
        if (m_company->currentIndex() > 0)
            card["company"] = {{"troop", troopAt(m_company->currentIndex() - 1)},
                               {"units", m_units->value()}};
        writeLimits(card);
        if (m_edge->value() != 0) card["edge"] = m_edge->value();
        for (const auto& [kind, count, army, troop] : m_effects) {
            if (kind->currentIndex() == 0) continue;
            Json effect{{"do", nameOf(static_cast<EffectKind>(kind->currentIndex() - 1))},
                        {"count", count->value()},
                        {"army", nameOf(static_cast<Whose>(army->currentIndex()))}};
            if (troop->currentIndex() > kKinds)
                effect["troop"] = troopAt(troop->currentIndex() - kKinds - 1);
            else if (troop->currentIndex() > 0)
                effect["kind"] = nameOf(static_cast<TroopKind>(troop->currentIndex() - 1));
            card["effects"].push_back(effect);
        }
        return draft;
    }

    Drafting& m_drafting;
    std::size_t m_index;
    Scenario m_shown;
    std::optional<QString> m_picture;
    QWidget* m_face;
    QComboBox* m_company;
    QSpinBox* m_units;
    QSpinBox* m_edge;
    QComboBox* m_for = nullptr;
    QComboBox* m_where = nullptr;
    QComboBox* m_lasts = nullptr;
    std::vector<EffectRow> m_effects;
};

} // namespace

void editCard(QWidget* parent, Drafting& drafting, std::size_t card) {
    if (card < drafting.scenario().cards.size()) (new CardForm(parent, drafting, card))->open();
}

} // namespace albilande
