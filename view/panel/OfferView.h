#pragma once

#include "view/panel/PanelContent.h"

#include <QTimer>
#include <QWidget>

class FlatButton;
class Heading;
class OfferCard;
class RunBar;
class Text;

/// The choice of a perk, a ware or a door, over the board and the panel. It takes no keys until they have
/// been quiet for a moment, so that late steering chooses nothing.
class OfferView : public QWidget
{
    Q_OBJECT

public:
    explicit OfferView(QWidget *parent = nullptr);

    void setContent(const OfferSheet &sheet, const RunStatus &status);
    void setAnimated(bool isAnimated) { m_isAnimated = isAnimated; }
    bool takesKeys() const { return !m_quietTimer.isActive(); }
    int currentIndex() const { return m_currentIndex; }

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();
    void setCurrentIndex(int index);
    void choose(int option);
    bool handleKey(const QKeyEvent &press);

    OfferSheet m_sheet;
    int m_currentIndex = 0;
    bool m_isAnimated = true;
    Heading *m_heading;
    RunBar *m_bar;
    QList<OfferCard *> m_cards;
    Text *m_build;
    FlatButton *m_skip;
    FlatButton *m_take;
    QTimer m_quietTimer{this};
};
