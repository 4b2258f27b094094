#pragma once

#include "view/panel/PanelContent.h"

class Session;

/// What the window says about an ordinary game, before its mode has a say.
PanelContent contentOf(Session &session);
