#pragma once

#include "ui/editor/swatch_list.h"

namespace albilande {

/// Choices as small pictures with their names under them, in as many rows as they need.
class PictureGrid : public QListWidget {
public:
    /// `pick` is told when the player chooses one.
    PictureGrid(const QString& name, QSize picture, std::function<void(int)> pick);

    /// `chosen` is -1 for none.
    void setChoices(std::vector<SwatchItem> choices, int chosen);
    const SwatchItem& choice(int row) const { return m_choices.at(static_cast<std::size_t>(row)); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    std::vector<SwatchItem> m_choices;
};

} // namespace albilande
