#include "ui/editor/page.h"

#include <QBoxLayout>
#include <QEvent>

namespace albilande {

namespace {

class Follower : public QObject {
public:
    Follower(Drafting& drafting, QWidget* view, std::function<void()> show)
        : QObject(view), m_show(std::move(show)) {
        view->installEventFilter(this);
        connect(&drafting, &Drafting::changed, this, [this, view] {
            m_isBehind = !view->isVisible();
            if (!m_isBehind) m_show();
        });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show && std::exchange(m_isBehind, false)) m_show();
        return false;
    }

private:
    std::function<void()> m_show;
    bool m_isBehind = false;
};

} // namespace

void follow(Drafting& drafting, QWidget* view, std::function<void()> show) {
    show();
    new Follower(drafting, view, std::move(show));
}

QBoxLayout* padded(QBoxLayout* layout) {
    layout->setContentsMargins(18, 12, 18, 12);
    return layout;
}

} // namespace albilande
