#pragma once

#include "ui/armies/roster_line.h"
#include "ui/game.h"

#include <QListWidget>

namespace albilande {

/// A roster whose lines can be pressed, and renamed where they stand.
class RosterList : public QListWidget {
    Q_OBJECT

public:
    /// A list that is `Whole` never scrolls, and asks for the height of all its lines.
    enum class Extent : std::uint8_t { Whole, Scrolling };

    RosterList(Game& game, const QString& name, Extent extent = Extent::Scrolling);

    /// Its place and its current line stay as they are.
    void setLines(std::vector<RosterLine> lines, bool roomy = true);
    const std::vector<RosterLine>& lines() const { return m_lines; }
    /// Null if there is none.
    const RosterLine* currentLine() const;
    void rename(int row);
    /// Where a line shows its pencil.
    QRect pencilOf(int row) const;

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:
    /// By a click, Enter or Space.
    void linePressed(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Delegate;

    const RosterLine& lineAt(int row) const { return m_lines[static_cast<std::size_t>(row)]; }
    void describe(int row);

    Game& m_game;
    Extent m_extent;
    RosterStyle m_style;
    std::vector<RosterLine> m_lines;
};

} // namespace albilande
