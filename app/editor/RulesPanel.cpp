#include "app/editor/RulesPanel.h"

#include "app/dialogs/Controls.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/pages/TileList.h"
#include "view/style/Palette.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace {

/// In the order of the Wrap field's entries.
constexpr std::array<std::optional<bool>, 3> wrapChoices{std::nullopt, true, false};

/// The objectives that a level can have, each with its rival, in the order of the Aim field's entries.
std::vector<std::pair<ObjectiveId, Player>> listObjectiveChoices()
{
    std::vector<std::pair<ObjectiveId, Player>> choices;
    for (const auto &[id, objectiveKey] : objectiveKeys()) {
        for (const auto &[rival, playerKey] : playerKeys) {
            if (!getObjective(id).needsSeveralSnakes && !getObjective(id).begin
                && getObjective(id).hasRival == (rival != Player::Person))
                choices.emplace_back(id, rival);
        }
    }
    return choices;
}

} // namespace

RulesPanel::RulesPanel()
    : m_objectiveChoices(listObjectiveChoices()), m_form(new QFormLayout),
      m_width(makeSpinBox(Level::minSide, Level::maxSide)),
      m_height(makeSpinBox(Level::minSide, Level::maxSide)), m_author(new QLineEdit), m_look(new QComboBox),
      m_wrap(new QComboBox), m_aim(new QComboBox),
      m_hasTwists(translated(new QCheckBox, QT_TRANSLATE_NOOP("Snake", "Twists"))),
      m_twists(new TileList(TileShape::Icon, {5.2, 5.4}, TileList::Length::ShowsAll))
{

    widget()->setLayout(m_form);
    m_form->setContentsMargins(0, 0, 4, 0);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);

    addRow(QT_TRANSLATE_NOOP("Snake", "&Width:"), m_width);
    addRow(QT_TRANSLATE_NOOP("Snake", "&Height:"), m_height);
    addRow(QT_TRANSLATE_NOOP("Snake", "&Author:"), m_author);
    m_author->setMaxLength(LevelHeaders::maxAuthorLength);
    connect(m_author, &QLineEdit::textEdited, this, &RulesPanel::report);
    addChoices();
    QLabel *hint =
        translated(plainLabel(), QT_TRANSLATE_NOOP("Snake", "Tick the rules that the level brings."));
    hint->setForegroundRole(Role::muted);
    m_form->addRow(hint);
    for (const NumberHeader &header : numberHeaders)
        addNumber(header);
    addTwists();
    requireFocusForWheel(this);
    m_isFilling = false;
}

void RulesPanel::setSketch(const Sketch &sketch)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_sketch = sketch;
    const LevelHeaders &headers = sketch.headers();
    m_width->setValue(sketch.size().width());
    m_height->setValue(sketch.size().height());
    if (m_author->text() != headers.author)
        m_author->setText(headers.author);
    if (m_look->findData(headers.look) < 0)
        m_look->addItem(headers.look, headers.look);
    m_look->setCurrentIndex(m_look->findData(headers.look));
    m_wrap->setCurrentIndex(
        static_cast<int>(std::ranges::find(wrapChoices, headers.wrap) - wrapChoices.begin()));
    m_aim->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_objectiveChoices, std::pair(headers.objectiveId, headers.rival))
                         - m_objectiveChoices.begin()));
    fillNumbers();
    m_hasTwists->setChecked(headers.twists.has_value());
    m_chosenTwists = headers.twists.value_or(TwistSet());
    listTwists();
}

void RulesPanel::suggestPar(std::optional<int> par)
{
    const QScopedValueRollback filling(m_isFilling, true);
    for (const NumberField &field : m_numbers) {
        if (field.header.value == &LevelHeaders::par && !field.isSet->isChecked())
            field.number->setValue(par.value_or(field.header.usual));
    }
}

void RulesPanel::commit()
{
    for (QSpinBox *box : findChildren<QSpinBox *>())
        box->interpretText();
}

QSize RulesPanel::sizeHint() const
{
    return {15 * fontMetrics().height(), 0};
}

void RulesPanel::addRow(const char *label, QWidget *field)
{
    QLabel *name = translated(new QLabel, label);
    name->setBuddy(field);
    m_form->addRow(name, field);
}

QSpinBox *RulesPanel::makeSpinBox(int min, int max)
{
    auto *box = new QSpinBox;
    box->setRange(min, max);
    // Or typing 100 would cut the level down to 10 on the way.
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, &RulesPanel::report);
    return box;
}

