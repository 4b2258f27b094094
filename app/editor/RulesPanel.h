#pragma once

#include "app/editor/SideColumn.h"
#include "model/editing/Sketch.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;
class TileList;

/// The fields for a level's size and its headers.
class RulesPanel : public SideColumn
{
    Q_OBJECT

public:
    RulesPanel();

    void setSketch(const Sketch &sketch);
    /// What the field for three stars offers until it is ticked; none for the usual.
    void suggestPar(std::optional<int> par);
    /// Takes in numbers that are typed but not entered yet.
    void commit();
    QSize sizeHint() const override;

signals:
    void edited(const Sketch &sketch);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct NumberField {
        const NumberHeader &header;
        QCheckBox *isSet;
        QSpinBox *number;
    };

    void addRow(const char *label, QWidget *field);
    QSpinBox *makeSpinBox(int min, int max);
    void addChoices();
    void addNumber(const NumberHeader &header);
    void addTwists();
    void fillNumbers();
    void listTwists();
    /// Reports the sketch as the fields describe it.
    void report();

    Sketch m_sketch;
    TwistSet m_chosenTwists;
    /// The fields are following the sketch, so their signals are no edits.
    bool m_isFilling = true;
    std::vector<std::pair<ObjectiveId, Player>> m_objectiveChoices;
    QFormLayout *m_form;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QLineEdit *m_author;
    QComboBox *m_look;
    QComboBox *m_wrap;
    QComboBox *m_aim;
    std::vector<NumberField> m_numbers;
    QCheckBox *m_hasTwists;
    TileList *m_twists;
};
