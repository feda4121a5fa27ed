#pragma once

#include "document/result_import.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QVBoxLayout>

namespace albilande {

/// A box in a list that scrolls, which the wheel must not change in passing.
QComboBox* steadyBox(const QString& name);

/// Has a box for what each of a sheet's columns means, and for who each unknown name is.
class ImportColumns : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ImportColumns)

public:
    /// What the player picks goes into `choices`, and then `changed` is called.
    ImportColumns(const Scenario& scenario, ImportChoices& choices, std::function<void()> changed);

    void showPlan(const ImportPlan& plan);

private:
    void rebuild(const ImportPlan& plan);
    void addNickname(const Nickname& name);
    void showAnswer(QComboBox& box, const std::string& answer) const;
    QComboBox* addBox(QVBoxLayout& list, const QString& name, const QString& title,
                      const QString& detail, std::map<std::string, std::string>& answers,
                      const std::string& key);

    const Scenario& m_scenario;
    ImportChoices& m_choices;
    std::function<void()> m_changed;
    QVBoxLayout* m_list;
    QVBoxLayout* m_nameList;
    QWidget* m_namePart;
    QWidget* m_columnPart = nullptr;
    QStringList m_shown; ///< what the boxes are for
    std::vector<QComboBox*> m_boxes;
    std::map<std::string, QComboBox*> m_nameBoxes;
};

} // namespace albilande
