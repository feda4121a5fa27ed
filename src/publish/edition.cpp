#include "publish/edition.h"

#include "core/error.h"

#include <QRegularExpression>

namespace albilande {

namespace {

/// Without the plugin it stays as it was typed.
QString markdownAs(Markup markup, const QString& markdown) {
    try {
        return markupOf({Block::Kind::Notes, markdown}, markup).trimmed();
    } catch (const Error&) {
        return markup == Markup::Plain ? markdown : markdown.toHtmlEscaped();
    }
}

bool hasFormatting(const QString& markdown) {
    static const QRegularExpression kOtherTag("<(?!/?p>|br )");
    return markdownAs(Markup::Html, markdown).contains(kOtherTag);
}

} // namespace

std::vector<Block> draftOf(const Publication& publication, const ChronicleOptions& options) {
    std::vector<Block> blocks;
    tellChronicle(publication, options, [&](const Block& block) { blocks.push_back(block); });
    return blocks;
}

const Rewrite* rewriteOf(const Notebook& notebook, const Block& block) {
    const auto found = notebook.rewrites.find(block.key.toStdString());
    return found == notebook.rewrites.end() ? nullptr : &found->second;
}

bool isLeftOut(const Notebook& notebook, const Block& block) {
    const Rewrite* rewrite = rewriteOf(notebook, block);
    return rewrite
           && (rewrite->struck
               || (rewrite->text && QString::fromStdString(*rewrite->text).trimmed().isEmpty()));
}

Block reworded(const Notebook& notebook, Block block) {
    const Rewrite* rewrite = rewriteOf(notebook, block);
    if (!rewrite || !rewrite->text) return block;
    const QString typed = QString::fromStdString(*rewrite->text).trimmed();
    block.isFormatted = (block.kind == Block::Kind::Paragraph || block.kind == Block::Kind::Aside)
                        && hasFormatting(typed);
    block.text = isMarkdown(block) ? typed : markdownAs(Markup::Plain, typed);
    if (block.isFormatted) block.level = 3;
    return block;
}

QString wordingOf(const Notebook& notebook, const Block& block) {
    const Rewrite* rewrite = rewriteOf(notebook, block);
    return rewrite && rewrite->text ? QString::fromStdString(*rewrite->text)
                                    : draftWordingOf(block);
}

QString draftWordingOf(const Block& block) {
    QStringList lines = block.text.split('\n');
    for (QString& line : lines)
        if (markdownAs(Markup::Plain, line) != line || hasFormatting(line))
            line = escapedForMarkdown(line);
    return lines.join('\n');
}

Edition::Edition(const Publication& publication, const ChronicleOptions& options)
    : m_publication(publication) {
    Publication telling = publication;
    telling.progress = [&](double share) { publication.progress(share * kTelling); };
    const Notebook& notebook = publication.campaign.notebook();
    tellChronicle(telling, options, [&](const Block& block) {
        const bool isKept = !isLeftOut(notebook, block);
        if (isKept) m_blocks.push_back(reworded(notebook, block));
        if (m_title.isEmpty()) m_title = (isKept ? m_blocks.back() : block).text.simplified();
    });
}

void Edition::forEach(const BlockSink& sink, double from, double to) const {
    const auto costOf = [](const Block& block) {
        return block.kind == Block::Kind::Picture ? 100.0 : 1.0;
    };
    double whole = 0;
    for (const Block& block : m_blocks) whole += costOf(block);
    for (double done = 0; const Block& block : m_blocks) {
        m_publication.progress(from + (to - from) * done / whole);
        sink(block);
        done += costOf(block);
    }
}

std::vector<FactionId> titleBearers(const Scenario& scenario) {
    constexpr std::size_t kMostArms = 8;
    std::vector<FactionId> sides;
    for (const FactionId faction : scenario.factions.ids())
        if (scenario[faction].isMain && sides.size() < kMostArms) sides.push_back(faction);
    return sides;
}

std::set<std::string> abandonedRewrites(const Publication& publication) {
    const auto& rewrites = publication.campaign.notebook().rewrites;
    const int present = publication.campaign.now().turn();
    std::set<std::string> keys;
    for (const auto& [key, rewrite] : rewrites) keys.insert(key);
    std::set<std::pair<int, int>> told;
    const auto tell = [&](int first, int last) {
        if (keys.empty() || first < 1 || first > last || !told.emplace(first, last).second) return;
        keys.erase(keyOfPostTitle({first, last}).toStdString());
        tellChronicle(publication, {{first, last}, true, true, true, true},
                      [&](const Block& block) { keys.erase(block.key.toStdString()); });
    };
    tell(1, present);
    for (const auto& [key, rewrite] : rewrites)
        if (keys.contains(key)) tell(rewrite.firstTurn, std::min(rewrite.lastTurn, present));
    return keys;
}

} // namespace albilande
