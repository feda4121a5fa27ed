#include "ui/widgets/long_job.h"

#include "ui/widgets/form.h"

#include <QPointer>
#include <QProgressBar>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace albilande {

namespace {

struct Cancelled {};

class LongJob : public QObject {
public:
    LongJob(QWidget* parent, QString title, std::function<void()> done)
        : QObject(parent), m_parent(parent), m_title(std::move(title)), m_done(std::move(done)) {
        QTimer::singleShot(400, this, [this] { showProgress(); });
    }

    ~LongJob() override {
        m_cancelled = true;
        m_thread.waitForDone();
    }

    void start(std::function<void(const Progress&)> work) {
        m_thread.start([this, work = std::move(work)] {
            try {
                work([this](double share) { report(share); });
            } catch (const Cancelled&) {
                m_abandoned = true;
            } catch (const std::exception& error) {
                m_failure = QString::fromUtf8(error.what());
            }
            QMetaObject::invokeMethod(this, [this] { finish(); }, Qt::QueuedConnection);
        });
    }

private:
    void report(double share) {
        if (m_cancelled) throw Cancelled();
        QMetaObject::invokeMethod(
            this,
            [this, share] {
                if (m_bar) m_bar->setValue(qRound(100 * share));
            },
            Qt::QueuedConnection);
    }

    void showProgress() {
        auto* form = new Form(m_parent, m_title);
        m_bar = new QProgressBar;
        form->body()->addWidget(m_bar);
        connect(form, &QDialog::rejected, this, [this] { m_cancelled = true; });
        connect(this, &QObject::destroyed, form, &QDialog::accept);
        form->open();
    }

    void finish() {
        deleteLater();
        if (!m_failure.isEmpty())
            tell(m_parent, m_title, m_failure);
        else if (!m_abandoned)
            m_done();
    }

    QWidget* m_parent;
    QString m_title;
    std::function<void()> m_done;
    QPointer<QProgressBar> m_bar;
    std::atomic<bool> m_cancelled = false;
    bool m_abandoned = false;
    QString m_failure;
    QThreadPool m_thread;
};

} // namespace

void runLongJob(QWidget* parent, const QString& title, std::function<void(const Progress&)> work,
                std::function<void()> done) {
    (new LongJob(parent, title, std::move(done)))->start(std::move(work));
}

} // namespace albilande
