#pragma once

#include <QWidget>

class QScrollArea;

namespace albilande {

class StandingsView;

/// Shares the height beside the map. The chronicle keeps its room: the standings give way to it
/// first, down to a row for each side, and then the question's words and options, each of which
/// then scrolls.
class SidePanel : public QWidget {
public:
    /// The tabs, the search and a few lines.
    static constexpr int kChronicleHeight = 190;

    struct Parts {
        QWidget* date;
        StandingsView* standings;
        QWidget* odds;
        QWidget* prompt;
        QWidget* chronicle;
    };

    explicit SidePanel(const Parts& parts);

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    Parts m_parts;
    QScrollArea* m_standings;
};

} // namespace albilande
