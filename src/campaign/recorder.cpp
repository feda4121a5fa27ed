#include "campaign/recorder.h"

#include "battle/odds.h"
#include "campaign/campaign.h"
#include "campaign/play_line.h"
#include "core/codec.h"
#include "core/die_faces.h"
#include "core/error.h"
#include "core/overloaded.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rules/free_roll.h"
#include "rules/umpire.h"
#include "strategy/strategist.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

/// FNV-1a, which unlike std::hash is the same on every platform.
std::uint64_t mixed(std::uint64_t hash, std::string_view line) {
    for (const char letter : line)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return (hash ^ '\n') * 0x100000001b3;
}

} // namespace

Recorder::Recorder(const Campaign& campaign)
    : m_campaign(&campaign),
      m_war(std::make_unique<War>(campaign.now())),
      m_question(m_war->question()),
      m_generator(campaign.origin().seed, campaign.dicePosition()),
      m_stateBefore(campaign.m_state),
      m_lineOfPlay(mixed(0xcbf29ce484222325, campaign.origin().identity)) {
    for (const Step* step : campaign.history().steps())
        for (const std::string& line : step->answers) m_lineOfPlay = mixed(m_lineOfPlay, line);
}

void Recorder::begin(const RuleValues& rules, std::span<const BookCommand> outfit) {
    FactLog untold;
    for (const BookCommand& command : outfit) m_war->command(command, untold);
    m_war->begin(rules, m_log);
    m_question = m_war->question();
    endStep();
}

void Recorder::play(const Input& input) {
    if (const auto* ruling = std::get_if<Ruling>(&input); ruling && rollFor(*ruling)) return;
    const bool byUmpire =
        std::holds_alternative<Ruling>(input) || std::holds_alternative<CorrectResult>(input);
    if (!m_question && !byUmpire && !std::holds_alternative<BookCommand>(input)
        && !std::holds_alternative<Controller>(input) && !std::holds_alternative<Rename>(input))
        throw Error(Say::tr("the war is over"));
    const bool answers =
        std::holds_alternative<Faces>(input) || std::holds_alternative<Pick>(input);
    if (!answers) endStep();
    std::string line = lineFor(m_campaign->scenario(), input);
    std::visit(Overloaded{[this](const Faces& faces) { answer(faces); },
                          [this](const Pick& pick) { answer(pick); },
                          [this](const CorrectResult& result) { correct(result); },
                          [this](const Ruling& ruling) { rule(ruling); },
                          [this](const auto& command) { m_war->command(command, m_log); }},
               input);
    m_answers.push_back(std::move(line));
    m_lineOfPlay = mixed(m_lineOfPlay, m_answers.back());
    const auto before = std::exchange(m_question, m_war->question());
    if (!answers || !m_question || !m_question->continues(*before)) endStep();
}

/// The rules never roll, so dice that are rolled by hand are given their faces here.
bool Recorder::rollFor(const Ruling& ruling) {
    const std::string name = lowered(ruling.name);
    if (rulingNamed(m_war->rulebook(), name) != kNone) return false;
    const auto rolled = [this](auto made, Dice dice) {
        if (!made.faces.empty()) return false;
        made.faces = m_generator.roll(dice);
        play(made.ruling());
        return true;
    };
    if (name == YesOrNo::kRuling) return rolled(YesOrNo::of(ruling), YesOrNo::kDice);
    if (name != FreeRoll::kRuling) return false;
    const FreeRoll roll = FreeRoll::of(ruling);
    return rolled(roll, roll.dice.dice);
}

void Recorder::rule(const Ruling& ruling) {
    if (lowered(ruling.name) == Ruling::kReroll && ruling.values.empty())
        reroll();
    else
        m_war->command(ruling, m_log);
}

void Recorder::playAuto() {
    if (!m_question) throw Error(Say::tr("the war is over"));
    if (m_question->roll) {
        play(m_generator.roll(m_question->roll->dice));
    } else if (m_question->topic == Topic::Result) {
        settleByDice(*m_question->battle);
    } else if (!m_question->isChance()) {
        const auto [option, why] = decide(*m_war, *m_question, m_generator.below(UINT32_MAX));
        m_why = why;
        play(Pick{option});
    } else {
        std::vector<int> weights(m_question->options.size());
        std::ranges::transform(m_question->options, weights.begin(), &Option::weight);
        const auto drawn = m_generator.among(weights);
        if (!drawn) throw Error(Say::tr("there is nothing to choose from"));
        play(Pick{m_question->options[*drawn].id});
    }
}

