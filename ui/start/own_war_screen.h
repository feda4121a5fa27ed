#pragma once

#include "ui/start/war_plan.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedWidget;

namespace albilande {

class BalanceView;
class Button;
class ChoiceCard;
class MapView;

/// A new scenario from four choices, beside the war that they come to.
class OwnWarScreen : public QWidget {
    Q_OBJECT

public:
    enum class Step : std::uint8_t { Rules, Period, Map, Sides };

    OwnWarScreen();
    ~OwnWarScreen() override;

    const WarPlan& plan() const { return m_plan; }
    /// These throw Error if the file is of no use.
    void useRulebook(const QString& path);
    void useMap(const QString& path);

signals:
    /// The scenario has been written, among the player's own.
    void playRequested(const QString& path);
    void editRequested(const QString& path);
    void cancelled();

protected:
    void changeEvent(QEvent* event) override;

private:
    using Onward = void (OwnWarScreen::*)(const QString&);

    QLayout* heading();
    QLayout* steps();
    QLayout* buttons();
    void turnTo(Step step);
    void showChoices();
    void showPreview();
    QString trouble() const;
    /// Keeps the scenario as soon as it is settled.
    void goOn(Onward onward);

    WarPlan m_plan;
    MapView* m_map;
    QLineEdit* m_title;
    QSpinBox* m_year;
    std::array<ChoiceCard*, 4> m_tabs{};
    std::array<QWidget*, 4> m_pages{}; ///< each is made when it is first wanted
    QStackedWidget* m_stack;
    BalanceView* m_balance;
    Button* m_another = nullptr;
    Button* m_edit = nullptr;
    Button* m_play = nullptr;
    Onward m_onward = nullptr; ///< once the preview is settled
    std::weak_ptr<const Onward> m_keeping;
};

} // namespace albilande
