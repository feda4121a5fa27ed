#pragma once

#include "campaign/service_records.h"
#include "ui/armies/roster_list.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

namespace albilande {

/// The colours, honours and battles of one regiment or commander.
class ServiceView : public QWidget {
    Q_OBJECT

public:
    explicit ServiceView(Game& game);

    void setRecord(FactionId faction, const RosterLine& whose, std::span<const Tour> tours);

signals:
    void renameRequested();
    void battleRequested(int number);

private:
    Game& m_game;
    FactionId m_faction{};
    QStringList m_honours;
    Painted* m_colours;
    QLabel* m_name = headingLabel({}, 21);
    QLabel* m_detail = plainLabel();
    QLabel* m_condition = plainLabel({}, Tone::Alarm);
    QLabel* m_record = plainLabel({}, Tone::Soft);
    Button* m_rename;
    RosterList* m_battles;
};

} // namespace albilande
