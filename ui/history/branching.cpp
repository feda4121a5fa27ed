#include "ui/history/branching.h"

#include "document/campaign_folder.h"
#include "text/words.h"
#include "ui/widgets/form.h"

#include <QFileInfo>
#include <QLineEdit>

namespace albilande {

void askToBranch(QWidget* parent, Game& game) {
    auto* form = new Form(parent, Form::tr("What if?"),
                          Words(game.scenario())
                              .fill(Form::tr("A new campaign begins from this moment of %1, with "
                                             "fresh dice. This one stays as it is."),
                                    game.shown().date()));
    QLineEdit* name =
        form->addField(Form::tr("Name"), new QLineEdit(Form::tr("%1, what if").arg(game.name())));
    form->addButton(Form::tr("Branch"), [&game, name, moment = game.moment()] {
        const QString path =
            freeSavePath(QFileInfo(game.document().path()).absolutePath(), name->text());
        saveAsNew(game.campaign().branchAt(moment), game.document().pictures(), path);
        emit game.openRequested(path);
    });
    form->open();
}

} // namespace albilande
