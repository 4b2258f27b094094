#include "app/pages/LineUpRow.h"

#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/panel/PanelContent.h"
#include "view/style/Palette.h"
#include "view/style/Retranslate.h"
#include "view/style/Text.h"
#include "view/style/Tile.h"
#include "view/style/Typeface.h"

#include <QGridLayout>
#include <QInputDialog>

namespace {

/// An empty place, with a dashed outline.
class Vacancy : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *) override
    {
        const double em = emOf(font());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().color(QPalette::Mid), em / 8, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + em / 3), em * 0.8, em * 0.8);
    }
};

std::optional<int> personWith(const LineUp &lineUp, Controller controller)
{
    const auto person = std::ranges::find_if(lineUp, [&](const Entrant &entrant) {
        return entrant.isPerson() && entrant.controller == controller;
    });
    return person == lineUp.end() ? std::nullopt : std::optional<int>(person - lineUp.begin());
}

} // namespace

LineUpRow::LineUpRow(Settings &settings)
    : m_settings(settings), m_grid(new QGridLayout(this)), m_invitation(new Text), m_vacancy(makeVacancy())
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    while (std::ssize(m_cards) < maxVersusSnakes)
        addCard();
    keepTranslated(this, [this] { refresh(); });
}

void LineUpRow::setLineUp(const LineUp &lineUp)
{
    m_lineUp = lineUp;
    for (const Player bot : lineUp.empty() ? m_settings.bots() : std::vector<Player>())
        join(m_lineUp, {bot});
    refresh();
}

void LineUpRow::setTheme(const Theme &theme)
{
    m_theme = theme;
    refresh();
}

bool LineUpRow::addPerson(Controller controller)
{
    const bool isFull = std::ssize(m_lineUp) == maxVersusSnakes;
    if (personWith(m_lineUp, controller) || (isFull && m_lineUp.back().isPerson()))
        return false;
    if (isFull)
        m_lineUp.pop_back();
    const Entrant known = Entrant::fromJson(m_settings.regulars()[controller.key()].toObject());
    const bool isHost = std::ranges::none_of(m_lineUp, &Entrant::isPerson) && known.name.isEmpty();
    join(m_lineUp, {Player::Person, controller, isHost ? m_settings.playerName() : known.name, known.colour});
    refresh();
    return true;
}

void LineUpRow::steer(Controller controller, Direction direction)
{
    if (const std::optional<int> person = personWith(m_lineUp, controller);
        person && offset(direction).x() != 0)
        cycle(*person, offset(direction).x());
}

void LineUpRow::resizeEvent(QResizeEvent *)
{
    arrange();
}

void LineUpRow::addCard()
{
    const int index = static_cast<int>(m_cards.size());
    const Card card{new QWidget(this), new Tile(TileShape::Card, 9.8),
                    new FlatButton(FlatButton::Emphasis::Segment),
                    new FlatButton(FlatButton::Emphasis::Segment)};
    m_cards.push_back(card);
    card.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card.remove->setText("✕");
    auto *grid = new QGridLayout(card.frame);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(card.tile, 0, 0, 1, 2);
    grid->addWidget(card.rename, 1, 0);
    grid->addWidget(card.remove, 1, 1);
    grid->setColumnStretch(0, 1);
    connect(card.tile, &QPushButton::clicked, this, [this, index] { cycle(index); });
    connect(card.rename, &QPushButton::clicked, this,
            [this, index] { m_lineUp[index].isPerson() ? askForName(index) : cycle(index); });
    connect(card.remove, &QPushButton::clicked, this, [this, index] {
        m_lineUp.erase(m_lineUp.begin() + index);
        remember();
    });
}

QWidget *LineUpRow::makeVacancy()
{
    auto *vacancy = new Vacancy(this);
    auto *addBot = new FlatButton;
    auto *column = new QVBoxLayout(vacancy);
    vacancy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->setSpacing(0);
    column->addWidget(m_invitation, 1);
    column->addWidget(addBot);
    m_invitation->setLook({.size = 0.95, .side = Qt::AlignHCenter});
    keepTranslated(addBot, [addBot] { addBot->setText(Tr::tr("Add a Bot")); });
    connect(addBot, &QPushButton::clicked, this, [this] {
        join(m_lineUp,
             {m_lineUp.empty() || m_lineUp.back().isPerson() ? Player::Wary : m_lineUp.back().player});
        remember();
    });
    return vacancy;
}

