#pragma once

/// Opens the window or runs a subcommand, and gives the exit status.
int runProgram(int &argc, char **argv);
