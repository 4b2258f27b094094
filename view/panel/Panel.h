#pragma once

#include "view/panel/Heading.h"
#include "view/panel/PanelContent.h"

#include <QTimer>

class FlatButton;
class NameRow;
class RunBar;
class Segments;
class Text;
class Tile;

/// All that the window says about a game, but for its heading. Where room is short, the least needed goes
/// first.
class Panel : public QWidget
{
    Q_OBJECT

public:
    /// Under the board, the score is in the heading and the buttons share a row.
    enum class Place { Beside, Under };

    explicit Panel(QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    void setPlace(Place place);
    void setContent(const PanelContent &content);
    const PanelContent &content() const { return m_content; }
    /// For above the panel, or above the board.
    Heading::Content heading() const;
    Segments &difficulty() const { return *m_difficulty; }

    /// A result takes keys only once they have been quiet for a moment, so that late ones do no harm.
    bool takesKeys() const { return !m_quiet.isActive(); }
    void noteKeyPress();
    /// Makes the main choice, if there is one.
    void confirm();
    /// False if there is no name to edit.
    bool typeName(const QString &letters);
    void focusFirstChoice();

signals:
    /// The player is done with a control, and the keys can go back to the board.
    void finished();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    /// The most needed first.
    enum class Need {
        Always,
        Goal,
        Hint,
        Roster,
        Name,
        Difficulty,
        Novelty,
        Note,
        Advice,
        Rules,
        Meter,
        Lines,
        Record,
        Links
    };
    struct Row {
        QWidgetList widgets;
        Need need;
        bool isAtBottom = false;
        int height = 0;
    };

    void refill();
    /// The star clock and the scores in a few words, for the note, where their own rows have no room.
    QString briefOfMissing(const std::vector<Row> &rows) const;
    std::vector<Row> rowsThatFit(const QString &note);
    void addScore(std::vector<Row> &rows, const QString &note);
    void addRun(std::vector<Row> &rows);
    void addFacts(std::vector<Row> &rows);
    void addChoices(std::vector<Row> &rows);
    int gap() const;
    /// Gives room to the most needed rows first, and each its height.
    void dropWhatDoesNotFit(std::vector<Row> &rows) const;
    void arrange(const std::vector<Row> &rows);
    /// Makes tiles as they are first needed.
    Tile *tileOf(QList<Tile *> &tiles, std::size_t index, TileShape shape, double height);
    Heading::Content scoreContent() const;
    /// A copy is run, because a choice may replace the content that holds it.
    void run(std::function<void()> action);

    PanelContent m_content;
    Theme m_theme;
    Place m_place = Place::Beside;
    Text *m_hint;
    Text *m_note;
    Heading *m_score;
    Segments *m_difficulty;
    NameRow *m_name = nullptr;
    RunBar *m_runBar = nullptr;
    QList<Tile *> m_aims;
    QList<Tile *> m_records;
    QList<Tile *> m_lines;
    QList<Tile *> m_reasons;
    FlatButton *m_retry = nullptr;
    QList<Tile *> m_rules;
    QList<Tile *> m_meters;
    QList<Tile *> m_novelties;
    QList<Tile *> m_roster;
    QList<Tile *> m_links;
    QList<FlatButton *> m_buttons;
    QTimer m_quiet{this};
};
