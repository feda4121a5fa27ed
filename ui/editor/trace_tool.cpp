#include "ui/editor/trace_tool.h"

#include "maker/traced_map.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QGuiApplication>
#include <QLayout>
#include <QPointer>
#include <QRadioButton>
#include <QScopeGuard>

namespace albilande {

namespace {

class TraceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TraceTool)

public:
    explicit TraceTool(const Workbench& bench)
        : Tool(bench, tr("Trace"),
               tr("Click inside each region of your picture. If one takes too much, click in the "
                  "part that is not its own. Hold Shift to mark sea.")) {}

    QWidget* makeControls() override {
        auto* region = new QRadioButton(tr("Click a region"));
        m_sea = new QRadioButton(tr("Click the sea"));
        for (QRadioButton* choice : {region, m_sea.data()})
            choice->setAccessibleName(choice->text());
        region->setChecked(true);
        auto* findAll = new Button(tr("Find every region"), [this] {
            edit([this](Json& draft) { traced().addEveryRegion(draft, namer()); });
        });
        auto* controls = new QWidget;
        controls->setLayout(columnOf({findAll, region, m_sea.data()}, 6));
        return controls;
    }

    void use(const Line& stroke) override {
        const Point at = stroke.back();
        if ((m_sea && m_sea->isChecked())
            || QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
            edit([&](Json& draft) { traced().markSea(draft, at); });
        } else if (const auto place = placeAlreadyAt(at)) {
            bench().drafting.select(place);
        } else {
            add([&](Json& draft, const std::string& name) {
                traced().addRegion(draft, at, [&] { return name; });
            });
        }
    }

private:
    std::optional<PlaceId> placeAlreadyAt(Point at) {
        return bench().canvas.picture().isNull() ? placeAt(at)
                                                 : traced().placeAlreadyAt(scenario(), at);
    }

    TracedMap::Namer namer() const {
        return [this] { return bench().drafting.newName(); };
    }

    /// The picture is studied when it is first wanted, which takes a moment.
    TracedMap& traced() {
        const QImage& picture = bench().canvas.picture();
        if (picture.isNull()) throw Error(tr("Load a picture of your map first.").toStdString());
        const Backdrop& backdrop = scenario().backdrop;
        if (!m_traced || m_picture != backdrop.picture || m_traced->corners().low != backdrop.low
            || m_traced->corners().high != backdrop.high) {
            QGuiApplication::setOverrideCursor(Qt::WaitCursor);
            const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
            m_traced.emplace(picture, Bounds{backdrop.low, backdrop.high});
            m_picture = backdrop.picture;
        }
        return *m_traced;
    }

    QPointer<QRadioButton> m_sea;
    std::string m_picture;
    std::optional<TracedMap> m_traced;
};

} // namespace

std::unique_ptr<Tool> makeTraceTool(const Workbench& bench) {
    return std::make_unique<TraceTool>(bench);
}

} // namespace albilande
