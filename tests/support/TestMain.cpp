#include "tests/support/TestRegistry.h"

std::map<std::string, TestMain> &getTestRegistry()
{
    static std::map<std::string, TestMain> registry;
    return registry;
}

int main(int argc, char **argv)
{
    const auto test = getTestRegistry().find(argc > 1 ? argv[1] : "");
    if (test == getTestRegistry().end()) {
        std::fprintf(stderr, "Usage: %s CLASS [QT_TEST_ARGUMENT...]\nCLASS is one of:\n", argv[0]);
        for (const auto &[name, run] : getTestRegistry())
            std::fprintf(stderr, "  %s\n", name.c_str());
        return 2;
    }
    argv[1] = argv[0];
    return test->second(argc - 1, argv + 1);
}
