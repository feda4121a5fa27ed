#include "ui/start/war_steps.h"

#include "render/toy_soldier.h"
#include "storage/period.h"
#include "storage/rulebook_file.h"
#include "text/words.h"
#include "ui/start/choice_card.h"
#include "ui/start/map_emblems.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace albilande {

namespace {

class RulesStep : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RulesStep)

public:
    explicit RulesStep(WarPlan& plan) {
        const std::vector<Offer> offers = shippedOffers();
        std::vector<ChoiceCard*> cards;
        for (const Offer& offer : offers) {
            auto* card = cards.emplace_back(
                new ChoiceCard(offer.title, sketchOf(offer.emblem),
                               [&plan, name = offer.name] { plan.chooseRules(name); }));
            card->setDetail(offer.detail);
            card->setToolTip(offer.about);
            follow(plan, this, [&plan, card, name = offer.name.toStdString()] {
                card->setChosen(plan.choices().recipe.rules == name);
            });
        }
        auto* own = new Button(
            tr("Rules from a file…"),
            [this, &plan] {
                askToOpen(this, tr("Load a rulebook"), tr("Rulebooks (*.rules *.txt)"),
                          [&plan](const QString& path) { plan.chooseRules(path); });
            },
            Button::Look::Quiet);
        QLabel* about = plainLabel({}, Tone::Soft);
        QLabel* aim = plainLabel();
        QHBoxLayout* last = rowOf({about, own});
        last->setStretch(0, 1);
        setLayout(columnOf({inTwoColumns(cards), aim, last, Stretch()}, 6));
        follow(plan, this, [&plan, about, aim] {
            about->setText(Words::of(plan.rulebook().about));
            aim->setText(plan.preview().aim);
        });
    }

private:
    struct Offer {
        QString name;
        QString title;
        QString about;
        QString detail;
        MapEmblem emblem{};
    };

    static std::pair<MapEmblem, QString> mapOf(const Wants& wants) {
        if (wants.byHand) return {MapEmblem::Page, tr("any map")};
        if (!wants.places) return {MapEmblem::None, tr("no map")};
        if (wants.line) return {MapEmblem::Row, tr("along a line")};
        if (wants.form == MapForm::Roads) return {MapEmblem::Roads, tr("on roads")};
        return {MapEmblem::Island, tr("for regions")};
    }

    static QString sidesOf(const Wants& wants) {
        if (wants.fewestSides < wants.mostSides)
            return tr("%1 or more sides").arg(wants.fewestSides);
        return wants.fewestSides == 1 ? tr("1 side") : tr("%1 sides").arg(wants.fewestSides);
    }

    /// Those for one kind of map are together.
    static std::vector<Offer> shippedOffers() {
        std::vector<Offer> offers;
        for (const QString& name : shippedRulebooks()) {
            const auto book = loadRulebook(name);
            const Wants wants(*book);
            const auto [emblem, map] = mapOf(wants);
            offers.push_back({name, Words::of(book->title), Words::of(book->about),
                              tr("%1, %2").arg(sidesOf(wants), map), emblem});
        }
        std::ranges::stable_sort(offers, {}, &Offer::emblem);
        return offers;
    }
};

/// The period's toy soldiers, on the ground of its maps.
Button::Emblem soldiersOf(const std::string& look) {
    Scenario sample;
    sample.look = look;
    sample.factions.push_back({.id = "red", .name = "A", .isMain = true, .colour = 0xb5382c});
    return [sample](QPainter& painter, const QRectF& box) {
        painter.fillRect(box, Theme::current().map.suiting(sample).land);
        paintMuster(painter, {box.center().x(), box.bottom() - 9},
                    (box.height() - 13) / kMarkerHeight, sample, FactionId{0});
    };
}

class PeriodStep : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PeriodStep)

public:
    explicit PeriodStep(WarPlan& plan) {
        QLabel* about = plainLabel();
        QLabel* troops = plainLabel({}, Tone::Soft);
        std::vector<ChoiceCard*> cards;
        for (const std::string& name : shippedPeriods()) {
            const Json period = periodNamed(name);
            auto* card = cards.emplace_back(
                new ChoiceCard(textOf(period["name"]), soldiersOf(period["look"]), [&plan, name] {
                    plan.change([&](WarChoices& choices) { choices.recipe.period = name; });
                }));
            card->setFixedHeight(68);
            card->setDetail(tr("%1 kinds of troop").arg(period["troops"].size()));
            follow(plan, this,
                   [=, &plan, words = textOf(period["about"]), list = troopsOf(period)] {
                       card->setChosen(plan.choices().recipe.period == name);
                       if (!card->isChecked()) return;
                       about->setText(words);
                       troops->setText(list);
                   });
        }
        setLayout(columnOf({inTwoColumns(cards), about, troops, Stretch()}, 6));
    }

private:
    static QString textOf(const Json& text) { return Words::of(text.get<std::string>()); }

    static QString troopsOf(const Json& period) {
        QStringList troops;
        for (const Json& troop : period["troops"]) troops << textOf(troop["name"]);
        return tr("It comes with its cards, its names and these troops: %1.")
            .arg(Words::list(troops));
    }
};

} // namespace

QWidget* rulesStep(WarPlan& plan) {
    return new RulesStep(plan);
}

QWidget* periodStep(WarPlan& plan) {
    return new PeriodStep(plan);
}

QLayout* inTwoColumns(const std::vector<ChoiceCard*>& cards) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int index = 0; ChoiceCard * card : cards) {
        grid->addWidget(card, index / 2, index % 2);
        grid->setColumnStretch(index++ % 2, 1);
    }
    return grid;
}

void follow(WarPlan& plan, QWidget* page, const std::function<void()>& show) {
    QObject::connect(&plan, &WarPlan::changed, page, show);
    QObject::connect(&plan, &WarPlan::previewed, page, show);
    show();
}

} // namespace albilande
