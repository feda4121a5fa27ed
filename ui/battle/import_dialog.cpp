#include "ui/battle/import_dialog.h"

#include "core/limits.h"
#include "document/import/sheet_remarks.h"
#include "storage/files.h"
#include "storage/result_file.h"
#include "text/words.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/worksheet/import_columns.h"
#include "ui/worksheet/import_table.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>
#include <QTimer>

namespace albilande {

namespace {

class ImportForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(ImportForm)

public:
    /// Gives the cells, in an encoding.
    using Reader = std::function<Workbook(const QString&)>;

    ImportForm(QWidget* parent, Game& game, const QString& source, Reader reader, bool hasEncoding)
        : Form(parent, tr("Import results")),
          m_game(game),
          m_read(std::move(reader)),
          m_columns(new ImportColumns(game.scenario(), m_choices, [this] { previewSoon(); })),
          m_table(new ImportTable(m_choices.answers, [this] { previewSoon(); })),
          m_import(addButton(tr("Import"), [this] { import(); })) {
        QLabel* name =
            plainLabel(fontMetrics().elidedText(source, Qt::ElideMiddle, 330), Tone::Soft);
        name->setWordWrap(false);
        name->setFixedWidth(m_columns->minimumWidth());
        QWidget* encoding = labelled(tr("Encoding"), m_encoding);
        m_worksheetField = labelled(tr("Worksheet"), m_worksheet);
        body()->addLayout(rowOf(
            {name, encoding, m_worksheetField, Stretch(), labelled(tr("Show"), m_filter)}, 12));
        body()->addLayout(rowOf({m_columns, m_table}, 12), 1);
        body()->addLayout(columnOf({m_summary, m_remarks}, 2));
        encoding->setVisible(hasEncoding);
        m_encoding->setEditable(true);
        QFont bold = font();
        bold.setBold(true);
        m_summary->setFont(bold);

        connect(m_encoding, &QComboBox::currentTextChanged, this, [this] { read(); });
        connect(m_filter, &QComboBox::activated, this, [this] { showRows(); });
        connect(m_worksheet, &QComboBox::activated, this, [this] {
            m_choices.worksheet = m_worksheet->currentData().toString();
            preview();
            m_table->goToWhatMatters();
        });
        resize(QSize(1280, 680).boundedTo(parent->screen()->availableSize().expandedTo({1024, 700})
                                          - QSize(40, 50)));
        read();
        QTimer::singleShot(0, this, [this] { m_table->goToWhatMatters(); });
    }

private:
    static QWidget* labelled(const QString& label, QComboBox* box) {
        box->setAccessibleName(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(300);
        auto* field = new QWidget;
        field->setLayout(rowOf({fieldLabel(label), box}));
        return field;
    }

    void read() {
        m_book.clear();
        try {
            m_book = m_read(m_encoding->currentText());
        } catch (const Error& error) {
            m_failure = QString::fromUtf8(error.what());
        }
        m_worksheet->clear();
        for (const Worksheet& sheet : m_book)
            if (sheet.name != kWinnersWorksheet)
                m_worksheet->addItem(sheet.hidden ? tr("%1 (hidden)").arg(sheet.name) : sheet.name,
                                     sheet.name);
        m_worksheetField->setVisible(m_worksheet->count() > 1);
        preview();
        // In a long sheet, the few rows that matter would be lost among the rest.
        if (m_plan->rows.size() <= 30) return;
        m_filter->setCurrentIndex(static_cast<int>(ImportLines::Filter::Changes));
        showRows();
    }

    /// The box that asks for it may be replaced.
    void previewSoon() {
        QTimer::singleShot(0, this, [this] { preview(); });
    }

    void preview() {
        m_plan = std::make_shared<const ImportPlan>();
        try {
            if (!m_book.empty()) {
                m_plan = std::make_shared<const ImportPlan>(
                    planImport(m_game.campaign(), m_book, m_choices));
                m_worksheet->setCurrentIndex(
                    m_plan->needsWorksheet ? -1
                                           : m_worksheet->findData(m_book[m_plan->worksheet].name));
                m_failure.clear();
            }
        } catch (const Error& error) {
            m_failure = QString::fromUtf8(error.what());
        }
        m_columns->showPlan(*m_plan);
        showRows();
        showText(m_summary, m_failure.isEmpty() && m_plan->problem.empty() ? summary() : QString());
        showText(m_remarks, remarks());
        showProblem(problem());
        m_import->setEnabled(problem().isEmpty() && !m_plan->rows.empty());
    }

    void showRows() {
        m_table->showPlan(m_plan, static_cast<ImportLines::Filter>(m_filter->currentIndex()));
    }

    static QString counted(qsizetype count, const QString& one, const QString& many) {
        if (count == 0) return {};
        return count == 1 ? one : many.arg(count);
    }

    QString summary() const {
        using enum RowPlan::Effect;
        QStringList parts{
            counted(m_plan->count(Record), tr("1 result to record"), tr("%L1 results to record")),
            counted(m_plan->count(Correct), tr("1 result to correct"),
                    tr("%L1 results to correct")),
            counted(std::ssize(m_plan->notes), tr("new notes for 1 battle"),
                    tr("new notes for %L1 battles")),
            counted(m_plan->count(Skip), tr("1 row to skip"), tr("%L1 rows to skip")),
            counted(m_plan->count(Nothing), tr("1 row with nothing new"),
                    tr("%L1 rows with nothing new"))};
        parts.removeAll(QString());
        if (m_plan->rows.empty()) return tr("There are no rows to import.");
        return parts.isEmpty() ? QString() : Words::capitalised(Words::list(parts)) + '.';
    }

    QString remarks() const {
        QStringList sentences;
        if (const QStringList unused = m_plan->unusedColumns(); !unused.isEmpty())
            sentences << (unused.size() == 1 ? tr("The column %1 is not used.")
                                             : tr("The columns %1 are not used."))
                             .arg(Words::of(quotedList(unused)));
        for (const std::string& remark : m_plan->remarks) sentences << Words::of(remark);
        // The boxes name every column and worksheet, so a long list need not crowd them out.
        for (QString& sentence : sentences)
            if (sentence.size() > 240) sentence = sentence.left(180) + " … " + sentence.right(50);
        return sentences.join(' ');
    }

    QString problem() const {
        if (!m_failure.isEmpty()) return tr("This sheet cannot be read: %1").arg(m_failure);
        if (m_plan->needsWorksheet)
            return tr("More than one worksheet has results. Choose one above.");
        if (!m_plan->problem.empty())
            return tr("Say which column has the winner, with the boxes on the left.");
        return counted(m_plan->count(RowPlan::Effect::Problem),
                       tr("1 row needs an answer, or mending in the sheet."),
                       tr("%L1 rows need an answer, or mending in the sheet."));
    }

    void import() {
        // An answer of a moment ago may not have been previewed yet.
        carryOut(planImport(m_game.campaign(), m_book, m_choices), m_game.document());
        emit m_game.announced(tr("Imported. Undo takes it all back."));
        // After any other move, that is no longer so.
        connect(
            &m_game, &Game::advanced, &m_game, [game = &m_game] { emit game->announced({}); },
            Qt::SingleShotConnection);
    }

    Game& m_game;
    Reader m_read;
    Workbook m_book;
    QString m_failure;
    ImportChoices m_choices;
    std::shared_ptr<const ImportPlan> m_plan;
    QComboBox* m_encoding = choiceBox({"UTF-8", "windows-1252", "windows-1250", "windows-1251",
                                       "macintosh", "ISO-8859-15", "Shift_JIS"});
    QComboBox* m_worksheet = choiceBox({});
    QWidget* m_worksheetField = nullptr;
    QComboBox* m_filter =
        choiceBox({tr("Every row"), tr("Rows with something new"), tr("Rows that need an answer")});
    ImportColumns* m_columns;
    ImportTable* m_table;
    QLabel* m_summary = plainLabel();
    QLabel* m_remarks = plainLabel({}, Tone::Soft);
    Button* m_import;
};

} // namespace

void askToImport(QWidget* parent, Game& game) {
    askToOpen(parent, ImportForm::tr("Import results"),
              ImportForm::tr("Results (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.json)"),
              [parent, &game](const QString& path) { previewImportOfFile(parent, game, path); });
}

void previewPastedRows(QWidget* parent, Game& game) {
    const auto reader = [text = QGuiApplication::clipboard()->text()](const QString&) {
        return parsePastedResults(text);
    };
    (new ImportForm(parent, game, ImportForm::tr("Pasted rows"), reader, false))->open();
}

void previewImportOfFile(QWidget* parent, Game& game, const QString& path) {
    const QByteArray bytes = readFile(path, limits::kFileBytes);
    const auto reader = [bytes](const QString& encoding) { return parseResults(bytes, encoding); };
    (new ImportForm(parent, game, QFileInfo(path).fileName(), reader, !isWorkbook(bytes)))->open();
}

} // namespace albilande
