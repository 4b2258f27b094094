#pragma once

// Each row below gives an enumerator, and names a definition that has a file of its own.

/// `ROW(Warp)` gives TwistId::Warp and `twistWarp`, in model/twists. Twists act in this order.
// clang-format off
#define SNAKE_TWISTS(ROW) \
    ROW(Warp) ROW(Flip) ROW(Bonus) ROW(Poison) ROW(Rubble) ROW(Runaway) ROW(Fog) ROW(Sprint) \
    ROW(Keys) ROW(Crates) ROW(Mirror) ROW(Cheese) ROW(Magnet) ROW(Statue) ROW(Mines) ROW(Arrows) \
    ROW(Shields) ROW(Layers) ROW(Gates) ROW(Bridges) ROW(Thorns) ROW(Dice) ROW(Peaceful) ROW(Coil)

/// `ROW(Key)` gives ItemType::Key and `objectKey`, in model/twists or model/creatures. Objects tick in this order.
#define SNAKE_OBJECTS(ROW) \
    ROW(Food) ROW(Portal) ROW(Key) ROW(Lock) ROW(Crate) ROW(CrateMark) ROW(Arrow) ROW(Gate) ROW(Bridge) \
    ROW(Mine) ROW(Poison) ROW(Plate) ROW(Door) ROW(Exit) ROW(Bonus) ROW(Shield) ROW(Stone) ROW(Fire) \
    ROW(Mouse) ROW(Hedgehog) ROW(Snail) ROW(Frog) ROW(Crab) ROW(Ant) ROW(Mole) ROW(Hawk) ROW(Spider) \
    ROW(Toad) ROW(Mongoose) ROW(Walrus) ROW(Queen) ROW(Dragon) ROW(DragonTail) \
    ROW(Slime) ROW(Web) ROW(Scrap) ROW(Sand) ROW(Skin) ROW(Heart)

/// `ROW(Score)` gives ObjectiveId::Score and `objectiveScore`, in model/objectives.
#define SNAKE_OBJECTIVES(ROW) \
    ROW(Score) ROW(Collect) ROW(Survive) ROW(Outdo) ROW(Puzzle) ROW(Feast) ROW(Squeeze) ROW(Together) \
    ROW(Expedition)

/// `ROW(Lasso)` gives PerkId::Lasso and `perkLasso`, in model/expedition. Drafts depend on this order.
#define SNAKE_PERKS(ROW) \
    ROW(LooseLoop) ROW(Shockwave) ROW(Quicksand) ROW(ChainPop) ROW(WideRing) \
    ROW(Whirl) ROW(Momentum) ROW(Lasso) ROW(Crush) \
    ROW(Cheese) ROW(Scales) ROW(Stinger) ROW(ShedSkin) ROW(Bumper) \
    ROW(Sticky) ROW(Sidestep) ROW(BigHeart) ROW(Armour) \
    ROW(Venom) ROW(Spit) ROW(Burrow) ROW(Glare) ROW(Snap) \
    ROW(BadTaste) ROW(SideFangs) ROW(Ram) ROW(Bloodlust) \
    ROW(Magnet) ROW(GoldenApple) ROW(SugarRush) ROW(Mending) ROW(Orchard) \
    ROW(Bait) ROW(PipBomb) ROW(FullBelly) ROW(Plenty)
// clang-format on

#define SNAKE_ENUMERATOR(name) name,
