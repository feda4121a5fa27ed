#include "text/mind_words.h"

namespace albilande {

QString MindWords::labelOf(PlayStyle style) {
    return std::array{tr("Random"), tr("Cautious"), tr("Bold"), tr("Vengeful"),
                      tr("Ruthless")}[static_cast<std::size_t>(style)];
}

QString MindWords::helpOn(PlayStyle style) {
    return std::array{
        tr("Any legal choice is as likely as another."),
        tr("Looks to its own safety, and picks on the weak."),
        tr("Goes straight for the enemy, by the most dashing way."),
        tr("Wants back what it lost, from whoever took it."),
        tr("Does whatever is likeliest to win the war.")}[static_cast<std::size_t>(style)];
}

QString MindWords::told(const Mind& mind) const {
    return fill(mind.control == Control::Program ? tr("The program plays %1: %2")
                                                 : tr("You play %1. Left to choose, it is: %2"),
                mind.faction, labelOf(mind.style));
}

QString MindWords::reason(const Reasoning& why) const {
    const auto naming = [&](const QString& pattern) {
        return why.army ? fill(pattern, *why.army)
                        : fill(pattern, why.faction.value_or(FactionId{}));
    };
    switch (why.motive) {
    case Motive::Whim: return tr("on a whim");
    case Motive::OnlyChoice: return tr("for want of any other choice");
    case Motive::WinBack: return tr("to win back its own");
    case Motive::Rescue: return naming(tr("to keep %1 from falling"));
    case Motive::LastHome: return naming(tr("to take the last home region of %1"));
    case Motive::Topple: return naming(tr("to bring %1 nearer its fall"));
    case Motive::LastRegion: return naming(tr("to take all that %1 has left"));
    case Motive::WearDown: return naming(tr("to wear down %1 itself"));
    case Motive::Disarm: return naming(tr("to leave %1 fewer places to attack from"));
    case Motive::Punish: return naming(tr("to punish %1 for occupying its home"));
    case Motive::Shelter: return naming(tr("to stay out of the reach of %1"));
    case Motive::WeakFoe: return naming(tr("to pick on %1, the lesser foe"));
    case Motive::Daring: return tr("for the glory of a landing");
    case Motive::Impress: return naming(tr("to bring %1 in on its side"));
    case Motive::DistrustsSea: return tr("from distrust of the sea");
    case Motive::Finish: return naming(tr("to finish off %1"));
    case Motive::CutOff: return naming(tr("to catch %1 where it may have no retreat"));
    case Motive::Favourable: return naming(tr("to fight %1 with the stronger army"));
    case Motive::Revenge: return naming(tr("to avenge its defeat on %1"));
    case Motive::Challenge: return naming(tr("to bring %1 to battle"));
    case Motive::Seek: return naming(tr("to close on %1"));
    case Motive::Rest: return tr("as no move is worth the risk");
    case Motive::Recover: return tr("to make good a loss");
    case Motive::Ground: return tr("to use the cover of the ground");
    case Motive::Initiative: return tr("to keep the initiative");
    case Motive::Safety: return tr("to keep out of harm's way");
    case Motive::StayClose: return tr("to stay within striking distance");
    }
    return {};
}

QString MindWords::explained(const std::optional<Reasoning>& why) const {
    return why ? fill(tr("%1: %2"), labelOf(why->style), reason(*why)) : QString();
}

} // namespace albilande
