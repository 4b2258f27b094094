#pragma once

#include <QPluginLoader>

/// Null unless the plugin `name` lies beside the program, as it does both in the build directory and once
/// installed.
template <typename Interface>
Interface *loadPlugin(const QString &name)
{
    return qobject_cast<Interface *>(QPluginLoader(name).instance());
}
