#pragma once

#include "campaign/campaign.h"

#include <QByteArray>

namespace albilande {

inline constexpr auto kSaveSuffix = ".albilande";

/// May be shown a save's first scenario ahead of its history, which takes longer to read.
using ScenarioWatcher = std::function<void(const std::shared_ptr<const Scenario>&)>;

/// Throws Error if the bytes are damaged, of another kind or from a newer version. Sets
/// `upgraded` if they are from an older one.
Campaign parseSave(const QByteArray& bytes, bool* upgraded = nullptr,
                   const ScenarioWatcher& watcher = {});
/// From the first few bytes of a file; none if it does not begin as a save does.
std::optional<std::string> identityOfSave(const QString& path);

/// All that a save holds. It is cheap to take, and safe to hand to another thread.
struct Snapshot {
    explicit Snapshot(const Campaign& campaign)
        : origin(campaign.origin()),
          actions(campaign.history().actions()),
          cursor(campaign.history().cursor()),
          turn(campaign.now().turn()),
          notebook(campaign.sharedNotebook()) {}

    Origin origin;
    History::Actions actions;
    std::size_t cursor;
    int turn;
    std::shared_ptr<const Notebook> notebook;
};

/// Makes a campaign's saves. It keeps each action's text, so that each is serialised once.
class SaveWriter {
public:
    /// Throws Error rather than make a save too large to open.
    QByteArray bytesOf(const Snapshot& snapshot);

private:
    std::vector<std::pair<std::shared_ptr<const Action>, std::string>> m_texts;
};

} // namespace albilande
