#include "app/dialogs/Question.h"

#include <QPushButton>

QMessageBox *askQuestion(QWidget *window, const QString &question, const std::vector<Answer> &answers)
{
    auto *box = new QMessageBox(QMessageBox::Warning, window->windowTitle().remove("[*]"), question,
                                QMessageBox::Cancel, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(answer.text, answer.role);
        if (answer.role == QMessageBox::AcceptRole)
            box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, window, answer.run);
    }
    box->open();
    return box;
}
