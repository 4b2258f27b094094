#pragma once

#include <QMessageBox>

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> run;
};

/// Opens a window-modal box with `answers` and Cancel, and returns at once. The default button is the answer
/// with the AcceptRole, or else Cancel.
QMessageBox *askQuestion(QWidget *window, const QString &question, const std::vector<Answer> &answers);
