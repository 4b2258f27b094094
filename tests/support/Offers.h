#pragma once

#include "tests/support/Window.h"
#include "view/panel/OfferView.h"

/// The cards, once they are on show and take keys.
inline OfferView &waitForOffers(Window &window)
{
    waitFor("the offers", [&] {
        const auto *offers = window.widget().findChild<OfferView *>();
        return offers && offers->isVisible() && offers->takesKeys();
    });
    return childOf<OfferView>(window.widget());
}
