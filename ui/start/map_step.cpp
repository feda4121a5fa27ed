#include "text/words.h"
#include "ui/start/choice_card.h"
#include "ui/start/map_emblems.h"
#include "ui/start/war_steps.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QFileInfo>

namespace albilande {

namespace {

/// The sketch on the card of the map that is chosen.
MapEmblem chosenCard(const WarPlan& plan) {
    const QString& path = plan.choices().ownMap.path;
    switch (plan.map()) {
    case MapKind::Land: return MapEmblem::Island;
    case MapKind::Hexagons: return MapEmblem::Hexagons;
    case MapKind::Squares: return MapEmblem::Squares;
    case MapKind::Row: return MapEmblem::Row;
    case MapKind::None: return MapEmblem::None;
    case MapKind::Own: break;
    }
    if (path.isEmpty()) return MapEmblem::Pencil;
    return isPictureFile(path) ? MapEmblem::Picture : MapEmblem::Coastline;
}

class MapStep : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MapStep)

public:
    struct Offer {
        MapEmblem emblem{};
        MapKind kind{};
        QString title;
        QString detail;
        QString filter{}; ///< if it needs a file
    };

    static std::vector<Offer> offers() {
        using enum MapEmblem;
        return {{Island, MapKind::Land, tr("A new land"), tr("Made up, with terrain and names")},
                {Picture, MapKind::Own, tr("Your picture…"),
                 tr("A photo or a scan, traced for you"), picturesFilter()},
                {Hexagons, MapKind::Hexagons, tr("Hexagons"), tr("A grid, six neighbours to each")},
                {Coastline, MapKind::Own, tr("Real outlines…"), tr("From a GeoJSON or an SVG file"),
                 tr("Maps (*.geojson *.json *.svg)")},
                {Squares, MapKind::Squares, tr("Squares"), tr("A grid, four neighbours to each")},
                {Pencil, MapKind::Own, tr("Draw it yourself"), tr("An empty sheet in the editor")},
                {Row, MapKind::Row, tr("A line"), tr("One road, from end to end")},
                {None, MapKind::None, tr("No map"), tr("Only the sides and their battles")}};
    }

    explicit MapStep(WarPlan& plan) : m_plan(&plan) {
        std::vector<ChoiceCard*> cards;
        for (const Offer& offer : offers()) cards.push_back(cardFor(offer));
        m_fields->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
        m_fields->setContentsMargins(2, 6, 0, 0);
        addForm();
        addSizes();
        addFileOptions();
        setLayout(columnOf({inTwoColumns(cards), m_fields, m_hint, Stretch()}, 8));
        follow(plan, this, [this] { showOptions(); });
    }

private:
    ChoiceCard* cardFor(const Offer& offer) {
        auto* card = new ChoiceCard(offer.title, sketchOf(offer.emblem), [this, offer] {
            if (offer.filter.isEmpty())
                m_plan->chooseMap(offer.kind);
            else
                askToOpen(this, tr("Your own map"), offer.filter,
                          [this](const QString& path) { m_plan->chooseMap(MapKind::Own, path); });
        });
        follow(*m_plan, this, [this, card, offer] {
            const QString objection = Words::of(m_plan->wants().objectionTo(offer.kind));
            card->setEnabled(objection.isEmpty());
            card->setChosen(chosenCard(*m_plan) == offer.emblem);
            if (card->isChecked() && !offer.filter.isEmpty())
                card->setDetail(QFileInfo(m_plan->choices().ownMap.path).fileName());
            else
                card->setDetail(objection.isEmpty() ? offer.detail : Words::capitalised(objection));
        });
        return card;
    }

    template <class Field>
    Field* addField(const QString& label, Field* field) {
        field->setAccessibleName(label);
        m_fields->addRow(label, field);
        return field;
    }

    void addForm() {
        m_form = addField(tr("Drawn as"), choiceBox({tr("regions"), tr("towns and roads")}));
        m_form->setMinimumWidth(160);
        connect(m_form, &QComboBox::activated, this, [this](int index) {
            m_plan->change(
                [&](WarChoices& choices) { choices.recipe.form = static_cast<MapForm>(index); });
        });
    }

    void addSizes() {
        constexpr int kLongestGrid = 30;
        m_places = addField(tr("Places"), numberBox(3, limits::kPlaces, 3));
        m_across = addField(tr("Across"), numberBox(2, kLongestGrid, 2));
        m_down = addField(tr("Down"), numberBox(2, kLongestGrid, 2));
        m_islands = addField(tr("Islands"), new QCheckBox);
        m_islands->setChecked(true);
        for (QSpinBox* box : {m_places, m_across, m_down}) box->setKeyboardTracking(false);
        connect(m_places, &QSpinBox::valueChanged, this, [this](int places) {
            m_plan->change([&](WarChoices& choices) { choices.recipe.places = places; });
        });
        for (QSpinBox* box : {m_across, m_down})
            connect(box, &QSpinBox::valueChanged, this, [this] {
                m_plan->change([&](WarChoices& choices) {
                    choices.recipe.grid = {m_across->value(), m_down->value()};
                });
            });
        connect(m_islands, &QCheckBox::clicked, this, [this](bool wanted) {
            m_plan->change([&](WarChoices& choices) { choices.recipe.islands = wanted; });
        });
    }

