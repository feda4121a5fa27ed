#pragma once

#include "document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace albilande {

class BalanceView;
class MapView;
class RulesForm;

/// A scenario's map, a name, the player's game and the house rules. No file dialog is needed.
class NewCampaignScreen : public QWidget {
    Q_OBJECT

public:
    /// A shipped scenario's name, or a file. Throws FileError.
    explicit NewCampaignScreen(const QString& scenario);

signals:
    /// The save has been written, and is free to open.
    void begun(const QString& path);
    /// The player's own scenario, or a copy that has been made of any other.
    void editRequested(const QString& path);
    void cancelled();

protected:
    void changeEvent(QEvent* event) override;

private:
    void load(const QString& scenario);
    void take(const std::shared_ptr<const Scenario>& scenario);
    void reweigh();
    void showYourGame();
    void edit();
    void begin();
    void create();

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Scenario> m_asLoaded; ///< before any other rules were given to it
    MapView* m_map;
    QComboBox* m_scenarios;
    QLabel* m_description;
    QLineEdit* m_name;
    QLabel* m_rulebook;
    QLabel* m_yourGame;
    QLabel* m_aim;
    QVBoxLayout* m_rulesSlot;
    BalanceView* m_balance;
    RulesForm* m_rules = nullptr;
    QLabel* m_problem;
};

} // namespace albilande
