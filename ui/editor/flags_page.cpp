#include "render/flag_painter.h"
#include "render/paths.h"
#include "render/shield.h"
#include "render/toy_soldier.h"
#include "text/words.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/draft_pictures.h"
#include "ui/editor/page.h"
#include "ui/editor/pages.h"
#include "ui/editor/picture_grid.h"
#include "ui/editor/tincture_row.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

namespace albilande {

namespace {

class FlagsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FlagsPage)

public:
    explicit FlagsPage(Drafting& drafting) : m_drafting(drafting) {
        auto* colours = new QFormLayout;
        colours->setVerticalSpacing(2);
        const std::array labels{tr("Field"), tr("Second colour"), tr("Third colour"),
                                tr("Emblem's colour"), tr("Top left quarter")};
        for (const QString& label : labels) {
            m_rows.push_back(
                new TinctureRow(label, [this, part = m_rows.size()](const QColor& colour) {
                    setColour(part, colour);
                }));
            colours->addRow(label, m_rows.back());
        }
        auto* load = new Button(tr("Use a picture…"), [this] {
            askToOpen(this, tr("A picture for the flag"), picturesFilter(),
                      [this](const QString& path) { usePicture(path); });
        });
        auto* side = new QWidget;
        side->setLayout(columnOf({m_sides, Stretch(), m_shown, load, m_plain}, 4));
        side->setFixedWidth(220);
        QVBoxLayout* parts =
            columnOf({headingLabel(tr("Pattern"), 19), m_patterns, headingLabel(tr("Emblem"), 19),
                      m_emblems, headingLabel(tr("Colours"), 19), colours, Stretch()},
                     2);
        setLayout(padded(rowOf({side, scrolling(parts)}, 20)));
        connect(m_sides, &QListWidget::currentRowChanged, this, [this] { refresh(); });
        follow(drafting, this, [this] { refresh(); });
    }

private:
    static constexpr std::size_t kPatternColours = 3;

    FactionId chosen() const {
        return idAt<FactionId>(static_cast<std::size_t>(std::max(0, m_sides->currentRow())));
    }
    const Faction& faction() const { return m_drafting.scenario()[chosen()]; }

    /// Without any picture, which has no parts to choose.
    Flag design() const {
        return faction().flag && faction().flag->picture.empty() ? *faction().flag : Flag();
    }

    void usePicture(const QString& path) {
        m_drafting.edit([&](Json& draft) { setFlagPicture(draft, indexOf(chosen()), path); });
    }

    void change(const std::function<void(Json& flag)>& alter) {
        m_drafting.edit([&](Json& draft) {
            const std::size_t row = indexOf(chosen());
            if (draft["factions"][row].contains(Path("/flag/picture")))
                setFlagPicture(draft, row, {});
            Json flag = draft["factions"][row].value("flag", Json::object());
            alter(flag);
            draft["factions"][row]["flag"] = flag;
        });
    }

    /// A colour that is not valid leaves that part as usual.
    void setColour(std::size_t part, const QColor& colour) {
        const Json value = colour.isValid() ? Json(colour.name().toStdString()) : Json();
        change([&](Json& flag) {
            if (part >= kPatternColours) {
                put(flag, Path(part == kPatternColours ? "/emblem_colour" : "/canton"), value);
                return;
            }
            Json::array_t colours = flag.value("colours", Json::array());
            const QColor field =
                design().colours.empty() ? colourOf(faction()) : QColor(design().colours.front());
            const std::array usual{colourOf(faction()), standingOutOn(field)};
            while (colours.size() <= part)
                colours.emplace_back(
                    usual.at(std::min<std::size_t>(colours.size(), 1)).name().toStdString());
            colours[part] =
                value.is_null()
                    ? Json(usual.at(std::min<std::size_t>(part, 1)).name().toStdString())
                    : value;
            if (value.is_null() && (part == 2 || part + 1 == colours.size())) colours.resize(part);
            put(flag, Path("/colours"), colours.empty() ? Json() : Json(colours));
        });
    }

    SwatchItem sample(std::string_view name, const Flag& flag) const {
        Faction bearer{"", "", true, faction().colour};
        bearer.flag = std::make_shared<const Flag>(flag);
        return {Words::capitalised(QString::fromUtf8(name)),
                [this, bearer](QPainter& painter, const QRectF& box) {
                    const QRectF field = box.translated(-box.center());
                    painter.translate(box.center());
                    paintFlag(painter, boxAt(field), {}, m_drafting.scenario(), bearer);
                    painter.strokePath(boxAt(field.adjusted(-0.5, -0.5, 0.5, 0.5)),
                                       QPen(Theme::current().soft));
                }};
    }

    void showChoices() {
        const Flag flag = design();
        const bool isDesigned = faction().flag && faction().flag->picture.empty();
        std::vector<SwatchItem> patterns;
        for (const std::string_view name : namesOf(Pattern{}))
            patterns.push_back(sample(name, {*named<Pattern>(name), flag.colours}));
        m_patterns->setChoices(std::move(patterns),
                               isDesigned ? static_cast<int>(flag.pattern) : -1);
        std::vector<SwatchItem> emblems{
            sample(tr("none").toStdString(), {Pattern::Plain, flag.colours})};
        for (const std::string_view name : namesOf(Emblem{}))
            emblems.push_back(sample(
                name, {Pattern::Plain, flag.colours, {}, named<Emblem>(name), flag.emblemColour}));
        const int emblem = flag.emblem ? static_cast<int>(*flag.emblem) + 1 : 0;
        m_emblems->setChoices(std::move(emblems), isDesigned ? emblem : -1);
        for (std::size_t part = 0; part < kPatternColours; ++part)
            m_rows[part]->setColour(part < flag.colours.size() ? std::optional(flag.colours[part])
                                                               : std::nullopt);
        m_rows[kPatternColours]->setColour(flag.emblemColour);
        m_rows.back()->setColour(flag.canton);
    }

    void refresh() {
        m_sides->setSwatches(swatchesOfFactions(m_drafting.snapshot()));
        m_plain->setEnabled(faction().flag != nullptr);
        m_shown->update();
        showChoices();
    }

    Drafting& m_drafting;
    SwatchList* m_sides = new SwatchList(tr("Whose flag"));
    std::vector<TinctureRow*> m_rows;
    Button* m_plain = new Button(tr("Only its initial"), [this] { usePicture({}); });
    QWidget* m_shown = new Painted(
        [this](QPainter& painter, const QRectF& box) {
            paintShield(painter, {box.center().x() - 75, box.top(), 150, 150},
                        m_drafting.scenario(), chosen());
            paintMuster(painter, {box.center().x(), box.bottom() - 26}, 1.4, m_drafting.scenario(),
                        chosen());
        },
        {220, 280});
    PictureGrid* m_patterns = new PictureGrid(tr("Pattern"), {54, 38}, [this](int row) {
        change([&](Json& flag) { flag["pattern"] = nameOf(static_cast<Pattern>(row)); });
    });
    PictureGrid* m_emblems = new PictureGrid(tr("Emblem"), {54, 38}, [this](int row) {
        change([&](Json& flag) {
            put(flag, Path("/emblem"),
                row == 0 ? Json() : Json(nameOf(static_cast<Emblem>(row - 1))));
        });
    });
};

} // namespace

QWidget* flagsPage(Drafting& drafting) {
    return new FlagsPage(drafting);
}

} // namespace albilande
