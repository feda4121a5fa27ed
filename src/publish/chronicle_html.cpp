#include "publish/chronicle_html.h"

#include "core/limits.h"
#include "publish/arms_css.h"
#include "publish/edition.h"
#include "publish/illustrator.h"
#include "publish/inks.h"
#include "render/look.h"
#include "storage/files.h"

#include <QCoreApplication>

namespace albilande {
namespace {

QString variablesOf(const Inks& inks) {
    return QString(":root { --paper: %1; --ink: %2; --soft: %3; --rule: %4; --red: %5; }\n")
        .arg(inks.paper.name(), inks.text.name(), inks.soft.name(), inks.rule.name(),
             inks.rubric.name());
}

QString fontFace(const QString& file, const QString& face) {
    return "@font-face { font-family: Lettering; " + face + "; src: url(data:font/ttf;base64,"
           + readFile(":/assets/fonts/" + file, limits::kFileBytes).toBase64() + "); }\n";
}

QString letteringOf(const Look& look) {
    const QString italic = fontFace("Vollkorn-Italic.ttf", "font-style: italic");
    QString both = fontFace("Vollkorn-SemiBold.ttf", "font-weight: 600") + italic;
    switch (look.script) {
    case Look::Script::Roman: return both;
    case Look::Script::SmallCapitals: return both + "h1, h2 { font-variant: small-caps; }\n";
    case Look::Script::Capitals:
        return both + "h1, h2 { text-transform: uppercase; letter-spacing: .05em; }\n";
    default:
        return ":root { --lettering: system-ui, sans-serif; }\n"
               "h1, h2 { text-transform: uppercase; letter-spacing: .08em; }\n";
    }
}

class HtmlChronicle {
    Q_DECLARE_TR_FUNCTIONS(HtmlChronicle)

public:
    HtmlChronicle(const Publication& publication, const ChronicleOptions& options)
        : m_scenario(publication.campaign.scenario()),
          m_edition(publication, options),
          m_art(publication) {}

    QStringList write(QIODevice& file) {
        const QByteArray script = readFile(":/assets/web/turn_slider.js", limits::kFileBytes);
        file.write(
            pageOpening(m_edition.title(), script, {"notes", "chronicle"}, style().toUtf8()));
        QString arms;
        for (const FactionId side : titleBearers(m_scenario)) arms += armsOf(side);
        file.write(around(R"(div class="sides")", arms).toUtf8());
        m_edition.forEach([&](const Block& block) { file.write(htmlOf(block).toUtf8()); });
        file.write(pageClosing(script));
        return m_art.troubles();
    }

private:
    static bool isMap(const Block& block) { return isPictureOf(block, Illustration::Role::Map); }

    QString armsOf(FactionId faction) const {
        return "<span" + attribute("class", armsClasses(faction)) + attribute("role", "img")
               + attribute("aria-label", QString::fromStdString(m_scenario[faction].name))
               + "></span>";
    }

    QString style() const {
        const Look& look = lookOf(m_scenario);
        QString css = variablesOf(Inks::of(look.day))
                      + "@media screen and (prefers-color-scheme: dark) {\n"
                      + variablesOf(Inks::of(look.night)) + "}\n@media print {\n"
                      + variablesOf(Inks::onWhite(look.day)) + "}\n" + letteringOf(look);
        const std::vector<FactionId> sides = titleBearers(m_scenario);
        std::set<FactionId> bearers(sides.begin(), sides.end());
        for (const Block& block : m_edition.blocks())
            if (block.faction) bearers.insert(*block.faction);
        for (const FactionId faction : bearers) css += armsStyle(m_scenario, faction, 144);
        return css;
    }

    static bool isInContents(const Block& block) { return beginsPart(block) || block.isPlayed; }

    QString contents() const {
        QString links;
        int entries = 0;
        for (const Block& block : m_edition.blocks())
            if (isInContents(block))
                links += around(
                    block.isPlayed ? R"(li class="battle")" : "li",
                    element(QString(R"(a href="#at-%1")").arg(++entries), block.text.simplified()));
        if (entries < 3) return {};
        return around("nav", around(entries > 40 ? "details" : "details open",
                                    element("summary", tr("Contents")) + around("ol", links)));
    }

    QString figureOf(const Block& block) {
        const Picture picture = m_art.fileOf(block.picture);
        // Only a map that comes before the story has the slider, which then begins on it.
        const bool slides =
            isMap(block) && m_entries == 0 && std::ranges::count_if(m_edition.blocks(), isMap) > 1;
        const QString slider = R"(<input type="range" value="0" hidden)"
                               + attribute("title", tr("Slide through the war")) + '>';
        return around(
            "figure" + attribute("class", picture.role),
            embedded(picture, block.text) + (slides ? slider : QString())
                + element("figcaption", block.picture.captioned ? block.text : QString()));
    }

    QString htmlOf(const Block& block) {
        if (block.kind == Block::Kind::Picture) return figureOf(block);
        QString html = markupOf(block, Markup::Html);
        if (block.kind == Block::Kind::Notes) return around(R"(div class="notes")", html);
        if (block.faction)
            return around(block.kind == Block::Kind::Card ? R"(div class="slip card")"
                                                          : R"(div class="slip")",
                          armsOf(*block.faction) + html);
        if (!isInContents(block)) return html;
        const QString before = ++m_entries == 1 ? contents() : QString();
        const QString id = attribute("id", "at-" + QString::number(m_entries));
        return before
               + (block.isPlayed ? element("h3" + id, block.text.simplified())
                                 : around(R"(div class="part")" + id, html));
    }

    const Scenario& m_scenario;
    Edition m_edition;
    Illustrator m_art;
    int m_entries = 0; ///< of the contents, so far
};

} // namespace

QStringList writeHtmlChronicle(QIODevice& file, const Publication& publication,
                               const ChronicleOptions& options) {
    return HtmlChronicle(publication, options).write(file);
}

} // namespace albilande
