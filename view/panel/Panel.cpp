#include "view/panel/Panel.h"

#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/panel/NameRow.h"
#include "view/panel/RunBar.h"
#include "view/style/Accessibility.h"
#include "view/style/Segments.h"
#include "view/style/Text.h"
#include "view/style/Tile.h"
#include "view/style/Typeface.h"

#include <QEvent>
#include <QStyle>

using Stage = PanelContent::Stage;

Panel::Panel(QWidget *parent)
    : QWidget(parent), m_hint(new Text(this)), m_note(new Text(this)), m_score(new Heading(this)),
      m_difficulty(new Segments(this))
{
    setAccessibleRole(this, QAccessible::Pane);
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(450ms);
    connect(m_difficulty, &Segments::chosen, this, &Panel::finished);
}

void Panel::setTheme(const Theme &theme)
{
    m_theme = theme;
    refill();
}

void Panel::setPlace(Place place)
{
    if (std::exchange(m_place, place) != place)
        refill();
}

void Panel::setContent(const PanelContent &content)
{
    const Stage former = std::exchange(m_content, content).stage;
    if (former != content.stage) {
        if (isAncestorOf(window()->focusWidget()))
            emit finished();
        m_quiet.stop();
        if (const std::optional<ResultSummary> &summary = m_content.summary) {
            m_quiet.start();
            announce(this,
                     caption({summary->headline, summary->figure, summary->comparison, summary->detail}));
        } else if (content.hasMainChoice() || content.stage == Stage::Ready) {
            announce(this, content.hint);
        }
    }
    refill();
}

Heading::Content Panel::heading() const
{
    Heading::Content heading = m_place == Place::Under ? scoreContent() : Heading::Content();
    const QStringList parts = captionParts(m_content.title);
    heading.title = parts.value(0);
    heading.subtitle = caption(parts.mid(1));
    if (const std::optional<ResultSummary> &summary = m_content.summary) {
        heading.title = summary->headline;
        heading.subtitle = m_content.title;
        heading.picture = summary->picture;
        heading.praises = summary->praises;
    }
    return heading;
}

void Panel::noteKeyPress()
{
    if (m_quiet.isActive())
        m_quiet.start();
}

void Panel::confirm()
{
    if ((m_content.hasMainChoice() || m_content.confirmsInPlay) && takesKeys())
        run(m_content.choices.front().run);
}

bool Panel::typeName(const QString &letters)
{
    const bool canEdit = m_content.summary && m_content.summary->signature && takesKeys();
    if (canEdit) {
        m_name->show();
        m_name->edit(letters);
        refill();
    }
    return canEdit;
}

void Panel::focusFirstChoice()
{
    const auto first = std::ranges::find_if(
        m_buttons, [](const QWidget *button) { return button->isVisible() && button->isEnabled(); });
    if (first != m_buttons.end() && takesKeys())
        (*first)->setFocus(Qt::TabFocusReason);
}

void Panel::resizeEvent(QResizeEvent *)
{
    refill();
}

void Panel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LayoutDirectionChange)
        refill();
}

void Panel::refill()
{
    std::vector<Row> rows = rowsThatFit(m_content.note);
    if (const QString brief = briefOfMissing(rows); !brief.isEmpty()) {
        rows = rowsThatFit(caption({m_content.note, brief}));
        if (!std::ranges::contains(rows, Need::Note, &Row::need))
            rows = rowsThatFit(m_content.goal.isEmpty() ? m_content.note : m_content.goal);
    }
    arrange(rows);
}

QString Panel::briefOfMissing(const std::vector<Row> &rows) const
{
    const auto lacks = [&](Need need) { return std::ranges::count(rows, need, &Row::need) == 0; };
    QStringList parts;
    if (lacks(m_content.run ? Need::Novelty : Need::Rules))
        parts += m_content.goal;
    if (m_content.meter && lacks(Need::Meter))
        parts += (m_content.meter->lead + u' ' + m_content.meter->badge).trimmed();
    if (lacks(Need::Roster)) {
        for (const RosterEntry &entry : m_content.roster)
            parts += entry.name + ": " + entry.figure;
    }
    return caption(parts);
}

std::vector<Panel::Row> Panel::rowsThatFit(const QString &note)
{
    std::vector<Row> rows;
    addRun(rows);
    addScore(rows, note);
    addFacts(rows);
    // In the smallest window a name that is being typed takes the place of the buttons.
    if (!m_name || !m_name->isEditing() || height() > 7 * emOf(font()))
        addChoices(rows);
    dropWhatDoesNotFit(rows);
    return rows;
}

