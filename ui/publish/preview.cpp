#include "ui/publish/preview.h"

#include "ui/publish/post_tray.h"
#include "ui/publish/proof_editor.h"
#include "ui/publish/publishing.h"
#include "ui/publish/set_aside_notice.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"
#include "ui/widgets/long_job.h"
#include "ui/widgets/notes_editor.h"

#include <QCheckBox>
#include <QScreen>

namespace albilande {

namespace {

class Preview : public Form {
    Q_DECLARE_TR_FUNCTIONS(Preview)

public:
    Preview(QWidget* parent, Game& game, TurnRange turns, bool forBlog)
        : Form(parent, forBlog ? tr("Copy for blog") : tr("Publish the chronicle")),
          m_game(game),
          m_first(turnBox(game, turns.first)),
          m_last(turnBox(game, turns.last)),
          m_editor(new ProofEditor(game.document())),
          m_setAside(new SetAsideNotice(game.document())),
          m_tray(new PostTray(game)) {
        m_options.isPost = forBlog;
        QVBoxLayout* page = columnOf({m_setAside, m_editor, m_tray});
        page->setStretch(1, 1);
        QHBoxLayout* row = rowOf({sideBar(), page}, 16);
        row->setStretch(1, 1);
        body()->addLayout(row, 1);
        addButtons(forBlog);
        setDismissal(tr("Close"));
        resize(QSize(1100, 900).boundedTo(screen()->availableSize() - QSize(40, 60)));
        connect(m_first, &QComboBox::currentIndexChanged, this,
                [this](int index) { follow(*m_last, index); });
        connect(m_last, &QComboBox::currentIndexChanged, this,
                [this](int index) { follow(*m_first, index); });
        connect(m_editor, &ProofEditor::notesRequested, this, &Preview::editNotes);
    }

    void open() override {
        Form::open();
        m_main->setFocus();
        retell();
    }

private:
    QCheckBox* choice(const QString& label, const QString& name, bool ChronicleOptions::* option) {
        auto* box = new QCheckBox(label);
        box->setAccessibleName(label);
        m_options.*option = settings().value("chronicle/" + name, m_options.*option).toBool();
        box->setChecked(m_options.*option);
        connect(box, &QCheckBox::toggled, this, [=, this](bool wanted) {
            settings().setValue("chronicle/" + name, wanted);
            m_options.*option = wanted;
            retell();
        });
        return box;
    }

    QWidget* sideBar() {
        m_first->setAccessibleName(tr("From"));
        m_last->setAccessibleName(tr("To"));
        m_withPictures->setAccessibleName(m_withPictures->text());
        m_withPictures->setToolTip(tr("Otherwise the post has a line for each, to drag it to."));
        m_withPictures->setChecked(settings().value("chronicle/paste-pictures", true).toBool());
        connect(m_withPictures, &QCheckBox::toggled, this, [this](bool wanted) {
            settings().setValue("chronicle/paste-pictures", wanted);
            m_tray->outdate();
        });
        auto* bar = new QWidget;
        bar->setFixedWidth(220);
        bar->setLayout(columnOf(
            {columnOf({plainLabel(tr("From")), m_first, plainLabel(tr("To")), m_last}, 4),
             columnOf({plainLabel(tr("With")),
                       choice(tr("The cards"), "cards", &ChronicleOptions::cards),
                       choice(tr("The armies"), "armies", &ChronicleOptions::armies),
                       choice(tr("Plans of the table"), "plans", &ChronicleOptions::plans),
                       choice(tr("The dice"), "dice", &ChronicleOptions::dice)},
                      4),
             plainLabel(
                 tr("Click any passage or picture to rewrite it or strike it out. As in a report, "
                    "**this** is bold and *this* is italic. Your changes are kept as you type."),
                 Tone::Soft),
             Stretch(), columnOf({plainLabel(tr("For a blog")), m_withPictures}, 4)},
            16));
        return bar;
    }

