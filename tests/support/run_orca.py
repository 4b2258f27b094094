"""Runs Orca with its log on standard error, and with no voice. Its launcher would refuse a second Orca."""

from orca import debug, orca, settings_manager, speech

debug.debugLevel = debug.LEVEL_INFO
speech.init = lambda: None
settings_manager.getManager().activate()
orca.main()