void Panel::addScore(std::vector<Row> &rows, const QString &note)
{
    const Heading::Content score = scoreContent();
    m_score->setContent(score);
    if (m_place == Place::Beside && m_content.stage != Stage::Ready && !score.figure.isEmpty()
        && !(m_content.run && m_content.run->aim))
        rows.push_back({{m_score}, Need::Always});

    m_hint->setText(m_content.summary ? m_content.summary->detail : m_content.hint);
    m_hint->setLook(m_content.stage == Stage::Countdown
                        ? Text::Style{m_place == Place::Beside ? 4.2 : 2.2, Role::accent, QFont::Bold}
                    : m_content.hasMainChoice() && !m_content.summary
                        ? Text::Style{m_place == Place::Beside ? 1.4 : 1.1, Role::accent, QFont::Bold}
                    : m_content.summary ? Text::Style()
                                        : Text::Style{1.1, Role::text});
    m_note->setText(note);
    // Under the score, the clock keeps its place whatever the hint says.
    const bool noteIsFirst = m_content.stage != Stage::Ready && !m_content.summary;
    for (Text *text : {noteIsFirst ? m_note : m_hint, noteIsFirst ? m_hint : m_note}) {
        if (!text->text().isEmpty())
            rows.push_back({{text},
                            text == m_hint                                     ? Need::Hint
                            : text->text() == m_content.goal && !m_content.run ? Need::Goal
                                                                               : Need::Note});
    }
    if (m_content.offersDifficulty)
        rows.push_back({{m_difficulty}, Need::Difficulty});

    if (m_content.summary && m_content.summary->signature) {
        if (!m_name) {
            m_name = new NameRow(this);
            connect(m_name, &NameRow::finished, this, &Panel::finished);
            connect(m_name, &NameRow::finished, this, &Panel::refill, Qt::QueuedConnection);
        }
        m_name->setSignature(*m_content.summary->signature);
        rows.push_back({{m_name}, m_name->isEditing() ? Need::Always : Need::Name});
    }
}

void Panel::addRun(std::vector<Row> &rows)
{
    if (!m_content.run || m_place != Place::Beside)
        return;
    if (!m_runBar)
        m_runBar = new RunBar(this);
    m_runBar->setStatus(*m_content.run);
    rows.push_back({{m_runBar}, Need::Always});
    if (const std::optional<TileContent> &aim = m_content.run->aim) {
        Tile *tile = tileOf(m_aims, 0, TileShape::Figure, 6.7);
        tile->setContent(*aim);
        rows.push_back({{tile}, Need::Goal});
    }
}

void Panel::addFacts(std::vector<Row> &rows)
{
    const int columns = std::clamp(width() / (17 * emOf(font())), 1, 3);
    const auto add = [&](Tile *tile, const TileContent &content, Need need, int perRow) {
        tile->setContent(content);
        if (rows.empty() || rows.back().need != need || rows.back().widgets.size() == perRow)
            rows.push_back({{}, need, need == Need::Links});
        rows.back().widgets += tile;
    };
    for (std::size_t snake = 0; snake < m_content.roster.size(); ++snake) {
        const RosterEntry &entry = m_content.roster[snake];
        Theme rival = m_theme;
        rival.snake = m_theme.skin(entry.snake);
        const Picture sample = sampleOf(rival, m_theme.key + rival.snake.body.name());
        add(tileOf(m_roster, snake, TileShape::Line, 3),
            {.title = entry.name,
             .text = entry.detail,
             .picture = sample,
             .badge = entry.figure,
             .isDimmed = entry.isOut},
            Need::Roster, m_place == Place::Under ? std::max(2, columns) : 1);
    }
    if (const std::optional<Advice> &advice = m_content.advice) {
        if (!m_retry) {
            m_retry = new FlatButton(FlatButton::Emphasis::Plain, this);
            connect(m_retry, &QPushButton::clicked, this, [this] { run(m_content.advice->retry.run); });
        }
        if (advice->reason)
            add(tileOf(m_reasons, 0, TileShape::Row, 3.8), *advice->reason, Need::Advice, 1);
        m_retry->setText(advice->retry.text);
        rows.push_back({{m_retry}, Need::Advice});
    }
    for (std::size_t index = 0; index < m_content.lines.size(); ++index)
        add(tileOf(m_lines, index, TileShape::Line, 2.7), m_content.lines[index], Need::Lines,
            m_content.run && m_content.lines.size() > 2 ? std::max(2, columns) : columns);
    if (m_content.meter)
        add(tileOf(m_meters, 0, TileShape::Meter, 6.4), *m_content.meter, Need::Meter, 1);
    if (m_content.novelty)
        add(tileOf(m_novelties, 0, TileShape::Row, 5.9), *m_content.novelty, Need::Novelty, 1);
    if (m_content.record)
        add(tileOf(m_records, 0, TileShape::Figure, 6.7), *m_content.record, Need::Record, 1);
    for (std::size_t index = 0; index < m_content.rules.size(); ++index)
        add(tileOf(m_rules, index, TileShape::Row, 3.5), m_content.rules[index], Need::Rules, columns);
    for (std::size_t index = 0; index < m_content.links.size(); ++index) {
        if (index == static_cast<std::size_t>(m_links.size())) {
            m_links += new Tile(TileShape::Row, 5.9, this);
            connect(m_links.last(), &QPushButton::clicked, this,
                    [this, index] { run(m_content.links[index].run); });
        }
        add(m_links[static_cast<qsizetype>(index)], m_content.links[index].tile, Need::Links, columns);
    }
}

