#include "maker/editable.h"
#include "maker/restocking.h"
#include "render/look.h"
#include "render/paths.h"
#include "render/shield.h"
#include "render/stamp.h"
#include "render/terrain.h"
#include "render/toy_soldier.h"
#include "storage/period.h"
#include "text/words.h"
#include "ui/editor/draft_fields.h"
#include "ui/editor/pages.h"
#include "ui/editor/picture_grid.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QDir>

namespace albilande {

namespace {

/// A scrap of coast with a town, arms and a marker.
void paintLookSample(QPainter& painter, const QRectF& box, const Scenario& sample) {
    const MapStyle style = Theme::current().map.suiting(sample);
    const Canvas canvas{painter, {}, style};
    QPainterPath coast({-70, 60});
    coast.lineTo(-70, -16);
    coast.cubicTo({-20, -36}, {5, -6}, {30, -8});
    coast.cubicTo({46, -6}, {36, 20}, {48, 60});
    coast.translate(box.center());
    painter.setClipRect(box);
    painter.fillRect(box, style.sea);
    canvas.draw(coast, Qt::NoBrush, roundPen(style.shallows, 11));
    canvas.draw(coast, blend(style.paper, style.pigment(colourOf(sample.factions.front())), 0.15),
                flatPen(style.ink, 1.2));
    paintGlyph(canvas, Terrain::Town, box.center() + QPointF(-34, 19), 1, 0.7);
    paintShield(painter, {box.left() + 7, box.top() + 12, 22, 22}, sample, {});
    paintMuster(painter, box.center() + QPointF(6, 22), 0.72, sample, {});
    canvas.draw(boxAt(box), Qt::NoBrush, flatPen(Theme::current().rule, 2));
}

class SettingPage : public FieldsPage {
    Q_DECLARE_TR_FUNCTIONS(SettingPage)

public:
    SettingPage(Drafting& drafting, bool running) : FieldsPage(drafting) {
        for (const QFileInfo& file : QDir(":/data/looks").entryInfoList())
            m_lookNames.push_back(file.baseName().toStdString());
        auto* war = new QFormLayout;
        addLine(war, tr("Title"), "/title");
        addLine(war, tr("Description"), "/description");
        if (!running) addPeriodAndForm(war);
        auto* year = new QFormLayout;
        if (!running)
            addLine(year, tr("First year (minus for BC)"), "/calendar/first_year", Holds::Number);
        addLine(year, tr("The turns of a year, with commas"), "/calendar/turns", Holds::List);
        addLine(year, tr("Their seasons, with commas"), "/calendar/seasons", Holds::List);
        addLine(year, tr("Turns that a battle lasts"), "/battles/turn_limit", Holds::Number);
        addLine(year, tr("How a battle is won"), "/battles/victory");
        setLayout(columnOf({scrolling(
            padded(columnOf({war, headingLabel(tr("Look"), 20), m_looks,
                             headingLabel(tr("Calendar and battles"), 20), year, Stretch()},
                            6)))}));
        follow(drafting, this, [this] { showLooks(); });
    }

private:
    void addPeriodAndForm(QFormLayout* form) {
        QComboBox* period = choiceBox({});
        period->setPlaceholderText(tr("None"));
        for (const std::string& name : shippedPeriods())
            period->addItem(periodTitle(name), Words::of(name));
        QComboBox* map =
            choiceBox({tr("Regions with borders"), tr("Places on roads"), tr("No map")});
        const auto addChoice = [&](const QString& label, QComboBox* box, const QString& help) {
            box->setAccessibleName(label);
            box->setFixedWidth(210);
            form->addRow(label, rowOf({box, plainLabel(help, Tone::Soft)}, 12));
        };
        addChoice(tr("Period"), period,
                  tr("Another one brings its own troops, cards, terrain, weather, names, words and "
                     "look, in place of these. Undo brings them back."));
        addChoice(tr("Form of map"), map, tr("The places stay, and are drawn to suit."));
        connect(period, &QComboBox::activated, this, [this, period] {
            const std::string name = period->currentData().toString().toStdString();
            if (name != drafting().scenario().period)
                drafting().edit([&](Json& draft) { setPeriod(draft, name); });
        });
        connect(map, &QComboBox::activated, this, [this](int index) {
            drafting().edit([&](Json& draft) { setMapForm(draft, static_cast<MapForm>(index)); });
        });
        follow(drafting(), this, [=, this] {
            period->setCurrentIndex(period->findData(Words::of(drafting().scenario().period)));
            map->setCurrentIndex(static_cast<int>(drafting().scenario().form));
        });
    }

    static QString periodTitle(const std::string& name) {
        static std::map<std::string, QString> titles;
        if (!titles.contains(name)) titles[name] = textOf(periodNamed(name)["name"]);
        return titles[name];
    }

    static QString lookTitle(const std::string& name) {
        QStringList words = Words::of(name).split('-');
        for (QString& word : words)
            if (word != "and") word = Words::capitalised(word);
        return words.join(' ');
    }

    void showLooks() {
        const Scenario& scenario = drafting().scenario();
        std::vector<SwatchItem> looks;
        for (const std::string& name : m_lookNames) {
            Scenario sample;
            sample.look = name;
            sample.factions.push_back(
                {"", scenario.factions.front().name, true, scenario.factions.front().colour});
            looks.push_back({lookTitle(name), [sample](QPainter& painter, const QRectF& box) {
                                 stamp(painter, box,
                                       QString("look %1 ").arg(Theme::current().map.night)
                                           + armsKeyOf(sample, {}),
                                       [&](QPainter& on) { paintLookSample(on, box, sample); });
                             }});
        }
        m_looks->setChoices(std::move(looks),
                            static_cast<int>(std::ranges::find(m_lookNames, lookOf(scenario).name)
                                             - m_lookNames.begin()));
    }

    std::vector<std::string> m_lookNames;
    PictureGrid* m_looks = new PictureGrid(tr("Look"), {112, 68}, [this](int row) {
        drafting().edit(
            [&](Json& draft) { draft["look"] = m_lookNames.at(static_cast<std::size_t>(row)); });
    });
};

} // namespace

QWidget* settingPage(Drafting& drafting, bool running) {
    return new SettingPage(drafting, running);
}

} // namespace albilande
