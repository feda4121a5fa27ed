#include "text/controller_words.h"

namespace albilande {

QString ControllerWords::labelOf(PlayStyle style) {
    return std::array{tr("Random"), tr("Cautious"), tr("Bold"), tr("Vengeful"),
                      tr("Ruthless")}[static_cast<std::size_t>(style)];
}

QString ControllerWords::helpOn(PlayStyle style) {
    return std::array{
        tr("Any legal choice is as likely as another."),
        tr("Looks to its own safety, and picks on the weak."),
        tr("Goes straight for the enemy, by the most dashing way."),
        tr("Wants back what it lost, from whoever took it."),
        tr("Does whatever is likeliest to win the war.")}[static_cast<std::size_t>(style)];
}

QString ControllerWords::told(const Controller& controller) const {
    return fill(controller.control == Control::Program
                    ? tr("The program plays %1: %2")
                    : tr("You play %1. Left to choose, it is: %2"),
                controller.faction, labelOf(controller.style));
}

QString ControllerWords::explained(const std::optional<Reasoning>& why) const {
    if (!why || why->motive.empty()) return {};
    return fill(tr("%1: %2"), labelOf(why->style), why->motive);
}

} // namespace albilande
