#pragma once

#include "document/document.h"
#include "publish/publication.h"
#include "text/prompt.h"

namespace albilande {

/// An open campaign, and what the player is looking at in it. Every view follows `changed`.
class Game : public QObject {
    Q_OBJECT

public:
    /// Opens a save. Throws FileError.
    explicit Game(const QString& path);

    Document& document() const { return *m_document; }
    const Campaign& campaign() const { return m_document->campaign(); }
    const Scenario& scenario() const { return campaign().scenario(); }
    const std::shared_ptr<const MapPainter>& map() const { return m_map; }
    Publication publication() const {
        return {.campaign = campaign(),
                .map = m_map,
                .pictures = m_document->pictures(),
                .name = name()};
    }
    QString name() const;

    /// Plays one action with any rolls after it that cannot matter, and turns to whatever that
    /// leads to. Gives a refusal to `refused`.
    bool play(const std::function<void(Recorder&)>& action);
    void undo();
    void redo();
    /// None in the past, and once the war is over.
    const std::optional<Question>& question() const { return m_question; }
    /// The present question in words, or how the war ended.
    const Prompt& prompt() const;
    /// The option that the player has picked out, but not yet taken.
    std::optional<std::size_t> choice() const { return m_choice; }
    void choose(std::optional<std::size_t> option);

    bool inPast() const { return m_past != nullptr; }
    std::size_t moment() const { return m_past ? m_moment : campaign().present(); }
    const War& shown() const { return m_past ? *m_past : campaign().now(); }
    /// Of the moment that is shown, each worked out once.
    const Board& board() const;
    const std::vector<Score>& scores() const;
    /// Any moment is safe: it stops at the ends of the history.
    void lookAt(std::size_t moment);
    void returnToPresent() { lookAt(campaign().present()); }

    /// The battle whose sheet covers the map.
    std::optional<int> sheet() const { return m_sheet; }
    void showSheet(std::optional<int> battle);
    /// The one last turned to if that waits for a result, or else the one being asked about.
    const Battle* battleInHand() const;

    /// What the forecast makes of the battle that is being asked about; empty until it is known.
    const QString& fork() const { return m_fork; }
    void setFork(const QString& fork);

    /// A result that waits for the player to tick its losses, or to say that there were none.
    std::optional<RecordResult>& heldResult() { return m_heldResult; }

signals:
    /// The history has changed. `changed` follows.
    void advanced();
    void changed();
    void forkChanged();
    /// The sheet that is shown should turn to its rosters, or to the player's own record.
    void armiesRequested();
    void notesRequested();
    void refused(const QString& reason);
    /// Something was done that shows nowhere else.
    void announced(const QString& news);
    void openRequested(const QString& path);

private:
    bool follow(const std::function<void()>& change);
    void drawMapOf(const std::shared_ptr<const Scenario>& scenario);
    void catchUp();
    void takeQuestion();
    void turnToNewRaid();

    std::unique_ptr<Document> m_document;
    std::shared_ptr<const MapPainter> m_map;
    std::shared_ptr<const War> m_past;
    std::optional<RecordResult> m_heldResult;
    std::size_t m_moment = 0;
    std::optional<Question> m_question;
    mutable std::optional<Prompt> m_prompt;
    mutable std::optional<Board> m_board;
    mutable std::optional<std::vector<Score>> m_scores;
    std::optional<std::size_t> m_choice;
    std::optional<int> m_sheet;
    int m_turnedTo = 0; ///< the battle that was last opened, or the raid that was last started
    QString m_fork;
    bool m_following = false;
};

} // namespace albilande
