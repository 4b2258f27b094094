#pragma once

#include "view/panel/PanelContent.h"

#include <QWidget>

/// A run's route, hearts and length.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    explicit RunBar(QWidget *parent = nullptr);

    void setStatus(const RunStatus &status);
    /// Puts the route between the hearts and the length, instead of above them.
    void setSingleLine(bool isSingleLine);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintRoute(QPainter &painter, const QRectF &area) const;

    RunStatus m_status;
    bool m_isSingleLine = false;
};
