#include "publish/army_html.h"

#include "publish/web_page.h"
#include "render/pictures.h"
#include "text/battle_words.h"

namespace albilande {

namespace {

class ArmyMarkup {
    Q_DECLARE_TR_FUNCTIONS(ArmyMarkup)

public:
    static QString commander(const CommanderBrief& brief) {
        return around(R"(p class="commander")", element("strong", brief.name)
                                                    + element("span", brief.trait)
                                                    + element("small", brief.record));
    }

    static QString words(const RosterRow& row) {
        const QString name = element("strong", row.name) + element("span", row.detail);
        return around("p", around(row.absent ? "s" : "span", name) + element("b", row.condition)
                               + element(R"(span class="stand-in")", row.standIn)
                               + element("small", row.record));
    }

    static QString boxes(const RosterRow& row, bool isLost) {
        const QString id = Words::of(row.id);
        return around(R"(label class="lost")", R"(<input type="checkbox")" + attribute("value", id)
                                                   + attribute("data-keep", "lost " + id)
                                                   + (isLost ? " checked>" : ">")
                                                   + element("span", tr("Lost")))
               + trackHtml("hits " + id, row.hits, row.hitsTaken, tr("Hits"));
    }

    static QString card(const Scenario& scenario, const DrawnCard& drawn) {
        const Card& card = scenario[drawn.card];
        const QString title = Words::of(card.title);
        const QString use = Words(scenario).own(BattleWords::useOf(drawn.use));
        if (!drawn.counts()) return element(R"(p class="aside")", tr("%1: %2").arg(use, title));
        const QImage picture = pictureIn(scenario, card.picture);
        QStringList effects = BattleWords(Words(scenario)).effectsOf(card);
        for (QString& effect : effects) effect = Words::sentence(effect);
        return around(R"(div class="drawn")",
                      around("h4", element("span", title) + element("small", use))
                          + (picture.isNull()
                                 ? QString()
                                 : embedded({"card.jpg", "photo", jpegOf(picture)}, title))
                          + element(R"(p class="aside")", Words::of(card.flavour))
                          + element("p", Words::of(card.text))
                          + element(R"(p class="effects")", effects.join(' ')));
    }
};

} // namespace

QString trackHtml(const QString& name, int boxes, int ticked, const QString& label) {
    QString html;
    for (int box = 1; box <= boxes; ++box)
        html += around("label", QString(R"(<input type="checkbox")")
                                    + (box <= ticked ? " checked>" : ">")
                                    + element("span", QString::number(box)));
    return around(R"(div class="track" role="group")" + attribute("aria-label", label)
                      + attribute("data-keep", name),
                  html);
}

QString armyHtml(const Scenario& scenario, const ArmyBrief& army,
                 const std::vector<std::string>& lost) {
    QString html = element("h2", army.name) + element(R"(p class="aside")", army.role)
                   + ArmyMarkup::commander(army.commander);
    for (const RosterRow& row : army.rows) {
        if (row.heading) {
            html += around("h3", element("span", row.name) + element("small", row.detail));
            continue;
        }
        QString unit = ArmyMarkup::words(row);
        if (army.army && !row.absent)
            unit += ArmyMarkup::boxes(row, std::ranges::count(lost, row.id) > 0);
        html += around(R"(div class="unit")", unit);
    }
    html += elements(R"(p class="drawn")", army.cardsInForce);
    if (army.army)
        for (const DrawnCard& drawn : army.army->cards) html += ArmyMarkup::card(scenario, drawn);
    return around(R"(section class="army")", html);
}

} // namespace albilande
