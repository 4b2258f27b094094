"""Prints what a screen reader finds over AT-SPI: role, name, description and states, one object a line."""
import json

import pyatspi


def walk(node):
    states = [pyatspi.stateToString(state) for state in node.getState().getStates()]
    print(json.dumps({"role": node.getRoleName(), "name": node.name, "description": node.description,
                      "states": states}))
    for child in node:
        if child is not None:
            walk(child)


for application in pyatspi.Registry.getDesktop(0):
    if application is not None:
        walk(application)
