#pragma once

#include "app/settings/Options.h"
#include "view/style/Retranslate.h"
#include "view/style/Segments.h"

/// Makes the segments show the options, and choose among them.
inline Segments *offer(Segments *segments, const Options &options)
{
    keepTranslated(segments, [segments, list = options.list] {
        QStringList texts;
        for (const Option &option : list)
            texts += option.text();
        segments->setTexts(texts);
    });
    follow(options.settings, segments, [segments, list = options.list] {
        const auto chosen =
            std::ranges::find_if(list, [](const Option &option) { return option.isChosen(); });
        segments->setCurrent(chosen == list.end() ? std::nullopt : std::optional<int>(chosen - list.begin()));
    });
    QObject::connect(segments, &Segments::chosen, segments,
                     [list = options.list](int index) { list[index].choose(); });
    return segments;
}
