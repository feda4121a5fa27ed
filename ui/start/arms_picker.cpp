#include "ui/start/arms_picker.h"

#include "render/shield.h"
#include "text/words.h"
#include "ui/start/choice_card.h"
#include "ui/theme/theme.h"
#include "ui/widgets/colour_dialog.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace albilande {

namespace {

QLayout* labelledRow(const QString& label, const std::vector<QWidget*>& swatches) {
    QHBoxLayout* row = rowOf({}, 0);
    for (QWidget* swatch : swatches) row->addWidget(swatch);
    row->addStretch(1);
    return columnOf({plainLabel(label, Tone::Soft), row}, 1);
}

} // namespace

ArmsPicker::ArmsPicker(std::function<void(const Change&)> change) : m_change(std::move(change)) {
    m_sample.factions.emplace_back();
    setLayout(columnOf({colours(), partsOf(&FactionChoice::pattern, tr("No pattern")),
                        partsOf(&FactionChoice::emblem, tr("No emblem"))},
                       5));
}

void ArmsPicker::showArms(const Scenario& scenario, FactionId faction,
                          const FactionChoice& choice) {
    m_sample.look = scenario.look;
    m_sample.factions.front() = {.id = "", .name = scenario[faction].name};
    m_choice = choice;
    m_choice.colour = choice.colour.value_or(scenario[faction].colour);
    for (const auto& [swatch, isChosen] : m_swatches) swatch->setChosen(isChosen());
    update();
}

QLayout* ArmsPicker::colours() {
    const std::initializer_list<std::pair<QString, std::uint32_t>> palette{
        {tr("Red"), 0xb5382c},    {tr("Wine"), 0x7a1f3d},   {tr("Pink"), 0xc95b93},
        {tr("Orange"), 0xdd7a1e}, {tr("Yellow"), 0xe3b505}, {tr("Olive"), 0x7d9a2a},
        {tr("Green"), 0x2e8b57},  {tr("Teal"), 0x1f9aa3},   {tr("Sky blue"), 0x6fa8d6},
        {tr("Blue"), 0x2f6cb3},   {tr("Purple"), 0x7b4ea3}, {tr("Brown"), 0x8a5a32},
        {tr("Grey"), 0x9a948a},   {tr("Black"), 0x33343b}};
    const auto choose = [this](std::uint32_t colour) {
        m_change([colour](FactionChoice& choice) { choice.colour = colour; });
    };
    std::vector<QWidget*> row;
    for (const auto& [name, value] : palette) {
        const std::uint32_t colour = value;
        const auto paint = [colour](QPainter& painter, const QRectF& box) {
            painter.setPen(faded(Theme::current().text, 0.45));
            painter.setBrush(QColor::fromRgb(colour));
            painter.drawEllipse(box.adjusted(2, 2, -2, -2));
        };
        auto* swatch = new Swatch(name, paint, [=] { choose(colour); });
        m_swatches.emplace_back(swatch, [this, colour] { return m_choice.colour == colour; });
        row.push_back(swatch);
    }
    row.push_back(new Button(
        tr("Another…"),
        [this, choose] {
            askForColour(this, QColor::fromRgb(m_choice.colour.value_or(0)),
                         [choose](const QColor& colour) { choose(colour.rgb() & RGB_MASK); });
        },
        Button::Look::Quiet));
    return labelledRow(tr("Colour"), row);
}

template <class Part>
QLayout* ArmsPicker::partsOf(std::optional<Part> FactionChoice::* part, const QString& none) {
    std::vector<std::optional<Part>> values{std::nullopt};
    for (const std::string_view name : namesOf(Part{})) values.push_back(named<Part>(name));
    std::vector<QWidget*> row;
    for (const std::optional<Part> value : values) {
        const auto paint = [this, part, value](QPainter& painter, const QRectF& box) {
            FactionChoice choice = m_choice;
            choice.*part = value;
            paintArms(painter, box, choice);
        };
        auto* swatch =
            new Swatch(value ? Words::capitalised(Words::of(std::string(nameOf(*value)))) : none,
                       paint, [this, part, value] {
                           m_change([&](FactionChoice& choice) { choice.*part = value; });
                       });
        m_swatches.emplace_back(swatch, [this, part, value] { return m_choice.*part == value; });
        row.push_back(swatch);
    }
    return labelledRow(std::same_as<Part, Pattern> ? tr("Pattern") : tr("Emblem"), row);
}

void ArmsPicker::paintArms(QPainter& painter, const QRectF& box,
                           const FactionChoice& choice) const {
    Scenario sample = m_sample;
    Faction& faction = sample.factions.front();
    faction.colour = choice.colour.value_or(0);
    if (choice.pattern || choice.emblem) {
        Flag flag{.pattern = choice.pattern.value_or(Pattern::Plain), .emblem = choice.emblem};
        flag.fingerprint = std::hash<std::string>()(
            std::string(nameOf(flag.pattern)).append(flag.emblem ? nameOf(*flag.emblem) : ""));
        faction.flag = std::make_shared<const Flag>(flag);
    }
    paintShield(painter, box, sample, FactionId{0});
}

} // namespace albilande