    /// None closes the preview, since a post takes more than one of them.
    void addButtons(bool forBlog) {
        const auto staying = [this](const QString& label, std::function<void()> work) {
            return addButton(label, std::move(work), false);
        };
        const auto saving = [&](const QString& label, const QStringList& formats) {
            return staying(
                label, [=, this] { askWhereToSaveChronicle(this, m_game, options(), formats); });
        };
        const auto copying = [&] {
            return staying(tr("Copy for a blog"), [this] {
                m_tray->copyPost(options(), m_withPictures->isChecked() ? PostForm::WithPictures
                                                                        : PostForm::WithPlaces);
            });
        };
        const QString page = tr("Save as a web page…");
        const QStringList formats = formatsOf(Exported::Chronicle);
        m_main = forBlog ? copying() : saving(page, formats);
        if (!forBlog) {
            saving(tr("Make a book…"), {"pdf"});
            saving(tr("Save Markdown…"), {"md"});
            copying();
        }
        staying(tr("Copy as BBCode"), [this] { m_tray->copyPost(options(), PostForm::BbCode); });
        staying(tr("Copy the title"), [this] { copyTitle(); });
        if (forBlog) saving(page, formats);
    }

    void copyTitle() {
        if (const Proof* proof = m_editor->proof())
            m_tray->copyTitle(
                reworded(m_game.campaign().notebook(), proof->block(0)).text.simplified());
    }

    ChronicleOptions options() const {
        ChronicleOptions chosen = m_options;
        chosen.turns = {m_first->currentIndex() + 1, m_last->currentIndex() + 1};
        return chosen;
    }

    /// The range is never backwards, and one turn stays one turn if its beginning is moved.
    void follow(QComboBox& other, int index) {
        const bool wasOne = m_options.turns.first == m_options.turns.last;
        if (m_first->currentIndex() > m_last->currentIndex() || (wasOne && &other == m_last)) {
            const QSignalBlocker quiet(other);
            other.setCurrentIndex(index);
        }
        m_editor->setProof(nullptr);
        retell();
    }

    void retell() {
        m_options = options();
        m_tray->outdate();
        delete std::exchange(m_telling, new QWidget(this));
        const auto proof = std::make_shared<std::shared_ptr<Proof>>();
        runLongJob(
            m_telling, tr("Writing the chronicle"),
            [proof, wanted = m_options, publication = m_game.publication(),
             inks = Inks::of(Theme::current().map.suiting(m_game.scenario()))](
                const Progress& progress) mutable {
                publication.progress = progress;
                *proof = std::make_shared<Proof>(publication, wanted, inks);
            },
            [this, proof] {
                m_editor->setProof(*proof);
                m_setAside->setWordings((*proof)->setAside());
            });
    }

    void editNotes(const NotesPage& page) {
        auto* form = new Form(this, tr("Your notes"), tr("Everything here is kept as you type."));
        auto* editor = new NotesEditor(m_game.document());
        editor->turnTo(page);
        form->body()->addWidget(editor, 1);
        form->setDismissal(tr("Close"));
        form->resize(QSize(750, 680).boundedTo(size()));
        connect(form, &QDialog::finished, this, &Preview::retell);
        editor->setFocus();
        form->open();
    }

    Game& m_game;
    ChronicleOptions m_options;
    QComboBox* m_first;
    QComboBox* m_last;
    ProofEditor* m_editor;
    SetAsideNotice* m_setAside;
    PostTray* m_tray;
    QCheckBox* m_withPictures = new QCheckBox(tr("Paste the pictures too"));
    Button* m_main = nullptr;
    QWidget* m_telling =
        nullptr; ///< owns the job, so that deleting it stops one that is out of date
};

} // namespace

void previewWar(QWidget* parent, Game& game) {
    (new Preview(parent, game, {1, game.campaign().now().turn()}, false))->open();
}

void previewTurn(QWidget* parent, Game& game) {
    const int turn = game.inPast() ? std::min(game.shown().turn(), game.campaign().now().turn())
                                   : latestTurnToPost(game.campaign());
    (new Preview(parent, game, {turn, turn}, true))->open();
}

} // namespace albilande
