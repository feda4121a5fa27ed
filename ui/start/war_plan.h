#pragma once

#include "ui/start/war_preview.h"

#include <QFutureWatcher>
#include <QTimer>

namespace albilande {

/// The choices for a new war, kept to those that go together, and their latest preview.
class WarPlan : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(WarChoices&)>;

    WarPlan();
    ~WarPlan() override;

    const WarChoices& choices() const { return m_choices; }
    const Rulebook& rulebook() const { return *m_rulebook; }
    const Wants& wants() const { return m_wants; }
    /// As the player chose them, or as near as the rules allow.
    MapKind map() const;
    int sides() const;
    int mostSides() const;
    int places() const;
    /// The latest, which may be of earlier choices. It is empty at first.
    const WarPreview& preview() const { return *m_preview; }
    /// Whether the preview is of these choices, and as fair as it will be.
    bool isSettled() const { return m_isSettled; }

    /// A shipped rulebook's name, or a file. Throws FileError.
    void chooseRules(const QString& rules);
    void chooseMap(MapKind map, const QString& file = {});
    void change(const Change& change);
    /// The preview waits for a pause in the typing.
    /// The names are kept for the next plan, until they are forgotten.
    void type(const Change& change);
    static void forgetTyping();

signals:
    void changed();
    void previewed();

private:
    void abandonPreview();
    void makePreview();

    WarChoices m_choices;
    std::shared_ptr<const Rulebook> m_rulebook;
    Wants m_wants;
    std::shared_ptr<const WarPreview> m_preview = std::make_shared<const WarPreview>();
    bool m_isSettled = false;
    std::shared_ptr<WarWorkshop> m_workshop = std::make_shared<WarWorkshop>();
    std::stop_source m_latest;
    QFutureWatcher<std::shared_ptr<const WarPreview>> m_watcher;
    QTimer m_pause;
};

} // namespace albilande