void LineUpRow::cycle(int index, int step)
{
    Entrant &entrant = m_lineUp[index];
    if (entrant.isPerson())
        entrant.colour = freeColour(m_lineUp, entrant.colour, step);
    else
        entrant.player = entrant.player == Player::Cunning
                             ? Player::Sleepy
                             : static_cast<Player>(static_cast<int>(entrant.player) + 1);
    remember();
}

void LineUpRow::askForName(int index)
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Versus"));
    dialog->setLabelText(Tr::tr("Your name") + " – " + m_lineUp[index].controller.title(m_settings.keys()));
    dialog->setTextValue(m_lineUp[index].name);
    // Someone may join, and move the others along, while it is open.
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, asked = m_lineUp[index]](const QString &name) {
                if (const auto person = std::ranges::find(m_lineUp, asked, std::identity());
                    person != m_lineUp.end())
                    person->name = cleanText(name, maxNameLength);
                remember();
            });
    dialog->open();
}

void LineUpRow::remember()
{
    QJsonObject regulars = m_settings.regulars();
    std::vector<Player> bots;
    for (const Entrant &entrant : m_lineUp) {
        if (entrant.isPerson())
            regulars[entrant.controller.key()] = entrant.toJson();
        else
            bots.push_back(entrant.player);
    }
    m_settings.regulars.set(regulars);
    m_settings.bots.set(bots);
    refresh();
}

void LineUpRow::refresh()
{
    const QStringList names = namesOf(m_lineUp);
    for (int index = 0; index < names.size(); ++index) {
        const Entrant &entrant = m_lineUp[index];
        const Card &card = m_cards[index];
        Theme worn = m_theme.wearing({.party = QStringList(index + 1, entrant.colour)});
        worn.snake = worn.skin(index);
        card.tile->setContent({.title = isolated(names[index]),
                               .text = entrant.isPerson()
                                           ? entrant.controller.title(m_settings.keys())
                                           : Tr::tr("Bot") + u' '
                                                 + starsText(static_cast<int>(entrant.player),
                                                             static_cast<int>(Player::Cunning)),
                               .picture = sampleOf(worn, m_theme.key + entrant.colour),
                               .badge = entrant.isPerson() ? QStringLiteral("↔") : QString()});
        card.tile->setToolTip(entrant.isPerson() ? Tr::tr("Colour") : Tr::tr("Strength"));
        card.tile->setAccessibleDescription(card.tile->toolTip());
        card.rename->setText(entrant.isPerson() ? Tr::tr("Rename…") : Tr::tr("Strength"));
        card.remove->setAccessibleName(Tr::tr("Remove %1").arg(names[index]));
    }
    QStringList lines{Tr::tr("Press your keys or a pad’s button to join")};
    for (int set = 0; set < KeyBindings::steeringSets; ++set) {
        if (!personWith(m_lineUp, {.number = set}))
            lines += m_settings.keys().namesOfSet(set);
    }
    m_invitation->setText(lines.join(u'\n'));
    arrange();
    emit changed();
}

void LineUpRow::arrange()
{
    const int em = emOf(font());
    const int places =
        std::clamp(static_cast<int>(m_lineUp.size()) + 1, maxVersusSnakes - 1, maxVersusSnakes);
    const int columns = width() >= 50 * em ? places : width() >= 30 * em ? 3 : 2;
    const auto place = [&](QWidget *part, int index, bool shows) {
        m_grid->removeWidget(part);
        if (shows)
            m_grid->addWidget(part, index / columns, index % columns);
        part->setVisible(shows);
    };
    for (int index = 0; index < maxVersusSnakes; ++index) {
        place(m_cards[index].frame, index, index < std::ssize(m_lineUp));
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
    }
    place(m_vacancy, static_cast<int>(m_lineUp.size()), std::ssize(m_lineUp) < maxVersusSnakes);
}
