#include "app/pages/TwistList.h"

#include "model/base/Tr.h"
#include "model/rules/Twist.h"
#include "view/board/BoardPictures.h"
#include "view/style/Retranslate.h"

#include <QRandomGenerator>

namespace {

/// The twists follow it in their row.
constexpr int surpriseRow = 0;

TwistSet surpriseAfter(const TwistSet &former)
{
    TwistSet chosen;
    while (chosen.none() || chosen == former || clashIn(chosen)) {
        chosen.reset();
        for (int draw = 0; draw < 2; ++draw)
            chosen.set(QRandomGenerator::global()->bounded(static_cast<int>(twists().size())));
    }
    return chosen;
}

} // namespace

TwistList::TwistList(Settings &settings)
    : TileList(TileShape::Icon, {9.5, 8.2}, Length::ShowsAll), m_chosen(settings.twists)
{
    setObjectName("twists");
    connect(this, &TileList::chosen, this, &TwistList::toggle);
    connect(&m_chosen, &AnySetting::changed, this, &TwistList::list);
    keepTranslated(this, [this] {
        setAccessibleName(Tr::tr("Twists"));
        list();
    });
}

void TwistList::setWhyNot(const QString &reason)
{
    m_whyNot = reason;
    list();
}

QString TwistList::description() const
{
    return m_whyNot.isEmpty() ? tileAt(current().value_or(0)).text : m_whyNot;
}

void TwistList::list()
{
    setTiles(static_cast<int>(twists().size()) + 1,
             [on = m_chosen(), isDimmed = !m_whyNot.isEmpty()](int row) -> TileContent {
                 if (row == surpriseRow)
                     return {.title = Tr::tr("Surprise"),
                             .text = Tr::tr("Picks twists for you."),
                             .picture = icon("surprise"),
                             .isDimmed = isDimmed};
                 const Twist &twist = twists()[row - 1];
                 return {.title = Tr::tr(twist.title),
                         .text = Tr::tr(twist.description),
                         .picture = iconOf(twist),
                         .isChecked = on[row - 1] && !isDimmed,
                         .isDimmed = isDimmed};
             });
}

void TwistList::toggle(int row)
{
    if (!m_whyNot.isEmpty())
        return;
    const TwistSet former = m_chosen();
    m_chosen.set(row == surpriseRow ? surpriseAfter(former) : withToggled(former, row - 1));
    if (const auto clash = clashIn(former | m_chosen()); clash && row != surpriseRow)
        emit clashed(clashText(*clash));
}
