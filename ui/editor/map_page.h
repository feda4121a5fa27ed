#pragma once

#include "ui/editor/tools.h"

class QComboBox;
class QLabel;
class QListWidget;
class QStackedWidget;

namespace albilande {

class MapView;

/// The canvas with its tools, and a look at the map as it will be played.
class MapPage : public QWidget {
    Q_OBJECT

public:
    MapPage(Drafting& drafting, bool running);

    DraftCanvas& canvas() const { return *m_canvas; }

private:
    void pickTool(int row);
    void refresh();

    Drafting& m_drafting;
    DraftCanvas* m_canvas;
    MapView* m_preview;
    QStackedWidget* m_stage;
    QListWidget* m_list;
    QLabel* m_hint;
    QComboBox* m_faction;
    QComboBox* m_terrain;
    Toolbox m_tools;
    std::vector<std::pair<const Tool*, QWidget*>> m_controls;
};

} // namespace albilande
