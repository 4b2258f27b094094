#include "view/panel/DirectionPad.h"

#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/style/IconButton.h"
#include "view/style/Retranslate.h"

#include <QGridLayout>

DirectionPad::DirectionPad(QWidget *parent) : QWidget(parent)
{
    setAutoFillBackground(true);
    setLayoutDirection(Qt::LeftToRight);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 4, 2);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(4, 1);
    const auto add = [&](IconButton::Symbol symbol, int row, int column,
                         const std::function<QString()> &name) {
        auto *button = new IconButton(symbol);
        button->setFixedWidth(62);
        // The board keeps the focus, or the game would pause.
        button->setFocusPolicy(Qt::NoFocus);
        keepTranslated(button, [button, name] { button->setAccessibleName(name()); });
        grid->addWidget(button, row, column, Qt::AlignRight);
        return button;
    };
    for (const Direction direction : allDirections) {
        const auto symbol =
            static_cast<IconButton::Symbol>(static_cast<int>(IconButton::Symbol::Up) + indexOf(direction));
        const IconButton *button = add(symbol, direction == Direction::Up ? 0 : 1, 2 + offset(direction).x(),
                                       [direction] { return titleOf(direction); });
        connect(button, &QPushButton::pressed, this, [this, direction] { emit steered(direction); });
    }
    m_pause = add(IconButton::Symbol::Pause, 0, 4, [] { return Tr::tr("Pause"); });
    connect(m_pause, &QPushButton::clicked, this, &DirectionPad::pausePressed);
    grid->setColumnMinimumWidth(0, 62);
}

void DirectionPad::setPaused(bool isPaused)
{
    m_pause->setSymbol(isPaused ? IconButton::Symbol::Play : IconButton::Symbol::Pause);
}
