#include "ui/game.h"

#include "document/campaign_folder.h"
#include "ui/map/atlas_cache.h"

#include <QScopedValueRollback>
#include <functional>

namespace albilande {

Game::Game(const QString& path) {
    // The map is worked out while the history is read.
    m_document = Document::open(path, [this](const auto& scenario) { drawMapOf(scenario); });
    drawMapOf(campaign().sharedScenario());
    m_question = campaign().now().question();
    m_document->spareNeedlessRolls();
    turnToNewRaid();
    connect(m_document.get(), &Document::changed, this, &Game::catchUp);
    connect(m_document.get(), &Document::setAside, this, [this] {
        emit announced(
            tr("The results and notes that you undid are kept under Campaign › Restore a Backup."));
    });
}

QString Game::name() const {
    return campaignName(m_document->path());
}

bool Game::play(const std::function<void(Recorder&)>& action) {
    return follow([&] { m_document->act(action); });
}

void Game::undo() {
    follow([this] { m_document->undo(); });
}

void Game::redo() {
    follow([this] { m_document->redo(); });
}

void Game::choose(std::optional<std::size_t> option) {
    if (std::exchange(m_choice, option) != option) emit changed();
}

const Prompt& Game::prompt() const {
    if (!m_prompt) m_prompt = promptFor(campaign());
    return *m_prompt;
}

const Board& Game::board() const {
    if (!m_board) m_board = shown().board();
    return *m_board;
}

const std::vector<Score>& Game::scores() const {
    if (!m_scores) m_scores = shown().scores();
    return *m_scores;
}

void Game::lookAt(std::size_t moment) {
    moment = std::clamp(moment, campaign().endOfTurn(0), campaign().present());
    if (moment == this->moment() && !m_sheet) return;
    try {
        m_past = moment < campaign().present() ? campaign().at(moment) : nullptr;
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return;
    }
    m_moment = moment;
    takeQuestion();
    m_sheet.reset();
    emit changed();
}

void Game::showSheet(std::optional<int> battle) {
    if (battle) m_turnedTo = *battle;
    if (std::exchange(m_sheet, battle) != battle) emit changed();
}

void Game::setFork(const QString& fork) {
    if (std::exchange(m_fork, fork) != fork) emit forkChanged();
}

const Battle* Game::battleInHand() const {
    if (!m_question || !m_question->battle) return nullptr;
    const BattleBook& book = campaign().now().book();
    const Battle* turnedTo = m_question->topic == Topic::Result ? book.find(m_turnedTo) : nullptr;
    return turnedTo ? turnedTo : book.find(*m_question->battle);
}

bool Game::follow(const std::function<void()>& change) {
    const QScopedValueRollback following(m_following, true);
    try {
        change();
        return true;
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
}

void Game::takeQuestion() {
    m_question = m_past ? std::nullopt : campaign().now().question();
    m_choice.reset();
    m_prompt.reset();
    m_board.reset();
    m_scores.reset();
}

void Game::turnToNewRaid() {
    for (const Fact& fact : campaign().history().steps().back()->facts)
        if (const auto* ready = std::get_if<BattleReady>(&fact); ready && ready->raid)
            m_turnedTo = ready->battle;
}

void Game::drawMapOf(const std::shared_ptr<const Scenario>& scenario) {
    if (!m_map || &m_map->scenario() != scenario.get())
        m_map = std::make_shared<const MapPainter>(
            scenario, std::bind_front(&AtlasCache::atlasOf, AtlasCache()));
}

void Game::catchUp() {
    drawMapOf(campaign().sharedScenario());
    m_past.reset();
    const bool wasAsking = m_question.has_value();
    takeQuestion();
    if (!campaign().now().book().find(m_turnedTo)) m_turnedTo = 0;
    turnToNewRaid();
    if (m_following) {
        // The map stays in view until the muster begins, so that the attack is seen to set out.
        const Battle* battle = battleInHand();
        const bool begun =
            battle && (m_sheet == battle->number || m_question->topic != Topic::Muster);
        m_sheet = begun ? std::optional(battle->number) : std::nullopt;
    } else if (m_sheet
               && ((wasAsking && !m_question) // the ending is shown on the map
                   || (!campaign().annals().battle(*m_sheet)
                       && !campaign().now().book().find(*m_sheet)))) {
        m_sheet.reset();
    }
    emit advanced();
    emit changed();
}

} // namespace albilande
