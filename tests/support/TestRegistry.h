#pragma once

#include <QApplication>
#include <QTest>

#include <map>

// The test classes of one directory share a program, whose first argument names the class to run.

using TestMain = int (*)(int argc, char **argv);

/// By class name.
std::map<std::string, TestMain> &getTestRegistry();

/// What QTEST_MAIN would do.
template <typename Test, typename Application>
int runTest(int argc, char **argv)
{
    if constexpr (requires { Test::initMain(); })
        Test::initMain();
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

/// `Application` is QCoreApplication, or QApplication for a test with widgets.
#define REGISTER_TEST(Test, Application)                                                                     \
    static const bool is##Test##Registered =                                                                 \
        getTestRegistry().emplace(#Test, runTest<Test, Application>).second;