void RulesPanel::addChoices()
{
    addRow(QT_TRANSLATE_NOOP("Snake", "Aim:"), m_aim);
    m_aim->addItems(QStringList(m_objectiveChoices.size()));
    m_aim->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(QT_TRANSLATE_NOOP("Snake", "&Look:"), m_look);
    addRow(QT_TRANSLATE_NOOP("Snake", "Wra&p:"), m_wrap);
    const std::vector<Theme> themes = Theme::all();
    m_look->addItem(QString(), QString());
    for (const Theme &theme : themes)
        m_look->addItem(QString(), theme.key);
    m_wrap->addItems(QStringList(wrapChoices.size()));
    keepTranslated(this, [this, themes] {
        m_look->setItemText(0, Tr::tr("Player’s choice"));
        for (int index = 1; const Theme &theme : themes)
            m_look->setItemText(index++, Tr::tr(theme.title));
        for (int index = 0; const QString &text : {Tr::tr("Player’s choice"), Tr::tr("Yes"), Tr::tr("No")})
            m_wrap->setItemText(index++, text);
        for (int index = 0; const auto &[id, rival] : m_objectiveChoices)
            m_aim->setItemText(index++, caption({Tr::tr(getObjective(id).title),
                                                 getObjective(id).hasRival ? titleOf(rival) : QString()}));
    });
    for (QComboBox *box : {m_look, m_wrap, m_aim})
        connect(box, &QComboBox::activated, this, &RulesPanel::report);
}

void RulesPanel::addNumber(const NumberHeader &header)
{
    const NumberField field{header, translated(new QCheckBox, header.title),
                            makeSpinBox(header.min, header.max)};
    m_numbers.push_back(field);
    keepTranslated(field.number, [field] {
        field.number->setAccessibleName(Tr::tr(field.header.title));
        if (field.header.unit != NumberHeader::Unit::Count)
            field.number->setSuffix(field.header.unit == NumberHeader::Unit::Seconds ? Tr::tr(" s")
                                                                                     : Tr::tr(" ms"));
    });
    connect(field.isSet, &QCheckBox::toggled, this, &RulesPanel::report);
    m_form->addRow(field.isSet, field.number);
}

void RulesPanel::addTwists()
{
    m_form->addRow(m_hasTwists);
    m_form->addRow(m_twists);
    keepTranslated(m_twists, [this] {
        m_twists->setAccessibleName(Tr::tr("Twists"));
        listTwists();
    });
    connect(m_hasTwists, &QCheckBox::toggled, this, &RulesPanel::report);
    connect(m_twists, &TileList::chosen, this, [this](int row) {
        m_chosenTwists.flip(row);
        m_hasTwists->setChecked(true);
        report();
    });
}

void RulesPanel::fillNumbers()
{
    const LevelHeaders &headers = m_sketch.headers();
    for (const NumberField &field : m_numbers) {
        if (field.header.value == &LevelHeaders::par)
            field.number->setSuffix(headers.objective().winsOnTimeout || headers.objective().isTurnBased
                                        ? QString()
                                        : Tr::tr(" s"));
        const std::optional<int> value = headers.*field.header.value;
        field.isSet->setChecked(value.has_value());
        field.number->setEnabled(value.has_value());
        field.number->setValue(value.value_or(field.header.usual));
        m_form->setRowVisible(field.isSet,
                              !headers.objective().isTurnBased || !field.header.needsClockOrChance());
    }
}

void RulesPanel::listTwists()
{
    m_twists->setTiles(static_cast<int>(twists().size()), [chosen = m_chosenTwists](int row) -> TileContent {
        const Twist &twist = twists()[row];
        return {.title = Tr::tr(twist.title),
                .text = Tr::tr(twist.description),
                .picture = iconOf(twist),
                .isChecked = chosen[row]};
    });
}

void RulesPanel::report()
{
    if (m_isFilling)
        return;
    LevelHeaders headers{.wrap = wrapChoices.at(m_wrap->currentIndex()),
                         .look = m_look->currentData().toString(),
                         .author = m_author->text()};
    std::tie(headers.objectiveId, headers.rival) = m_objectiveChoices.at(m_aim->currentIndex());
    for (const NumberField &field : m_numbers) {
        if (field.isSet->isChecked())
            headers.*field.header.value = field.number->value();
    }
    using enum Objective::RequiredRule;
    const auto required =
        headers.objectiveId == m_sketch.headers().objectiveId ? None : headers.objective().requiredRule;
    if (required == TimeLimit) {
        headers.seconds = headers.seconds.value_or(60);
        headers.quota.reset();
    } else if (required == Quota) {
        headers.quota = headers.quota.value_or(10);
    }
    if (m_hasTwists->isChecked())
        headers.twists = m_chosenTwists;
    emit edited(m_sketch.withHeaders(headers).resized({m_width->value(), m_height->value()}));
}

void RulesPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        // Styles draw an empty box in colours that vanish on a dark ground.
        QPalette visible;
        visible.setColor(QPalette::Base, palette().color(QPalette::Mid));
        for (QCheckBox *box : findChildren<QCheckBox *>())
            box->setPalette(visible);
    }
    QScrollArea::changeEvent(event);
}
