#include "ui/editor/starting_points.h"

#include "core/limits.h"
#include "maker/editable.h"
#include "maker/generator.h"
#include "maker/map_import.h"
#include "maker/needs.h"
#include "maker/revision.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"
#include "storage/shelf.h"
#include "text/words.h"
#include "ui/editor/draft_pictures.h"
#include "ui/editor/editor_screen.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/long_job.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QRandomGenerator>

namespace albilande {

namespace {

class StartingPoints {
    Q_DECLARE_TR_FUNCTIONS(StartingPoints)

public:
    StartingPoints(QWidget* window, std::function<void(const QString&)> open)
        : m_window(window), m_open(std::move(open)) {}

    void ask() const {
        auto* form = new Form(m_window, tr("Make your own campaign"));
        QComboBox* family =
            form->addField(tr("Kind of war"),
                           choiceBox({tr("Regions, as in Olde Albilande"), tr("Armies on roads")}));
        const auto offer = [&](const QString& label, const QString& help,
                               void (StartingPoints::*start)(const std::string&) const) {
            auto* button = new Button(label, [*this, form, family, start] {
                form->accept();
                (this->*start)(family->currentIndex() == 0 ? "area" : "point-to-point");
            });
            button->setFixedWidth(190);
            form->body()->addLayout(rowOf({button, plainLabel(help, Tone::Soft)}, 14));
        };
        offer(tr("Trace a picture…"), tr("A photo or scan of a map that you drew."),
              &StartingPoints::trace);
        offer(tr("Generate a land…"), tr("Coasts, terrain, names and sides, ready to play."),
              &StartingPoints::generate);
        offer(tr("Import GeoJSON…"),
              tr("Real outlines, or cells from Fantasy Map Generator, as regions."),
              &StartingPoints::importMap);
        offer(tr("Copy a scenario…"), tr("One that comes with Albilande, or any file."),
              &StartingPoints::copy);
        offer(tr("Start from nothing"), tr("An empty sheet, with stock troops and cards."),
              &StartingPoints::blank);
        form->setMinimumWidth(660);
        form->open();
    }

private:
    void make(std::function<Json()> build) const {
        const auto path = std::make_shared<QString>();
        runLongJob(
            m_window, tr("Making the scenario"),
            [path, build = std::move(build)](const Progress& progress) {
                const Json draft = build();
                progress(1);
                *path = keepNewScenario(draft);
            },
            [path, open = m_open] { open(*path); });
    }

    static Json emptySheet(const std::string& rules) {
        return editableDraft(blankDraft(rules, tr("My Land").toStdString()));
    }

    void blank(const std::string& rules) const {
        make([rules] { return emptySheet(rules); });
    }

    void trace(const std::string& rules) const {
        askToOpen(m_window, tr("A picture of your map"), picturesFilter(),
                  [*this, rules](const QString& path) {
                      make([=] {
                          Json draft = emptySheet(rules);
                          setBackdrop(draft, path);
                          return draft;
                      });
                  });
    }

    void generate(const std::string& rules) const {
        const bool regions = formToSuit(*loadRulebook(Words::of(rules))) == MapForm::Regions;
        auto* form = new Form(m_window, tr("Generate a land"),
                              tr("The same choices always give the same land."));
        QSpinBox* seed = form->addField(
            tr("Seed"), numberBox(0, 999'999, QRandomGenerator::global()->bounded(1000)));
        QSpinBox* places =
            form->addField(tr("Places"), numberBox(2, limits::kPlaces, regions ? 21 : 28));
        QSpinBox* minors =
            form->addField(tr("Minor factions"), numberBox(0, limits::kFactions - 2, 3));
        QCheckBox* islands = form->addField(tr("Islands"), new QCheckBox);
        islands->setChecked(true);
        for (QWidget* field : std::array<QWidget*, 2>{minors, islands})
            form->fields()->setRowVisible(field, regions);
        form->addButton(tr("Generate"), [=, *this] {
            make([recipe = LandRecipe{rules, static_cast<std::uint64_t>(seed->value()),
                                      places->value(), minors->value(), islands->isChecked()}] {
                return generateScenario(recipe);
            });
        });
        form->open();
    }

    void importMap(const std::string&) const {
        askToOpen(
            m_window, tr("Import GeoJSON"), tr("Maps (*.geojson *.json *.svg)"),
            [*this](const QString& path) {
                const auto map = std::make_shared<const MapFile>(readMapFile(path));
                auto* form = new Form(m_window, tr("Import GeoJSON"),
                                      tr("Features with the same name become one region."));
                QComboBox* key = form->addField(tr("Name them by"), choiceBox({}));
                for (const std::string& each : map->nameProperties())
                    key->addItem(
                        tr("%1, such as %2")
                            .arg(Words::of(each),
                                 Words::of(
                                     map->features.back().properties.value(each, Json()).dump())
                                     .left(40)),
                        Words::of(each));
                key->setCurrentIndex(0);
                form->addButton(tr("Import"), [=, *this] {
                    make([=,
                          chosen = key->currentIndex() > 0
                                       ? std::optional(key->currentData().toString().toStdString())
                                       : std::nullopt] {
                        return namingFile(path, [&] {
                            Json draft =
                                draftFromMap(*map, {titleFromFileName(path), chosen}).draft;
                            shareOut(draft, 1);
                            return draft;
                        });
                    });
                });
                form->open();
            });
    }

    void copy(const std::string&) const {
        const auto copyOf = [*this](const QString& scenario) {
            make([scenario] { return editableDraft(draftOf(*loadScenario(scenario))); });
        };
        auto* form = new Form(m_window, tr("Copy a scenario"));
        QComboBox* shipped = form->addField(tr("Scenario"), choiceBox({}));
        for (const Blurb& blurb : shippedBlurbs()) shipped->addItem(blurb.title, blurb.name);
        shipped->setCurrentIndex(0);
        form->addButton(tr("Copy"), [=] { copyOf(shipped->currentData().toString()); });
        form->addButton(tr("From a file…"), [=, window = m_window] {
            askToOpen(window, tr("Copy a scenario"), tr("Scenarios (*.json)"), copyOf);
        });
        form->open();
    }

    QWidget* m_window;
    std::function<void(const QString&)> m_open;
};

} // namespace

void askToMakeScenario(QWidget* parent, const std::function<void(const QString&)>& open) {
    StartingPoints(parent->window(), open).ask();
}

} // namespace albilande