    void addFileOptions() {
        m_onPicture = addField(tr("Play on the picture"), new QCheckBox);
        m_onPicture->setChecked(m_plan->choices().playOnPicture);
        m_names = addField(tr("Name them by"), choiceBox({}));
        m_names->setMinimumWidth(340);
        m_around = addField(tr("Around it lies"), choiceBox({tr("the sea"), tr("foreign land")}));
        m_around->setMinimumWidth(160);
        connect(m_onPicture, &QCheckBox::clicked, this, [this](bool wanted) {
            m_plan->change([&](WarChoices& choices) { choices.playOnPicture = wanted; });
        });
        connect(m_names, &QComboBox::activated, this, [this] {
            m_plan->change([&](WarChoices& choices) {
                choices.ownMap.nameProperty = m_names->currentData().toString().toStdString();
            });
        });
        connect(m_around, &QComboBox::activated, this, [this](int index) {
            m_plan->change([&](WarChoices& choices) { choices.ownMap.inForeignLand = index == 1; });
        });
    }

    void showOptions() {
        using enum MapEmblem;
        const MapEmblem card = chosenCard(*m_plan);
        const WarChoices& choices = m_plan->choices();
        const bool isGrid = card == Hexagons || card == Squares;
        const GridSize grid = choices.recipe.grid.value_or(gridOfAbout(m_plan->places()));
        for (const auto& [box, value] :
             {std::pair(m_places, m_plan->places()), std::pair(m_across, grid.across),
              std::pair(m_down, grid.down)}) {
            const QSignalBlocker quiet(box);
            if (box->value() != value) box->setValue(value);
        }
        // A front begins in the middle, so its line needs one.
        m_places->setSingleStep(m_plan->wants().front ? 2 : 1);
        showNameProperties();
        const MapForm form = choices.recipe.form.value_or(m_plan->wants().form);
        m_form->setCurrentIndex(static_cast<int>(form));
        m_around->setCurrentIndex(choices.ownMap.inForeignLand ? 1 : 0);

        m_fields->setRowVisible(m_form, card == Island || m_plan->map() == MapKind::Own);
        m_fields->setRowVisible(m_places, card == Island || card == Row);
        m_fields->setRowVisible(m_across, isGrid);
        m_fields->setRowVisible(m_down, isGrid);
        m_fields->setRowVisible(m_islands, card == Island && form == MapForm::Regions);
        m_fields->setRowVisible(m_onPicture, card == Picture);
        m_fields->setRowVisible(m_names, card == Coastline && m_names->count() > 1);
        m_fields->setRowVisible(m_around, card == Coastline || card == Picture);
        QStringList hints;
        for (const std::string& remark : m_plan->preview().remarks) hints << Words::of(remark);
        if (card == Picture && m_plan->preview().scenario)
            hints << tr("Regions found: %1.").arg(m_plan->preview().scenario->places.size());
        if (card == Picture)
            hints << tr(
                "To name the regions, mend a border or say who holds what, press Change it first.");
        showText(m_hint, hints.join(' '));
    }

    void showNameProperties() {
        if (m_properties != m_plan->preview().nameProperties) {
            m_properties = m_plan->preview().nameProperties;
            m_names->clear();
            for (const auto& [key, example] : m_properties)
                m_names->addItem(tr("%1, such as %2").arg(Words::of(key), example), Words::of(key));
        }
        const auto& chosen = m_plan->choices().ownMap.nameProperty;
        m_names->setCurrentIndex(chosen ? m_names->findData(Words::of(*chosen)) : 0);
    }

    WarPlan* m_plan;
    QFormLayout* m_fields = new QFormLayout;
    QLabel* m_hint = plainLabel({}, Tone::Soft);
    QComboBox* m_form = nullptr;
    QSpinBox* m_places = nullptr;
    QSpinBox* m_across = nullptr;
    QSpinBox* m_down = nullptr;
    QCheckBox* m_islands = nullptr;
    QCheckBox* m_onPicture = nullptr;
    QComboBox* m_names = nullptr;
    QComboBox* m_around = nullptr;
    std::vector<std::pair<std::string, QString>> m_properties;
};

} // namespace

QWidget* mapStep(WarPlan& plan) {
    return new MapStep(plan);
}

QString mapSummary(const WarPlan& plan) {
    const std::vector<MapStep::Offer> offers = MapStep::offers();
    QString title = std::ranges::find(offers, chosenCard(plan), &MapStep::Offer::emblem)->title;
    return title.remove(u'…');
}

} // namespace albilande
