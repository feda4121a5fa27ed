#include "storage/result_columns.h"

#include "core/say.h"
#include "storage/spreadsheet.h"

#include <QRegularExpression>
#include <map>

namespace albilande {

namespace {

struct ColumnWords {
    Column column;
    const char* label;
    // Headings, with their words run together and the small ones left out.
    const char* usual = "";
    const char* loose = "";
};

constexpr std::array<ColumnWords, namesOf(Column{}).size()> kColumnWords{{
    {Column::Unused, Say::later("Not used"), "timestamp email emailaddress username"},
    {Column::Code, Say::later("Battle's code"), "battlecode gamecode", "ref reference"},
    {Column::Battle, Say::later("Battle"),
     "game no # number battleno battlenumber gameno gamenumber battlenum battlenr battleid gameid "
     "battlename namebattle battletitle",
     "nr num n id name title engagement action fight match encounter event"},
    {Column::Turn, Say::later("Turn"), "campaignturn turnno turnnumber mapturn",
     "round move season campaigndate"},
    {Column::Region, Say::later("Place"),
     "place node location territory where province battlefield battlesite battlelocation "
     "wherebattle placebattle",
     "area site shire county town city hex field district"},
    {Column::Attacker, Say::later("Attacker"),
     "attackers attacking attackingside attackingarmy attackingfaction attackingforce whoattacked "
     "invader aggressor",
     "att atk"},
    {Column::Defender, Say::later("Defender"),
     "defenders defending defendingside defendingarmy defendingfaction defendingforce whodefended",
     "def"},
    {Column::Winner, Say::later("Winner"),
     "victor victors winners wonby whowon winningside winningarmy winningfaction winningteam "
     "victoriousside sidewon armywon factionwon whowonbattle whowongame sidewonbattle "
     "battlewinner gamewinner winnerbattle whowinner victoryto",
     "result results outcome battleresult gameresult finalresult battleoutcome verdict won win "
     "victory wl wld wdl winloss"},
    {Column::Loser, Say::later("Loser"),
     "losers wholost losingside losingarmy losingfaction defeated vanquished lostby sidelost"},
    {Column::Grade, Say::later("Grade of victory"), "victorygrade gradevictory"},
    {Column::LostUnits, Say::later("Units lost, by name")},
    {Column::Date, Say::later("Date played"),
     "dateplayed datefought gamedate battledate dategame datebattle playedon foughton realdate "
     "whenplayed whenyouplay",
     "when played fought day"},
    {Column::Margin, Say::later("Margin"),
     "marginvictory victorymargin winningmargin score finalscore victorylevel levelvictory "
     "victorytype typevictory degreevictory scalevictory howdecisive howclose "
     "vp vps victorypoints"},
    {Column::AttackerLosses, Say::later("Attacker's losses")},
    {Column::DefenderLosses, Say::later("Defender's losses")},
    {Column::WinnerLosses, Say::later("Winner's losses")},
    {Column::LoserLosses, Say::later("Loser's losses")},
    {Column::Losses, Say::later("Losses")},
    {Column::Notes, Say::later("Notes"),
     "note summary report reports comment comments remark remarks description narrative story "
     "account aar batrep writeup details highlights observations commentary happened recap "
     "howitwent howdiditgo"},
}};

std::optional<Heading> headingSpelt(const QString& letters) {
    static const auto kHeadings = [] {
        std::map<QString, Heading> all;
        for (const ColumnWords& words : kColumnWords) {
            if (words.column != Column::Unused && words.column != Column::Losses)
                all[folded(QString::fromUtf8(nameOf(words.column)))] = {words.column,
                                                                        Heading::Fit::Proper};
            for (const QString& each : QString(words.usual).split(' ', Qt::SkipEmptyParts))
                all[each] = {words.column};
            for (const QString& each : QString(words.loose).split(' ', Qt::SkipEmptyParts))
                all[each] = {words.column, Heading::Fit::Loose};
        }
        return all;
    }();
    const auto found = kHeadings.find(letters);
    return found == kHeadings.end() ? std::nullopt : std::optional(found->second);
}

/// "Attacker casualties", "Units lost by Crivenshire"
std::optional<Heading> headingOfLosses(QStringList words) {
    static const QStringList kLosses{"losses", "loss", "casualties", "cas",      "lost",
                                     "killed", "dead", "wounded",    "captured", "destroyed"};
    static const QStringList kCounted{"units", "bases", "stands", "figures",
                                      "men",   "total", "by",     "for"};
    if (words.contains("bill") && words.removeAll("butcher") + words.removeAll("butchers") > 0)
        words[words.indexOf("bill")] = "losses";
    if (words.removeIf([](const QString& word) { return kLosses.contains(word); }) == 0)
        return std::nullopt;
    words.removeIf([](const QString& word) { return kCounted.contains(word); });
    const QString owner = words.join("");
    switch (headingSpelt(owner).value_or(Heading{}).column) {
    case Column::Attacker: return Heading{Column::AttackerLosses};
    case Column::Defender: return Heading{Column::DefenderLosses};
    case Column::Winner: return Heading{Column::WinnerLosses};
    case Column::Loser: return Heading{Column::LoserLosses};
    default: return Heading{Column::Losses, Heading::Fit::Usual, owner};
    }
}

} // namespace

std::string labelOf(Column column) {
    return Say::tr(std::ranges::find(kColumnWords, column, &ColumnWords::column)->label);
}

std::optional<Heading> headingOf(const QString& typed) {
    static const QRegularExpression kAside(R"(\s*(\(.*\)|\[.*\]|(?<=\D)\s\d$))");
    static const QStringList kSmallWords{"the",  "of",  "a",  "s",  "which",
                                         "what", "was", "is", "did"};
    if (typed.isEmpty() || typed.size() > 80) return std::nullopt;
    if (auto heading = headingSpelt(folded(typed))) return heading;

    QStringList words = wordsIn(typed);
    const auto isSmall = [](const QString& word) { return kSmallWords.contains(word); };
    words.removeIf(isSmall);
    QStringList chief = wordsIn(QString(typed).remove(kAside));
    chief.removeIf(isSmall);
    if (auto heading = headingSpelt(chief.join(""))) {
        heading->fit = std::min(heading->fit, Heading::Fit::Usual);
        return heading;
    }
    if (words.size() > 6) return std::nullopt;
    for (const QString& word : words)
        if (headingSpelt(word).value_or(Heading{}).column == Column::Notes)
            return Heading{Column::Notes, Heading::Fit::Loose};
    if (auto heading = headingOfLosses(chief);
        !heading || heading->column != Column::Losses || !heading->owner.isEmpty())
        return heading;
    return headingOfLosses(words);
}

QStringList wordsIn(const QString& typed) {
    static const QRegularExpression kGaps(R"([^\p{L}\p{M}\p{N}]+)");
    QStringList words = typed.split(kGaps, Qt::SkipEmptyParts);
    for (QString& word : words) word = folded(word);
    return words;
}

} // namespace albilande