void Recorder::settleByDice(int battle) {
    play(albilande::settleByDice(m_campaign->scenario(), m_war->book().waiting(battle),
                                 m_generator));
}

void Recorder::answer(const Faces& faces) {
    if (!m_question->roll) throw Error(Say::tr("no dice are asked for now"));
    const Dice dice = m_question->roll->dice;
    if (std::ssize(faces) != dice.count)
        throw Error(dice.count == 1 ? Say::tr("the roll is %1, so give 1 face, not %2",
                                              toString(dice), faces.size())
                                    : Say::tr("the roll is %1, so give %2 faces, not %3",
                                              toString(dice), dice.count, faces.size()));
    for (const int face : faces) checkFace(dice.sides, face);
    m_war->answer(faces, m_log);
}

void Recorder::answer(const Pick& pick) {
    const std::vector<Option>& options = m_question->options;
    const auto option = std::ranges::find(options, pick.id, &Option::id);
    if (option == options.end()) {
        std::vector<std::string_view> ids;
        ids.reserve(options.size());
        for (const Option& each : options) ids.emplace_back(each.id);
        throw Error(
            Say::tr("%1 is not one of the options%2", inQuotes(pick.id), hintFor(pick.id, ids)));
    }
    if (m_question->topic == Topic::Result)
        m_war->command(RecordResult{*m_question->battle, option->side}, m_log);
    else
        m_war->answer(*option, m_log);

    // The first thing to come of a choice carries the reason for it.
    const auto first =
        std::ranges::find_if(m_log.facts, [](Fact& fact) { return toldOf(fact) != nullptr; });
    const auto* picked = first == m_log.facts.end() ? nullptr : std::get_if<Picked>(&*first);
    const bool isSecret = picked && picked->choice.empty();
    if (first != m_log.facts.end() && !isSecret) toldOf(*first)->why = m_why;
    m_why.reset();
}

void Recorder::endStep() {
    if (m_answers.empty() && m_log.facts.empty()) return;
    const FactLog log = std::exchange(m_log, {});
    auto from = log.facts.begin();
    for (const auto& [facts, state] : log.interludes) {
        const auto to = log.facts.begin() + static_cast<std::ptrdiff_t>(facts);
        addStep({std::exchange(from, to), to}, state);
    }
    addStep({from, log.facts.end()}, std::make_shared<const Json>(m_war->saved()));
}

void Recorder::addStep(std::vector<Fact> facts, std::shared_ptr<const Json> state) {
    for (Fact& fact : facts)
        if (auto* ready = std::get_if<BattleReady>(&fact)) ready->code = newBattleCode();
    try {
        m_action.steps.push_back({std::exchange(m_answers, {}), std::move(facts),
                                  SharedText(changesBetween(*m_stateBefore, *state).dump())});
    } catch (const Json::type_error&) {
        throw Error(Say::tr("that is not UTF-8 text"));
    }
    m_stateBefore = std::move(state);
}

/// A step that could not be read back would lock the player out of the whole campaign.
void Recorder::checkReadable() const {
    const Codec codec(m_war->scenario());
    try {
        War(*m_war).restore(JsonCursor(*m_stateBefore));
        for (const Step& step : m_action.steps) {
            const Json facts = codec.encode(step.facts);
            codec.read<std::vector<Fact>>(JsonCursor(facts));
        }
    } catch (const Error& error) {
        throw Error(Say::tr("that would go past what a save can hold (%1)", error.what()));
    }
}

/// Made from the whole line of play, so that an undone battle and the one played in its place have
/// different codes, while the same battle reached again keeps its own.
std::string Recorder::newBattleCode() {
    // No vowels, so a code is never a word, a month or anything else that a spreadsheet would
    // alter.
    constexpr std::string_view kLetters = "BCDFGHJKLMNPQRSTVWXZ";
    if (m_codes.empty())
        for (const BattleRecord& battle : m_campaign->annals().battles)
            m_codes.insert(battle.ready->code);
    Generator letters(m_lineOfPlay);
    std::string code(7, ' ');
    do {
        for (char& letter : code) letter = kLetters[letters.below(kLetters.size())];
    } while (!m_codes.insert(code).second);
    return code;
}

} // namespace albilande
