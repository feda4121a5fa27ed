#pragma once

#include "publish/chronicle.h"

// The chronicle as the player has made it.
namespace albilande {

/// Every block as the program tells it.
std::vector<Block> draftOf(const Publication& publication, const ChronicleOptions& options);

/// Null if the passage is as the program wrote it.
const Rewrite* rewriteOf(const Notebook& notebook, const Block& block);
/// A passage that is rewritten as nothing is left out too.
bool isLeftOut(const Notebook& notebook, const Block& block);
/// In the player's words, if they have given it any, and even if it is struck out. They are
/// Markdown, of which a heading, a caption or a card takes only the words.
Block reworded(const Notebook& notebook, Block block);
/// What the player has typed for it, or else Markdown that gives the program's words.
QString wordingOf(const Notebook& notebook, const Block& block);
/// Markdown that gives the program's words.
QString draftWordingOf(const Block& block);

/// What is published, in any form. It refers to the publication, and reports its progress.
class Edition {
public:
    Edition(const Publication& publication, const ChronicleOptions& options);

    /// The campaign's name, if the title itself is struck out.
    const QString& title() const { return m_title; }
    const std::vector<Block>& blocks() const { return m_blocks; }
    /// Gives it each block in turn, as the part of the whole job between two shares.
    void forEach(const BlockSink& sink, double from = kTelling, double to = 1) const;

    static constexpr double kTelling = 0.2;

private:
    const Publication& m_publication;
    QString m_title;
    std::vector<Block> m_blocks;
};

/// Those whose arms stand over the title.
std::vector<FactionId> titleBearers(const Scenario& scenario);

/// The keys of rewrites whose passages are no longer told, as after an undo and different play.
std::set<std::string> abandonedRewrites(const Publication& publication);

} // namespace albilande
