#include "ui/battle/import_dialog.h"

#include "core/limits.h"
#include "document/result_import.h"
#include "storage/files.h"
#include "storage/spreadsheet.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

namespace albilande {

namespace {

class ImportForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(ImportForm)

public:
    ImportForm(QWidget* parent, Game& game, const QString& source, QByteArray bytes)
        : Form(parent, tr("Import results"), source),
          m_game(game),
          m_bytes(std::move(bytes)),
          m_encoding(addField(tr("Encoding"),
                              choiceBox({"UTF-8", "windows-1252", "windows-1250", "windows-1251",
                                         "macintosh", "ISO-8859-15", "Shift_JIS"}))),
          m_table(listTable(tr("Rows"),
                            {tr("Row"), tr("It says"), tr("What will happen"), tr("Your answer")})),
          m_import(addButton(tr("Import"), [this] { import(); })) {
        m_encoding->setEditable(true);
        m_encoding->setMaximumWidth(200);
        m_table->setUniformRowHeights(false);
        m_table->setWordWrap(true);
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        for (int column = 0; const int width : {50, 190, 500})
            m_table->setColumnWidth(column++, width);
        body()->addWidget(m_table, 1);
        body()->addWidget(m_summary);
        connect(m_encoding, &QComboBox::currentTextChanged, this, [this] { preview(); });
        resize(1020, 560);
        preview();
    }

private:
    void preview() {
        const int scrolled = m_table->verticalScrollBar()->value();
        m_table->clear();
        m_plan = {};
        showProblem({});
        try {
            m_plan =
                planImport(m_game.campaign(),
                           parseResults(decodeText(m_bytes, m_encoding->currentText())), m_answers);
        } catch (const Error& error) {
            showProblem(tr("This sheet cannot be read: %1").arg(QString::fromUtf8(error.what())));
        }
        m_boxes = 0;
        for (const RowPlan& row : m_plan.rows) showRow(row);
        m_table->doItemsLayout();
        m_table->verticalScrollBar()->setValue(scrolled);

        using enum RowPlan::Effect;
        m_summary->setText(
            tr("To record: %1. To correct: %2. Battles with new notes: %3. To skip: %4.")
                .arg(m_plan.count(Record))
                .arg(m_plan.count(Correct))
                .arg(m_plan.notes.size())
                .arg(m_plan.count(Skip)));
        if (m_plan.count(Problem) > 0)
            showProblem(tr("Rows that need an answer, or mending in the sheet: %1")
                            .arg(m_plan.count(Problem)));
        m_import->setEnabled(!m_plan.rows.empty() && m_plan.count(Problem) == 0);
    }

    void showRow(const RowPlan& row) {
        constexpr int kMostBoxes = 100; // the rest get theirs once these are mended
        QStringList said;
        for (const QString& cell : row.row.cells)
            if (!cell.isEmpty()) said << cell.simplified().left(30);
        const QString message = Words::of(row.message);
        QTreeWidgetItem* item =
            addRow(m_table, {row.row.number, said.join(" · "), Words::capitalised(message)});
        const bool idle =
            row.effect == RowPlan::Effect::Nothing || row.effect == RowPlan::Effect::Skip;
        if (idle || row.effect == RowPlan::Effect::Problem)
            item->setForeground(2, idle ? Theme::current().soft : Theme::current().accent);
        if ((!row.whichBattle && !row.whichWinner) || ++m_boxes > kMostBoxes) return;
        auto* answers = new QWidget;
        answers->setLayout(columnOf({}, 2));
        for (const auto& doubt : {row.whichBattle, row.whichWinner})
            if (doubt) answers->layout()->addWidget(answerBox(*doubt, row.row.number));
        const QRect words = fontMetrics().boundingRect({0, 0, m_table->columnWidth(2) - 12, 0},
                                                       Qt::TextWordWrap, message);
        item->setSizeHint(3, answers->sizeHint().expandedTo({0, words.height()}) + QSize(0, 8));
        m_table->setItemWidget(item, 3, answers);
    }

    QComboBox* answerBox(const RowPlan::Doubt& doubt, int row) {
        const ImportAnswers& known = m_answers.contains(doubt.key) ? m_answers : m_plan.answers;
        QComboBox* box = choiceBox({tr("Choose…")});
        box->setAccessibleName(tr("Answer for row %1").arg(row));
        for (const RowPlan::Choice& choice : doubt.choices)
            box->addItem(Words::of(choice.label), Words::of(choice.answer));
        if (known.contains(doubt.key))
            box->setCurrentIndex(std::max(0, box->findData(Words::of(known.at(doubt.key)))));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, key = doubt.key] {
            m_answers[key] = box->currentData().toString().toStdString();
            QTimer::singleShot(0, this, [this] { preview(); });
        });
        return box;
    }

    void import() {
        carryOut(m_plan, m_game.document());
        emit m_game.announced(tr("Imported. Undo takes it all back."));
    }

    Game& m_game;
    QByteArray m_bytes;
    ImportAnswers m_answers;
    ImportPlan m_plan;
    int m_boxes = 0;
    QComboBox* m_encoding;
    QTreeWidget* m_table;
    QLabel* m_summary = plainLabel();
    Button* m_import;
};

} // namespace

void askToImport(QWidget* parent, Game& game) {
    askToOpen(parent, ImportForm::tr("Import results"),
              ImportForm::tr("Results (*.csv *.tsv *.txt *.json *.xlsx)"),
              [parent, &game](const QString& path) { previewImportOfFile(parent, game, path); });
}

void previewPastedRows(QWidget* parent, Game& game) {
    (new ImportForm(parent, game, ImportForm::tr("Pasted rows"),
                    QGuiApplication::clipboard()->text().toUtf8()))
        ->open();
}

void previewImportOfFile(QWidget* parent, Game& game, const QString& path) {
    (new ImportForm(parent, game, QFileInfo(path).fileName(), readFile(path, limits::kFileBytes)))
        ->open();
}

} // namespace albilande
