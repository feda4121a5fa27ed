#pragma once

#include "ui/editor/page.h"
#include "ui/editor/tools.h"

class QLabel;
class QVBoxLayout;

namespace albilande {

class PlaceForm;
class PreviewStage;

/// The canvas with its tools, and a look at the map as it will be played.
class MapPage : public QWidget, public ProblemSite {
    Q_OBJECT

public:
    MapPage(Drafting& drafting, bool running);
    ~MapPage() override;

    /// What goes with the tool in hand, for the top of the editor's side panel.
    QWidget* aside() const { return m_aside; }
    void leadTo(const DraftProblem& problem) override;

private:
    struct Kept {
        QWidget* controls = nullptr;
        int swatch = 0;
    };

    QLayout* pictureControls();
    void addZoomButtons();
    void addKeys();
    void refresh();
    void stockTools();
    void pickTool(ToolSign sign);
    void showTool();
    void showSwatches();
    void removePlace(PlaceId place);
    /// Null for the preview.
    Tool* tool() const;

    Drafting& m_drafting;
    bool m_running;
    DraftCanvas* m_canvas;
    PreviewStage* m_stage;
    SwatchList* m_list;
    SwatchList* m_swatches;
    PlaceForm* m_place;
    QLabel* m_toolName;
    QLabel* m_hint;
    QVBoxLayout* m_controls;
    QWidget* m_aside;
    Toolbox m_tools;
    std::vector<Kept> m_kept; ///< for each tool
    /// What the choice of tools was made for.
    std::tuple<std::shared_ptr<const rulebook::Rulebook>, MapForm, bool, bool> m_stockedFor;
};

} // namespace albilande