void Panel::addChoices(std::vector<Row> &rows)
{
    const int count = static_cast<int>(m_content.choices.size());
    const int inFirstRow = m_place == Place::Under ? count : m_content.hasMainChoice() ? 1 : 2;
    const int inLaterRows = count - inFirstRow > 3 ? 2 : 3;
    for (int index = 0; index < count; ++index) {
        if (index == m_buttons.size()) {
            m_buttons += new FlatButton(FlatButton::Emphasis::Plain, this);
            connect(m_buttons.last(), &QPushButton::clicked, this,
                    [this, index] { run(m_content.choices[index].run); });
        }
        const Choice &choice = m_content.choices[index];
        FlatButton *button = m_buttons[index];
        button->setEmphasis(index == 0 && m_content.hasMainChoice() ? FlatButton::Emphasis::Main
                                                                    : FlatButton::Emphasis::Plain);
        button->setText(choice.text);
        button->setKeyCap(choice.key);
        button->setAutoRepeat(choice.id == ChoiceId::Undo || choice.id == ChoiceId::Redo);
        button->setEnabled(choice.isEnabled);
        if (index == 0 || (index >= inFirstRow && (index - inFirstRow) % inLaterRows == 0))
            rows.push_back({{}, Need::Always, true});
        rows.back().widgets += button;
    }
}

int Panel::gap() const
{
    return emOf(font()) / 5;
}

void Panel::dropWhatDoesNotFit(std::vector<Row> &rows) const
{
    std::vector<Row *> byNeed;
    byNeed.reserve(rows.size());
    for (Row &row : rows)
        byNeed.push_back(&row);
    std::ranges::stable_sort(byNeed, {}, &Row::need);
    int room = height();
    std::optional<Need> cutShort;
    for (Row *row : byNeed) {
        const QWidget *first = row->widgets.first();
        row->height =
            qobject_cast<const Text *>(first) ? first->heightForWidth(width()) : first->sizeHint().height();
        // The goal and the hint are better small than missing.
        if (row->need <= Need::Hint && row->need != Need::Always && room >= emOf(font()))
            row->height = std::min(row->height, room);
        if (row->need == Need::Always || (row->height <= room && row->need != cutShort)) {
            room -= row->height + gap();
        } else {
            cutShort = row->need;
            row->widgets.clear();
        }
    }
    std::erase_if(rows, [](const Row &row) { return row.widgets.isEmpty(); });
}

void Panel::arrange(const std::vector<Row> &rows)
{
    int spare = height() + gap();
    for (const Row &row : rows)
        spare -= row.height + gap();
    QWidgetList shown;
    int top = 0;
    for (const Row &row : rows) {
        top += row.isAtBottom ? std::exchange(spare, 0) : 0;
        // A row is shared by what each widget needs, and what is left over evenly.
        int needed = 0;
        for (const QWidget *widget : row.widgets)
            needed += widget->sizeHint().width();
        int left = 0;
        for (QWidget *widget : row.widgets) {
            const int wanted = widget->sizeHint().width();
            const int share = widget == row.widgets.last() ? width() - left
                              : needed > width()
                                  ? wanted * width() / needed
                                  : wanted + (width() - needed) / static_cast<int>(row.widgets.size());
            widget->setGeometry(
                QStyle::visualRect(layoutDirection(), rect(), {left, top, share, row.height}));
            left += share;
        }
        shown += row.widgets;
        top += row.height + gap();
    }
    for (QWidget *part : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        part->setVisible(shown.contains(part));
}

Tile *Panel::tileOf(QList<Tile *> &tiles, std::size_t index, TileShape shape, double height)
{
    if (index == static_cast<std::size_t>(tiles.size())) {
        tiles += new Tile(shape, height, this);
        tiles.last()->makePassive();
    }
    return tiles[static_cast<qsizetype>(index)];
}

Heading::Content Panel::scoreContent() const
{
    if (const std::optional<ResultSummary> &summary = m_content.summary)
        return {.figure = summary->figure, .aside = summary->comparison, .praises = summary->praises};
    if (const std::optional<RunStatus> &run = m_content.run; run && run->aim)
        return {.figure = QString(run->hearts, u'♥').leftJustified(run->maxHearts, u'♡'),
                .aside = run->aim->title + u' ' + run->aim->badge};
    return {.figure = m_content.score && m_content.figure.isEmpty() ? QLocale().toString(*m_content.score)
                                                                    : m_content.figure,
            .aside = m_content.target};
}

void Panel::run(std::function<void()> action)
{
    const std::function<void()> own = std::move(action);
    if (m_name)
        m_name->commit();
    emit finished();
    own();
}
