// The tools that say what is in a place: its side, its ground, its marks and its armies.

#include "core/limits.h"
#include "maker/editable.h"
#include "maker/needs.h"
#include "render/shield.h"
#include "render/terrain.h"
#include "rules/attribute_values.h"
#include "text/words.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/tools.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

namespace albilande {

namespace {

class SideTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SideTool)

public:
    explicit SideTool(const Workbench& bench)
        : Tool(bench, tr("Hand to a side"),
               tr("Choose a side, and drag through all the places that it holds at first.")) {}

    std::vector<SwatchItem> swatches() const override {
        std::vector<SwatchItem> all = swatchesOfFactions(bench().drafting.snapshot());
        all.push_back({tr("Nobody")});
        return all;
    }

    void use(const Line& stroke) override {
        edit([&](Json& draft) {
            for (const PlaceId place : bench().canvas.placesAlong(stroke))
                put(draft["places"][indexOf(place)], Path("/home"),
                    side() ? Json(side()->id) : Json());
        });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        previewCrossed(canvas, stroke, side() ? colourOf(*side()) : canvas.style.paper);
    }

private:
    const Faction* side() const {
        return bench().swatch() < scenario().factions.size()
                   ? &scenario().factions.at(bench().swatch())
                   : nullptr;
    }
};

class TerrainTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TerrainTool)

public:
    explicit TerrainTool(const Workbench& bench)
        : Tool(bench, tr("Paint terrain"),
               tr("Choose the ground, and click places or drag through them.")) {}

    std::vector<SwatchItem> swatches() const override {
        std::vector<SwatchItem> all;
        for (const std::string_view name : namesOf(Terrain{}))
            all.push_back(
                {Words::capitalised(QString::fromUtf8(name)),
                 [this, terrain = *named<Terrain>(name)](QPainter& painter, const QRectF& box) {
                     paintGlyph({painter, {}, Theme::current().map.suiting(scenario())}, terrain,
                                box.center(), 1.1, 0.7);
                 }});
        return all;
    }

    void use(const Line& stroke) override {
        edit([&](Json& draft) {
            for (const PlaceId place : bench().canvas.placesAlong(stroke))
                draft["places"][indexOf(place)]["terrain"] =
                    namesOf(Terrain{}).at(bench().swatch());
        });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        previewCrossed(canvas, stroke, canvas.style.target);
    }
};

class MarkTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MarkTool)

public:
    explicit MarkTool(const Workbench& bench)
        : Tool(bench, tr("Marks"),
               tr("Click places, or drag through them, to put it on or take it off. For one that "
                  "leads somewhere, drag from its start to its end.")) {}

    std::vector<SwatchItem> swatches() const override {
        std::vector<SwatchItem> all;
        for (const Stamp& stamp : stamps())
            all.push_back(
                swatchOf(stamp.value.is_null() ? ToolSign::Route : ToolSign::Marks, stamp.title));
        return all;
    }

    QWidget* makeControls() override {
        m_number = numberBox(-limits::kLargestNumber, limits::kLargestNumber, 1);
        m_number->setAccessibleName(tr("Number to give a counter"));
        auto* controls = new QWidget;
        if (std::ranges::any_of(stamps(),
                                [](const Stamp& stamp) { return stamp.value.is_number(); }))
            controls->setLayout(rowOf({plainLabel(tr("Set a counter to")), m_number}));
        else
            controls->setLayout(rowOf({m_number}));
        m_number->setHidden(controls->layout()->count() == 1);
        return controls;
    }

    void use(const Line& stroke) override {
        std::vector<PlaceId> places = bench().canvas.placesAlong(stroke);
        if (places.empty() || stamps().empty()) return;
        const Stamp stamp = stamps().at(bench().swatch());
        Json value = stamp.value.is_number() ? Json(m_number->value()) : stamp.value;
        if (value.is_null() && places.size() > 1) value = scenario()[places.back()].id;
        if (stamp.value.is_null()) places.resize(1);
        edit([&](Json& draft) {
            if (valueAt(draft["places"][indexOf(places.front())], stamp.path) == value)
                value = nullptr;
            for (const PlaceId place : places)
                put(draft["places"][indexOf(place)], stamp.path, value);
        });
    }

private:
    struct Stamp {
        QString title;
        Path path;
        Json value; ///< any number for a counter, and null for a link to another place
    };

    std::vector<Stamp> stamps() const {
        using AttributeForm = rulebook::Attribute::Form;
        std::vector<Stamp> all;
        for (const auto& attribute : settableAttributes(*scenario().rulebook, Kind::Place)) {
            const QString title = titleOf(attribute);
            const Path path = Path("/has") / attribute.name;
            if (attribute.form == AttributeForm::Mark) all.push_back({title, path, true});
            if (attribute.form == AttributeForm::Counter) all.push_back({title, path, 0});
            for (const std::string& word : attribute.words)
                all.push_back({tr("%1: %2").arg(title, Words::of(inWords(word))), path, word});
            if (attribute.form != AttributeForm::Link) continue;
            if (attribute.linked == Kind::Place) all.push_back({title, path, nullptr});
            if (attribute.linked != Kind::Faction) continue;
            for (const Faction& faction : scenario().factions)
                all.push_back({tr("%1: %2").arg(title, Words::of(faction.name)), path, faction.id});
        }
        return all;
    }

    QSpinBox* m_number = nullptr;
};

class ArmyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ArmyTool)

public:
    explicit ArmyTool(const Workbench& bench)
        : Tool(bench, tr("Army"),
               tr("Click a place to raise an army there, or to disband one. Drag an army to move "
                  "it.")) {}

    std::vector<SwatchItem> swatches() const override {
        return swatchesOfFactions(bench().drafting.snapshot());
    }
    bool needsAPlace() const override { return true; }

    void use(const Line& stroke) override {
        const PlaceId from = grabbed();
        const PlaceId to = placeAt(stroke.back()).value_or(from);
        const auto army = static_cast<std::size_t>(
            std::ranges::find(scenario().armies, std::optional(from), &MapArmy::place)
            - scenario().armies.begin());
        edit([&](Json& draft) {
            if (army == scenario().armies.size())
                raiseArmy(draft, scenario().factions.at(bench().swatch()).id, indexOf(to));
            else if (to == from)
                removeEntry(draft, "armies", army);
            else
                draft["armies"][army]["place"] = scenario()[to].id;
        });
    }
};

} // namespace

void addPaintTools(Toolbox& tools, const Workbench& bench, bool running) {
    const Scenario& scenario = bench.drafting.scenario();
    if (!running && hasHolders(scenario))
        tools.push_back({ToolSign::Sides, 'H', std::make_unique<SideTool>(bench)});
    tools.push_back({ToolSign::Terrain, 'G', std::make_unique<TerrainTool>(bench)});
    if (!running && !settableAttributes(*scenario.rulebook, Kind::Place).empty())
        tools.push_back({ToolSign::Marks, 'K', std::make_unique<MarkTool>(bench)});
    if (!running && hasArmies(scenario))
        tools.push_back({ToolSign::Army, 'A', std::make_unique<ArmyTool>(bench)});
}

} // namespace albilande
