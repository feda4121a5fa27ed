#pragma once

#include "text/briefing.h"

#include <QPainter>

namespace albilande {

/// A line of a roster on the screen: a regiment, its commander, or the like.
struct RosterLine {
    enum class Form : std::uint8_t { Heading, Commander, Entry };

    Form form = Form::Entry;
    std::string id{};
    QString name{};
    QString detail{}; ///< a unit's troops, or a commander's trait
    QString condition{};
    QString standIn{};
    QString record{};
    std::optional<FactionId> shield{};
    bool renamable = false;
    bool away = false;
    bool tickable = false;
    bool lost = false;
    friend bool operator==(const RosterLine&, const RosterLine&) = default;

    /// All that it says, for a screen reader or a tip.
    QStringList words() const;
};

/// Its commander, if it has one, and then its rows.
std::vector<RosterLine> linesOf(const ArmyBrief& army);

/// How a roster's lines are set out.
struct RosterStyle {
    bool roomy = true;     ///< two lines to an entry, so that its record shows
    bool hasBoxes = false; ///< room is left for ticks

    int heightOf(const RosterLine& line, int width) const;
    int heightOf(std::span<const RosterLine> lines, int width) const;
    void paint(QPainter& painter, const QRectF& box, const Scenario& scenario,
               const RosterLine& line) const;
};

/// The name, shield and role of an army, over a rule in its colour.
void paintArmyHeading(QPainter& painter, const QRectF& box, const Scenario& scenario,
                      const ArmyBrief& army, double roomOnTheRight = 0);

} // namespace albilande
