#include "tests/support/ScreenWatcher.h"

#include <vector>

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <utility>

struct ScreenWatcher::Connection {
    Display *display;

    std::vector<Window> clients() const
    {
        Atom type = 0;
        int format = 0;
        unsigned long count = 0;
        unsigned long remaining = 0;
        unsigned char *data = nullptr;
        XGetWindowProperty(display, XDefaultRootWindow(display),
                           XInternAtom(display, "_NET_CLIENT_LIST", False), 0, 64, False, AnyPropertyType,
                           &type, &format, &count, &remaining, &data);
        const auto *first = reinterpret_cast<const Window *>(data);
        std::vector<Window> windows(first, first + count);
        XFree(data);
        return windows;
    }
};

ScreenWatcher::ScreenWatcher(const QString &display) : m_x(new Connection{XOpenDisplay(qPrintable(display))})
{
    // Windows come and go between two requests, which is no error here.
    XSetErrorHandler([](Display *, XErrorEvent *) { return 0; });
}

ScreenWatcher::~ScreenWatcher()
{
    XCloseDisplay(m_x->display);
}

bool ScreenWatcher::hasWindows() const
{
    return !m_x->clients().empty();
}

ScreenWatcher::Id ScreenWatcher::paintedWindow() const
{
    for (const Window window : m_x->clients()) {
        XWindowAttributes size{};
        XGetWindowAttributes(m_x->display, window, &size);
        XImage *column =
            XGetImage(m_x->display, window, size.width / 2, 0, 1, size.height, XAllPlanes(), ZPixmap);
        if (!column)
            continue;
        bool varies = false;
        for (int y = size.height / 8; y < size.height; ++y)
            varies |= XGetPixel(column, 0, y) != XGetPixel(column, 0, size.height / 8);
        XDestroyImage(column);
        if (varies)
            return window;
    }
    return 0;
}

std::vector<Instant> ScreenWatcher::recordFrames(Id window, Milliseconds time) const
{
    constexpr auto withinOneFrame = 4ms;
    const Damage watch = XDamageCreate(m_x->display, window, XDamageReportRawRectangles);
    XSync(m_x->display, True);
    std::vector<Instant> frames;
    Instant lastDamage;
    for (const Instant end = Clock::now() + time; Clock::now() < end;) {
        pollfd socket{XConnectionNumber(m_x->display), POLLIN, 0};
        poll(&socket, 1,
             static_cast<int>(std::max(0ms, std::chrono::ceil<Milliseconds>(end - Clock::now())).count()));
        for (XEvent event; XPending(m_x->display) > 0; XNextEvent(m_x->display, &event)) {
            if (Clock::now() - std::exchange(lastDamage, Clock::now()) > withinOneFrame)
                frames.push_back(Clock::now());
        }
    }
    XDamageDestroy(m_x->display, watch);
    return frames;
}
