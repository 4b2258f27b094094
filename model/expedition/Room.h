#pragma once

#include "model/expedition/Edition.h"

/// Where the snake enters every room, and the door across from it.
inline constexpr Start roomEntrance{{0, 8}, Direction::Right};
inline constexpr Cell roomExit(16, 8);
/// A run's time runs out visibly during so many ticks.
inline constexpr int deadlineWarningTicks = 100;

/// `layout` in one of its eight orientations, from 0 to 7.
Level makeRoomLevel(const RoomLayout &layout, int orientation);
/// Replaces the board by `level`, with a snake of `length` that will unspool from the level's start.
void enterBoard(const TickContext &context, const Level &level, int length);
/// Enters the room `run.roomIndex` with the plan `run.room`, on `level` if there is one.
void enterRoom(const TickContext &context, int length, const std::optional<Level> &level = {});
/// Counts this tick's events towards the aim. Returns whether that is met.
bool updateAim(const TickContext &context);
/// Adds the creatures and the food that are due.
void supplyRoom(const TickContext &context);
/// The ticks that may pass without progress.
int getTimeAllowance(const WorldState &world);
