#pragma once

#include <QtGlobal>

/// How much a stress test does: a little in CTest, and what `./run stress` asks for in this variable.
inline int countFrom(const char *variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}
